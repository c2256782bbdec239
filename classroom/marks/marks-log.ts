import { appendFileSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../../common/text.js';
import { RECORDS } from '../files/list.js';
import { InputError } from '../input-error.js';
import { GIT_IGNORE, holdsOnlyOutput, IGNORE_ALL, ignoresAll } from '../output/git-ignore.js';
import { OWNER } from './folder-owner.js';
import { GIVEN_HEADER, type GivenMark, givenRow, marksFileName } from './given-mark.js';
import { MarksReader, readMarksSheet } from './read-marks.js';
/** The marks given at a desk. Each is on the disk when `add` returns, and no row is ever written over. */
export class MarksLog {
  private file?: string;
  private size = 0;
  private rows = 0;
  private latest = 0;

  constructor(private readonly out: string) {}

  /** Throws an InputError, and writes nothing, if `grade` could not read one of the marks. */
  add(given: readonly GivenMark[], marker: string, reader: MarksReader, assignment: string): void {
    const time = (this.latest = Math.max(Date.now(), this.latest + 1));
    const text = given.map((mark) => givenRow(mark, marker, time)).join('');
    // A file that someone has saved from a spreadsheet may have another layout now.
    const isOwn = this.file !== undefined && statSync(this.file, { throwIfNoEntry: false })?.size === this.size;
    const file = isOwn ? this.file! : join(this.out, 'staff', marksFileName('desk', time));
    const above = isOwn ? this.rows : 0;
    const sheet = readMarksSheet(file, textOf(GIVEN_HEADER) + text)!;
    for (const row of sheet.rows) row.line += above;
    const { rows, faults } = reader.rowsOf(sheet);
    if (faults.length > 0) throw new InputError(faults[0].cause);
    if (!isOwn) this.prepareFolder(assignment);
    appendFileSync(file, isOwn ? text : GIVEN_HEADER + text, { flush: true });
    Object.assign(this, { file, size: statSync(file).size, rows: above + text.split('\n').length - 1 });
    reader.add(rows);
  }

  /** The first mark may come before anything is published. */
  private prepareFolder(assignment: string): void {
    const { out } = this;
    for (const folder of ['staff', RECORDS]) mkdirSync(join(out, folder), { recursive: true });
    writeFileSync(join(out, OWNER), assignment, { flush: true });
    const ignore = join(out, holdsOnlyOutput(out) ? '' : 'staff', GIT_IGNORE);
    if (!ignoresAll(out) && !existsSync(ignore)) writeFileSync(ignore, IGNORE_ALL);
  }
}

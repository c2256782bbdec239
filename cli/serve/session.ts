import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Desk } from '../../classroom/desk.js';
import { LAST_RUN } from '../../classroom/history.js';
import { MarksLog } from '../../classroom/marks/marks-log.js';
import { marksFilesIn } from '../../classroom/marks/read-marks.js';
import { isEmpty, openClass } from '../../classroom/open-class.js';
import type { Changes } from '../../classroom/report.js';
import type { Assignment } from '../../graders/assignment.js';
import type { GradeOptions } from '../grade.js';
import { errorText, loadAssignment, UsageError } from '../io.js';

function stampOf(paths: readonly string[]): string {
  const stamps = paths
    .map((path) => statSync(path, { throwIfNoEntry: false }))
    .map((stats) => [stats?.mtimeMs, stats?.size]);
  return JSON.stringify([paths, stamps]);
}

/** The assignment and the class, kept in step with their files. */
export class Session {
  /** The last that could be used. */
  assignment?: Assignment;
  desk?: Desk;
  /** Why the files cannot be used as they stand. */
  fault?: string;
  /** What the last edit of the assignment did to the grades. */
  changes?: Changes;
  /** Grows whenever a page would be out of date. */
  version = 0;
  private readonly log: MarksLog;
  private files: string[];
  private stamps = { assignment: '', marks: '' };
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly spec: string,
    private readonly paths: string[],
    readonly options: GradeOptions,
  ) {
    this.files = [spec];
    this.log = new MarksLog(options.out);
  }

  /** Runs one job at a time, each after a look at the files. */
  inTurn<T>(job: () => T | Promise<T>): Promise<T> {
    const result = this.queue.then(() => this.catchUp()).then(job);
    this.queue = result.catch(() => {});
    return result;
  }

  /** Throws while the files cannot be used, so that nothing is done with an older assignment. */
  soundDesk(): Desk {
    if (this.fault !== undefined || !this.desk) throw new UsageError(this.fault ?? 'there are no submissions');
    return this.desk;
  }

  /** The desk's own writing is no news. */
  noteWritten(): void {
    this.stamps.marks = this.marksStamp();
  }

  private marksStamp(): string {
    const { out } = this.options;
    return this.paths.length > 0 ? stampOf([...marksFilesIn(join(out, 'staff')), join(out, LAST_RUN)]) : '';
  }

  private async catchUp(): Promise<void> {
    const before = this.stamps;
    this.stamps = { assignment: stampOf(this.files), marks: this.marksStamp() };
    const isEdited = before.assignment !== this.stamps.assignment;
    if (!isEdited && before.marks === this.stamps.marks) return;
    this.version++;
    try {
      if (isEdited || this.fault !== undefined) await this.reload();
      else this.desk?.refresh();
      this.fault = undefined;
    } catch (error) {
      this.fault = errorText(error);
    }
  }

  private async reload(): Promise<void> {
    const { spec, paths, options } = this;
    const stamped = this.files;
    this.files = [spec];
    try {
      this.assignment = loadAssignment(spec, undefined, (path) => this.files.push(path));
    } finally {
      if (String(stamped) !== String(this.files)) this.stamps.assignment = stampOf(this.files);
    }
    if (paths.length === 0) return;
    const opened = await openClass(this.assignment, paths, options);
    if (isEmpty(opened.list)) return;
    const desk = new Desk(opened, this.log);
    this.changes = this.desk && desk.changesFrom(this.desk);
    this.desk = desk;
  }
}

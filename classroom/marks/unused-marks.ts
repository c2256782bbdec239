import { distinct } from '../../common/collections.js';
import { RECORDS } from '../files/list.js';
import type { OutputFolder } from '../output/output-folder.js';
import type { Attention } from '../report.js';
import type { Marks } from './read-marks.js';
import { Resolver } from './resolve.js';

const FORMER = `${RECORDS}/former-students.json`;

/** Tells of all in the marks files that counts for no one. `gone` are those who have left since the last run. */
export function unusedMarks(output: OutputFolder, { unused, unreadColumns }: Marks, gone: string[] = []) {
  const former = distinct<string>([...JSON.parse(output.previous(FORMER) || '[]'), ...gone]);
  output.write(FORMER, JSON.stringify(former));
  const leavers = new Resolver(former.map((id) => ({ id, aliases: [] })));
  const notes: string[] = [];
  const attention = unreadColumns.map(({ place, heading }): Attention => {
    const why = `the column "${heading}" is not read; move it to "score" or "comment", or start its heading with "private"`;
    return { kind: 'unread-marks', who: place, why };
  });
  for (const { place, student, madeFor } of unused) {
    if (madeFor !== undefined || leavers.find(student).length > 0) {
      notes.push(`${place}: ${student} is not in the class any more; the mark is kept`);
    } else {
      const why = `${student} is not in the class, so this mark counts for no one; correct the id, or delete the row`;
      attention.push({ kind: 'unread-marks', who: place, why });
    }
  }
  return { attention, notes };
}

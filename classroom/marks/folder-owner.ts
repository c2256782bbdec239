import { quote } from '../../common/phrases.js';
import { RECORDS } from '../files/list.js';
import { InputError } from '../input-error.js';
import { recordIn } from '../output/output-folder.js';
import type { Marks } from './read-marks.js';

/** Says whose folder it is. */
export const OWNER = `${RECORDS}/assignment.txt`;

/** Last week's marks, penalties and excusals would otherwise count for this week's work. */
export function checkOwner(root: string, assignment: string, { byStudent }: Marks): void {
  const earlier = recordIn(root, OWNER);
  if (earlier !== '' && earlier !== assignment && byStudent.size > 0) {
    throw new InputError(
      `${root}: this folder has the marks for ${quote(earlier)}, so give ${quote(assignment)} another --out. ` +
        `If they are one assignment, give it the id ${quote(earlier)}`,
    );
  }
}

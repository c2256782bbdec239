import { quote } from '../../common/phrases.js';
import { RECORDS } from '../files/list.js';
import { InputError } from '../input-error.js';
import type { OutputFolder } from '../output/output-folder.js';
import type { Marks } from './read-marks.js';

const OWNER = `${RECORDS}/assignment.txt`;

/** Records whose folder it is. Last week's marks, penalties and excusals would otherwise count for this week's work. */
export function claimFolder(output: OutputFolder, assignment: string, { byStudent }: Marks): void {
  const earlier = output.previous(OWNER);
  if (earlier !== '' && earlier !== assignment && byStudent.size > 0) {
    throw new InputError(
      `${output.root}: this folder has the marks for ${quote(earlier)}, so give ${quote(assignment)} another --out. ` +
        `If they are one assignment, give it the id ${quote(earlier)}`,
    );
  }
  output.write(OWNER, assignment);
}

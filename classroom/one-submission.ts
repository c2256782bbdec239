import type { Assignment } from '../graders/index.js';
import { Assessor, type Assessment } from './assess.js';
import { studentsIn } from './class-list.js';
import { listFiles } from './files/list.js';
import { gradescope } from './platforms/gradescope.js';
import type { Roster } from './roster/roster.js';

/** One of `users` in Gradescope's `submission_metadata.json`. Its `id` is Gradescope's own, and on no roster. */
export interface Submitter {
  sid?: string | number | null;
  email?: string | null;
}

export type Outcome = Assessment | { status: 'off-roster'; why: string };

/**
 * Assesses the folder that a student or a group handed in, as `grade` would.
 * Students read the outcome, so it is made without knowledge of anyone else in the class.
 */
export async function assessFolder(
  assignment: Assignment,
  folder: string,
  submitters: Submitter[],
  roster?: Roster,
): Promise<Outcome> {
  // Students can change their names, so only ids count. A staff member's trial run may have no submitter.
  const people = (submitters.length > 0 ? submitters : [{}]).map(({ sid, email }) => {
    const [id = 'no id', ...aliases] = [sid, email].map((text) => String(text ?? '').trim()).filter(Boolean);
    return { id, aliases };
  });
  const { files } = await listFiles(folder);
  const claims = [{ people }, ...files.map((file) => ({ people, file, name: file.path }))];
  const team = studentsIn({ platform: gradescope, claims, strays: [] }, roster).filter(({ handedIn }) => handedIn);
  const listed = team.find(({ entry }) => entry);
  if (assignment.hasVariants && !listed) {
    const ids = people.flatMap(({ id, aliases }) => [id, ...aliases]).join(', ');
    return { status: 'off-roster', why: `you (${ids}) were not found on the roster, so your variant is not known` };
  }
  return new Assessor(assignment, team).assess(listed ?? team[0]);
}

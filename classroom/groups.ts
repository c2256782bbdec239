import { variantOf, type Assignment } from '../graders/index.js';
import { plural, quote } from '../common/phrases.js';
import type { Assessment } from './assess.js';
import { leadsTeam, type Student } from './class-list.js';
import { InputError } from './input-error.js';

/** Kits that were made for groups would otherwise be graded against each member's own variant. */
export function refuseGroupVariant(assignment: Assignment, student: Student, assessment: Assessment): void {
  const group = student.entry?.group ?? (student.isGroup ? student.id : undefined);
  if (group === undefined || assignment.groups !== undefined || !assignment.hasVariants) return;
  // A member's file that could be graded names their own variant, even if the group drew the same.
  const named = assessment.status !== 'graded' ? assessment.variant : student.isGroup && assessment.submission.variant;
  if (named !== variantOf(assignment, group)) return;
  throw new InputError(
    `the file of ${quote(student.id)} answers the variant of the group ${quote(group)}. ` +
      'Add the line "groups: true" at the top of the assignment, so that partners share a variant and a grade',
  );
}

/** What the summary says of grades that were shared, or might have been. */
export function groupNotes({ groups }: Assignment, students: Student[]): string[] {
  const sharing = students.filter(({ partners, handedIn }) => handedIn && partners.length > 0);
  if (sharing.length > 0) {
    return [`${plural(sharing.length, 'grade')} are shared, in ${plural(sharing.filter(leadsTeam).length, 'group')}`];
  }
  if (groups !== undefined || !students.some(({ entry }) => entry?.group)) return [];
  return ['the roster\'s groups share no variant or grade; if they are teams, add "groups: true" to the assignment'];
}

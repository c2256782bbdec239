import { findName, nearestName, type Names } from '../../spec/names.js';
import { quote } from '../../spec/phrases.js';
import { fold } from '../../spec/spellings.js';
import type { Written } from '../forms/form.js';
import type { Submission } from './index.js';
import { eitherOf } from './lenient-json.js';

const UNKNOWN_IDS_TOLD = 5;

/** Finds each question's answer, by its id in any letter case. Ids that name no question are noted. */
export function matchAnswers(ids: Names, answers: Submission['answers']): { written: Written[]; notes: string[] } {
  const written: Written[] = ids.list.map(() => undefined);
  const notes: string[] = [];
  for (const id of Object.keys(answers)) {
    const index = findName(ids, id);
    if (index < 0) {
      if (notes.length >= UNKNOWN_IDS_TOLD) continue;
      const nearest = nearestName(id, ids.list);
      notes.push(
        `There is no question ${quote(id)}${nearest === undefined ? '.' : `; did you mean ${quote(nearest)}?`}`,
      );
    } else written[index] = eitherOf(written[index], answers[id]);
  }
  return { written, notes };
}

/** Why this file cannot be graded against this key, if it names another assignment or variant. */
export function conflictIn(submission: Submission, key: { assignment: string; variant?: string }): string | undefined {
  const { assignment, variant } = submission;
  if (assignment !== undefined && fold(assignment) !== fold(key.assignment)) {
    return `the file is for the assignment ${quote(assignment)}, not ${quote(key.assignment)}`;
  }
  if (variant === undefined || variant === key.variant) return undefined;
  return `the file is for the variant ${quote(variant)}, ${key.variant ? `not ${key.variant}` : 'but the assignment has none'}`;
}

import { record } from '../../spec/data.js';
import type { Written } from '../forms/form.js';
import { blankOf } from '../forms/index.js';
import type { Submission } from '../submission/index.js';
import type { AssignmentView } from '../view.js';

/** The text of an `answers.json`. */
export function answersText({ assignment, variant, student, answers }: Submission): string {
  return `${JSON.stringify({ assignment, variant, student, answers }, null, 2)}\n`;
}

/** The `answers.json` that students start from. */
export function blankAnswersText({ assignment, variant, questions }: AssignmentView): string {
  const answers = record<Written>(questions.map(({ id, shape }) => [id, blankOf(shape)]));
  return answersText({ assignment, variant, answers });
}

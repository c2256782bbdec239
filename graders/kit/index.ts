import { align } from '../edits/align.js';
import { conflictIn } from '../edits/conflict.js';
import { editNotes } from '../edits/hold.js';
import { Registry } from '../plugin/registry.js';
import { matchAnswers } from '../submission/match.js';
import { resultOf, type Result } from '../result.js';
import type { Submission } from '../submission/index.js';
import { checkForm } from './check-form.js';
import type { Kit } from './kit.js';
import { practiceGrader } from './practice.js';

export { blankAnswersText } from './answers-file.js';
export { kitOf, type Kit } from './kit.js';
export { readKit, writeKit } from './kit-file.js';

/** Checks the form of each answer, and grades the practice questions. Only those can add to the score. */
export function checkWithKit(kit: Kit, submission: Submission, registry: Registry): Result {
  const conflict = conflictIn(submission, kit);
  if (conflict) throw new Error(`cannot be checked: ${conflict}`);
  const ids = kit.questions.map(({ id }) => id);
  const aligned = align(submission, kit);
  const { written, notes } = matchAnswers({ noun: 'question', list: ids }, aligned.submission.answers);
  const gradePractice = practiceGrader(kit, registry);
  const results = kit.questions.map((question, i) =>
    question.practice
      ? gradePractice(question.id, (id) => written[ids.indexOf(id)])
      : checkForm(question, written[i], registry.kinds),
  );
  return resultOf(results, [...editNotes(aligned), ...notes]);
}

import { describeFlaws, readAnswer } from '../answer.js';
import { CLASH, type Written } from '../forms/form.js';
import { isBlank } from '../forms/index.js';
import type { QuestionResult, QuestionStatus } from '../result.js';
import type { QuestionView } from '../view.js';
import { remarksOn } from './remarks.js';

export const WELL_FORMED = 'Well-formed.';

/** Text that starts as a list or a map does is JSON that could not be parsed. */
const BROKEN_JSON = /^\s*(\{|\[(?![\d\s,]+\]\s*$))/;

function verdictOn({ shape, blankHidden }: QuestionView, written: Written): [QuestionStatus, string] {
  if (blankHidden && !isBlank(written) && written !== CLASH) {
    return typeof written === 'string' && BROKEN_JSON.test(written)
      ? ['invalid', 'Cannot be read: this is text, not a list or a map.']
      : ['well-formed', 'Answered. The kit cannot check the names or the form of this answer.'];
  }
  const { state, value, flaws } = readAnswer(shape, written);
  if (flaws.length > 0) return ['invalid', describeFlaws(flaws)];
  if (state === 'missing') return ['missing', 'No answer.'];
  return ['well-formed', [WELL_FORMED, ...remarksOn(shape, value)].join(' ')];
}

/** Whether an answer can be read. One part that cannot makes it `invalid`, though the rest would still be graded. */
export function checkForm(question: QuestionView, written: Written): QuestionResult {
  const [status, feedback] = verdictOn(question, written);
  const { id, points, bonus } = question;
  return { id, score: 0, maxScore: points, status, mistakes: [], feedback, bonus: bonus || undefined };
}

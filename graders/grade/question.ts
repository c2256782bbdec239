import { describeFlaws, readAnswer, sameShape, type Answer } from '../answer.js';
import { Tally, type Written } from '../forms/form.js';
import { agrees } from '../forms/index.js';
import { inWrittenOrders, layoutInWords, rightInAnotherLayout } from '../layouts.js';
import { mistakesShown } from '../mistakes/shown.js';
import { MISTAKE_LEAD, statusFor, type QuestionResult, type QuestionStatus } from '../result.js';
import type { Shape, Value } from '../shapes.js';
import type { QuestionKey } from '../solve/question-key.js';
import { verdictOn, type Solution, type Verdict } from '../solve/solution.js';
import { hidesBlank } from '../withheld.js';
import { isTooLong, MAX_ANSWER_CHARACTERS, TOO_LONG } from './answer-size.js';
import { diagnosisOf, withCarry } from './carry.js';
import { followThrough } from './follow-through.js';
import { onGivenParts, whereToLook } from './where.js';

/** What else the student handed in. */
export interface Context {
  /** Their answer to an earlier question, if it could be read. */
  answerTo(id: string): Value;
  readonly hasOtherFiles: boolean;
  /** The length of their file, if it is known. */
  readonly characters?: number;
}

/** The answer against one of the keys that it may match. */
interface Attempt {
  readonly solution: Solution;
  readonly answer: Answer;
  /** Whether the shape is the question's own. */
  readonly readsAlike: boolean;
  readonly verdict: Verdict;
  readonly followed?: string[];
}

/** A student's answer, which is read again only for a key of another shape. */
class Handed {
  readonly answer: Answer;

  constructor(
    private readonly shape: Shape,
    readonly written: Written,
    private readonly carries: boolean,
  ) {
    this.answer = readAnswer(shape, written);
  }

  private readAs(shape: Shape): Answer {
    return shape === this.shape || sameShape(this.shape, shape) ? this.answer : readAnswer(shape, this.written);
  }

  /** In the layout that earns the most. The stated one wins a tie. */
  against(solution: Solution, followed?: string[]): Attempt {
    const { shape } = solution;
    const stated = this.readAs(shape);
    const attempt = (answer: Answer): Attempt => {
      const verdict =
        answer.state === 'read' ? verdictOn(solution, answer.value) : { share: 0, mark: undefined, invalid: true };
      const carried = this.carries ? withCarry(solution, answer.value, verdict) : verdict;
      return { solution, answer, readsAlike: stated === this.answer, verdict: carried, followed };
    };
    let best = attempt(stated);
    if (best.verdict.share === 1 || !stated.leeway) return best;
    for (const other of inWrittenOrders(shape, this.written, stated).map(attempt)) {
      if (other.verdict.share > best.verdict.share) best = other;
    }
    const right = best.verdict.share < 1 && rightInAnotherLayout(solution, this.written, stated);
    return right ? attempt(right) : best;
  }

  /** The answer in the question's own shape, as it was read for this attempt. */
  valueIn({ answer, readsAlike }: Attempt): Value {
    return (readsAlike ? answer : this.answer).value;
  }
}

function howItWasRead({ layout }: Answer): string[] {
  const words = layoutInWords(layout);
  return words ? [`Your answer was read with ${words}.`] : [];
}

function bestAttempt(key: QuestionKey, handed: Handed, context: Context): Attempt {
  let best = handed.against(key.solution);
  if (best.verdict.share === 1) return best;
  const consider = (attempt: Attempt) => {
    if (attempt.verdict.share > best.verdict.share) best = attempt;
  };
  for (const { solution } of key.alsoAccept) consider(handed.against(solution));
  for (const version of [key, ...key.alsoAccept]) {
    if (best.verdict.share === 1) break;
    for (const { solution, followed, showsWork } of followThrough(version, context.answerTo, key.question.tolerance)) {
      const attempt = handed.against(solution, followed);
      if (attempt.verdict.share > best.verdict.share && showsWork(attempt.answer.value)) best = attempt;
    }
  }
  return best;
}

const NONE: readonly string[] = [];

type Details = Partial<Pick<QuestionResult, 'mistakes' | 'followed' | 'mark'>>;

/** Every result has every field, in one order, which keeps the code that reads them quick. */
function resultFor(
  { question: { id, points, bonus } }: QuestionKey,
  status: QuestionStatus,
  share: number,
  feedback: string,
  answer?: Value,
  { mistakes = NONE, followed, mark }: Details = {},
): QuestionResult {
  const score = share * points;
  return { id, score, maxScore: points, status, mistakes, feedback, bonus: bonus || undefined, answer, followed, mark };
}

function wrongResult(key: QuestionKey, handed: Handed, attempt: Attempt): QuestionResult {
  const { answer, readsAlike, verdict, followed } = attempt;
  const { shape } = attempt.solution;
  const { question, solution } = key;
  const shown = mistakesShown(key, handed);
  const value = handed.valueIn(attempt);
  const anticipated = key.partial.filter((entry) =>
    agrees(solution.shape, entry.value, value, new Tally(solution.tolerance)),
  );
  const share = Math.max(
    question.allOrNothing ? 0 : verdict.share,
    ...anticipated.map(({ credit }) => credit),
    ...shown.map(({ code }) => question.mistakes[code] ?? 0),
  );
  const mark = hidesBlank(key) ? onGivenParts(shape, answer.value, verdict.mark) : verdict.mark;
  const sentences = [
    share === 1 ? 'Accepted.' : verdict.share > 0 ? 'Partly right.' : 'Not right.',
    verdict.share === 0 && share > 0 && share < 1 && 'It still earns part of the points.',
    question.allOrNothing && verdict.share > 0 && share === 0 && 'This question is all or nothing.',
    followed && `It was graded from your own answer to ${followed.join(' and ')}.`,
    ...howItWasRead(answer),
    verdict.reason,
    !verdict.isExplained && whereToLook(shape, answer.value, verdict.mark, mark),
    !question.allOrNothing && verdict.aside,
    shown.length === 0 && !verdict.reason && !hidesBlank(key) && diagnosisOf(attempt.solution, answer.value),
    describeFlaws(answer.flaws),
    ...anticipated.map(({ note }) => note),
    ...shown.map(({ hint }) => MISTAKE_LEAD + hint),
  ];
  return resultFor(key, statusFor(share), share, sentences.filter(Boolean).join(' '), value, {
    mistakes: shown.map(({ code }) => code),
    followed,
    mark: readsAlike ? mark : true,
  });
}

export function gradeQuestion(key: QuestionKey, written: Written, context: Context): QuestionResult {
  const { shape } = key.solution;
  const isRefused =
    (context.characters ?? Infinity) > MAX_ANSWER_CHARACTERS.base &&
    shape.form !== 'text' &&
    isTooLong(key.solution, written) &&
    key.alsoAccept.every(({ solution }) => isTooLong(solution, written));
  const handed = new Handed(shape, isRefused ? undefined : written, !!key.question.carries);
  const { state, value, flaws } = handed.answer;
  if (key.question.void) return resultFor(key, 'correct', 1, 'Everyone gets the points for this question.', value);
  if (isRefused) return resultFor(key, 'invalid', 0, TOO_LONG);
  if (shape.form === 'text' && (state !== 'missing' || context.hasOtherFiles)) {
    // The marker must not take an essay that was given twice for a blank.
    const shown = state === 'invalid' ? `[${describeFlaws(flaws)} See the student's file.]` : value;
    return resultFor(key, 'pending', 0, 'A person will mark this.', shown);
  }
  if (state === 'missing' && key.alsoAccept.length === 0) return resultFor(key, 'missing', 0, 'No answer.');
  const attempt = bestAttempt(key, handed, context);
  const { verdict, followed } = attempt;
  if (verdict.share === 1) {
    const right = followed ? `Right, working from your own answer to ${followed.join(' and ')}.` : 'Right.';
    const feedback = [right, ...(verdict.reason ? [verdict.reason] : []), ...howItWasRead(attempt.answer)].join(' ');
    return resultFor(key, 'correct', 1, feedback, handed.valueIn(attempt), { followed });
  }
  if (verdict.share === 0 && state === 'missing') return resultFor(key, 'missing', 0, 'No answer.');
  if (verdict.invalid || (verdict.reason && !verdict.isExplained && flaws.length > 0)) {
    return resultFor(key, 'invalid', 0, describeFlaws(flaws) || verdict.reason!);
  }
  return wrongResult(key, handed, attempt);
}

import type { Value } from '../../graders/shapes.js';
import type { Key } from '../../graders/solve/key.js';
import { shownScore, type QuestionResult, type QuestionStatus, type Result } from '../../graders/result.js';
import type { QuestionKey } from '../../graders/solve/question-key.js';
import { questionView, type QuestionView } from '../../graders/view.js';
import { workingFor } from '../../graders/working/index.js';
import { asGiven, tickedLines, toleranceText } from '../wording.js';
import { drawKey } from './key.js';
import { indent, labelled, sideBySide, WRONG } from './layout.js';
import { safeText } from './safe.js';
import { drawValue } from './value.js';
import { workingLines } from './working.js';

export interface FeedbackOptions {
  readonly student?: string;
  /** Show the key and the tolerance beside each answer. */
  readonly reveal?: boolean;
}

const SYMBOLS: Record<QuestionStatus, string> = {
  correct: '✓',
  'well-formed': '✓',
  partial: '~',
  pending: '?',
  incorrect: WRONG,
  missing: WRONG,
  invalid: WRONG,
};

const MOST_LINES_DRAWN = 60;

function drawAnswer(
  { answer, mark }: QuestionResult,
  { shape, figures }: QuestionView,
  wrongItemsOnly: boolean,
): string[] {
  return drawValue(shape, answer, mark, { figures, number: asGiven, wrongItemsOnly });
}

/** Marks tell a student something only where some entries are right. */
export function markedAnswer(result: QuestionResult, view: () => QuestionView): string[] {
  if (result.status !== 'partial' || !Array.isArray(result.mark)) return [];
  const { shape } = view();
  const takesLineEach =
    shape.form === 'table' &&
    !shape.only &&
    !shape.names.grid &&
    shape.names.arranged !== 'array' &&
    !shape.sparse &&
    !shape.optional;
  if (takesLineEach && (result.answer as Value[]).filter((entry) => entry !== undefined).length > MOST_LINES_DRAWN)
    return [];
  const lines = drawAnswer(result, view(), true);
  return lines.length > 0 && lines.length <= MOST_LINES_DRAWN ? labelled('Your answer', lines) : [];
}

function revealed(result: QuestionResult, key: QuestionKey): string[] {
  const working = workingLines(workingFor(key, result));
  const compared = sideBySide([
    ['Answer', drawAnswer(result, questionView(key), false)],
    ['Key', drawKey(key)],
    ['Tolerance', [toleranceText(key)]],
  ]);
  return working.length > 0 ? [...compared, ...labelled('Working', working)] : compared;
}

/** `details` gives the lines below a question's own. */
export function resultText(
  result: Result,
  heading: string,
  details: (result: QuestionResult, index: number) => string[],
  isScored: (result: QuestionResult) => boolean = () => true,
): string {
  const { questions, notes } = result;
  const waiting = questions.filter(({ status }) => status === 'pending').map(({ id }) => id);
  const idWidth = questions.reduce((widest, { id }) => Math.max(widest, id.length), 0);
  let text = `${heading}\n`;
  if (questions.every(isScored)) text += `Score: ${shownScore(result.score)} / ${shownScore(result.maxScore)}`;
  text += waiting.length > 0 ? `, with ${waiting.join(', ')} still to be marked\n` : '\n';
  for (const note of notes) text += `${note}\n`;
  questions.forEach((question, i) => {
    const { id, status, score, maxScore, bonus, feedback, comment } = question;
    const points = isScored(question) ? `${shownScore(score)} / ${shownScore(maxScore)}${bonus ? ' bonus' : ''}` : '';
    text += `\n${SYMBOLS[status]} ${id.padEnd(idWidth)}  ${points.padEnd(8)}  ${feedback}`;
    const below = comment
      ? [...labelled('Comment', comment.split('\n')), ...details(question, i)]
      : details(question, i);
    if (below.length > 0) text += `\n${indent(below, '    ').join('\n')}`;
  });
  return safeText(`${text}\n`);
}

/** The lines below a question's own. */
export function detailsOf(result: QuestionResult, key: QuestionKey, reveal?: boolean): string[] {
  const drawn = reveal ? revealed(result, key) : markedAnswer(result, () => questionView(key));
  return result.ticked ? [...labelled('Rubric', tickedLines(key.guidance.rubric, result.ticked)), ...drawn] : drawn;
}

/** For a student who has no score. */
export const ungradedText = (title: string, student: string, why: string): string =>
  safeText(`${title}: ${student}\n\nNo score: ${why}\n`);

export function feedbackText(result: Result, key: Key, { student, reveal }: FeedbackOptions = {}): string {
  return resultText(result, student === undefined ? key.title : `${key.title}: ${student}`, (question, i) =>
    detailsOf(
      question,
      result.questions.length === key.questions.length
        ? key.questions[i]
        : key.questions.find((one) => one.question.id === question.id)!,
      reveal,
    ),
  );
}

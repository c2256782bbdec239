import type { Change } from './edits/align.js';
import type { Mark } from './forms/form.js';
import type { Value } from './shapes.js';

export type QuestionStatus = 'correct' | 'partial' | 'incorrect' | 'missing' | 'invalid' | 'pending' | 'well-formed';

/** Comes before each mistake's hint, at the end of the feedback. */
export const MISTAKE_LEAD = 'Possible mistake: ';

export interface QuestionResult {
  readonly id: string;
  readonly score: number;
  /** The question's points, even if it is a bonus. */
  readonly maxScore: number;
  readonly status: QuestionStatus;
  /** The codes of the mistakes that would explain the answer. */
  readonly mistakes: readonly string[];
  /** Plain sentences that give no answer away. */
  readonly feedback: string;
  readonly bonus?: true;
  /** It is well-formed, with parts left blank. */
  readonly unfinished?: true;
  /** The earlier questions whose answers, the student's own, this one was graded from. */
  readonly followed?: readonly string[];
  /** A TA's words. */
  readonly comment?: string;
  /** The rubric's items that a TA ticked. */
  readonly ticked?: readonly number[];
  /** The answer as it was read, in the question's shape, for reports to draw. */
  readonly answer?: Value;
  /** Where that answer is wrong. */
  readonly mark?: Mark;
}

/** An edit after release that bears on a file. `lost` is an answer whose question is gone. */
export interface EditNotice {
  readonly id: string;
  readonly edit: Change | 'lost';
  /** The grade is not final until the course staff have settled it. */
  readonly waits: boolean;
}

export interface Result {
  readonly score: number;
  readonly maxScore: number;
  readonly questions: readonly QuestionResult[];
  /** About the file as a whole, such as an unknown question id. */
  readonly notes: readonly string[];
  readonly edits?: readonly EditNotice[];
  /** The first few ids in the file that name no question. */
  readonly unknown?: readonly string[];
}

/** Adds up the questions' scores. */
export function resultOf(questions: readonly QuestionResult[], notes: readonly string[] = []): Result {
  let score = 0;
  let maxScore = 0;
  for (const question of questions) {
    score += question.score;
    if (!question.bonus) maxScore += question.maxScore;
  }
  return { score, maxScore, questions, notes };
}

export function statusFor(share: number): QuestionStatus {
  return share >= 1 ? 'correct' : share > 0 ? 'partial' : 'incorrect';
}

/** A score is rounded only when it is shown: to 2 decimals for people, and to 6 in JSON. */
export function shownScore(score: number, decimals = 2): number {
  const scale = 10 ** decimals;
  return Math.round(score * scale + 1e-7) / scale;
}

/** Half of the last decimal that people are shown. Points such as 2/3 may be typed as they are shown. */
export const SHOWN_SCORE_ERROR = 0.005;

export function questionAsJson({
  id,
  score,
  maxScore,
  status,
  mistakes,
  feedback,
  bonus,
  followed,
  comment,
}: QuestionResult) {
  return {
    id,
    score: shownScore(score, 6),
    maxScore: shownScore(maxScore, 6),
    status,
    mistakes,
    feedback,
    bonus,
    followed,
    comment,
  };
}

/** The result as `check --json` prints it. */
export function resultAsJson({ score, maxScore, questions, notes }: Result) {
  return {
    score: shownScore(score, 6),
    maxScore: shownScore(maxScore, 6),
    questions: questions.map(questionAsJson),
    notes: notes.length > 0 ? notes : undefined,
  };
}

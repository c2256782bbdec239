import type { PendingAnswer } from '../../../classroom/report.js';

export interface MarkingAnswer extends Omit<PendingAnswer, 'variant'> {
  /** The params that the student drew. */
  readonly params?: string;
  /** Which of the question's prompts they read. */
  readonly prompt: number;
  /** Which of its guides is for their variant. */
  readonly guide: number;
}

export interface MarkingGuide {
  readonly modelAnswer?: string;
  readonly rubric: readonly { readonly html: string; readonly points?: number }[];
}

/** A question with answers to mark. Its texts are HTML, made when the page is. */
export interface MarkingQuestion {
  readonly id: string;
  readonly points: number;
  /** Several if variants differ in them. */
  readonly prompts: readonly string[];
  readonly guides: readonly MarkingGuide[];
  readonly answers: readonly MarkingAnswer[];
}

/** What the marking view's script is given. */
export interface MarkingData {
  readonly assignment: string;
  /** Names this set of pending answers, so that a later round of marking never replaces an earlier round's file. */
  readonly round: string;
  readonly questions: readonly MarkingQuestion[];
}

import type { PendingAnswer } from '../../../classroom/report.js';

/** A question with answers to mark. Its texts are HTML, made when the page is. */
export interface MarkingQuestion {
  readonly id: string;
  readonly points: number;
  readonly prompt: string;
  readonly modelAnswer?: string;
  readonly rubric: readonly { readonly html: string; readonly points?: number }[];
  readonly answers: readonly PendingAnswer[];
}

/** What the marking view's script is given. */
export interface MarkingData {
  readonly assignment: string;
  /** Names this set of pending answers, so that a later round of marking never replaces an earlier round's file. */
  readonly round: string;
  readonly questions: readonly MarkingQuestion[];
}

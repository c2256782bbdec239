import type { Markable, PendingAnswer, StudentRow } from '../../../classroom/report.js';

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
  /** Of its rubric's items. */
  readonly tags: readonly string[];
  /** Several if variants differ in them. */
  readonly prompts: readonly string[];
  readonly guides: readonly MarkingGuide[];
  readonly answers: readonly MarkingAnswer[];
}

/** What the dashboard's script is given. */
export interface DashboardData {
  readonly assignment: string;
  readonly maxScore: number;
  readonly students: readonly (StudentRow & { readonly feedback?: string })[];
  readonly questions: readonly MarkingQuestion[];
  /** Only from `serve`. */
  readonly served?: { readonly version: number; readonly filesAt: string; readonly news: Omit<News, 'version'> };
}

/** What has become of the files on the disk. */
export interface News {
  readonly version: number;
  readonly fault?: string;
  /** Whose grades the last edit of the assignment changed. */
  readonly changes?: readonly string[];
}

/** The server's answer, once marks are on the disk. */
export interface Saved {
  readonly rows: readonly StudentRow[];
  readonly marked: readonly Markable[];
}

/** A place to mark, with its rubric. */
export interface MarkingTarget extends Markable {
  readonly points: number;
  readonly tags: readonly string[];
  readonly rubric: MarkingGuide['rubric'];
}

export interface StudentData {
  readonly row: StudentRow;
  readonly concerns: readonly string[];
  readonly files: PendingAnswer['files'];
  readonly total: MarkingTarget;
  readonly answers: readonly (MarkingTarget & { readonly html: string; readonly isWrong: boolean })[];
}

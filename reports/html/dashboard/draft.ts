import { BOM, csvRow } from '../../../classroom/csv.js';
import { SHOWN_SCORE_ERROR } from '../../../graders/result.js';
import type { MarkingData } from './marking-data.js';

/** A mark as it was typed. */
export interface DraftMark {
  readonly score: string;
  readonly comment: string;
  /** Indices of the rubric's items. */
  readonly ticks: readonly number[];
}

export interface Draft {
  readonly marker: string;
  /** By ref, which changes with the answer: a mark never moves to work that was handed in again. */
  readonly marks: Readonly<Record<string, DraftMark>>;
}

export const NO_MARK: DraftMark = { score: '', comment: '', ticks: [] };

/** Undefined unless the text is a number from 0 to the points. */
export function scoreOf({ score }: DraftMark, points: number): number | undefined {
  if (!/^\s*(?:\d+[.,]?\d*|[.,]\d+)\s*$/.test(score)) return undefined;
  const value = Number(score.replace(',', '.'));
  return value <= points + SHOWN_SCORE_ERROR ? Math.min(value, points) : undefined;
}

/** Each pending answer that has something typed for it. Without a `score`, it is not finished. */
export function begunMarks({ questions }: MarkingData, { marks }: Draft) {
  return questions.flatMap(({ points, answers }) =>
    answers.flatMap((answer) => {
      const mark = marks[answer.ref] ?? NO_MARK;
      const comment = mark.comment.trim();
      return mark.score.trim() || comment ? [{ ...answer, score: scoreOf(mark, points), comment }] : [];
    }),
  );
}

/** A whole score keeps a decimal, or a comment such as "5" would look like the rest of "2,5". */
const scoreCell = (score: number) => score.toFixed(6).replace(/0{1,5}$/, '');

export function marksSheet(data: MarkingData, draft: Draft): string {
  const rows = begunMarks(data, draft).flatMap(({ student, question, score, comment, ref }) =>
    score === undefined ? [] : [[student, question, scoreCell(score), comment, ref]],
  );
  return BOM + [['student', 'question', 'score', 'comment', 'ref'], ...rows].map((row) => `${csvRow(row)}\n`).join('');
}

export function marksFileName({ round }: MarkingData, { marker }: Draft): string {
  const name = marker.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'staff';
  return `marks-${name}-${round}.csv`;
}

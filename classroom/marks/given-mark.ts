import { BOM, csvRow } from '../csv.js';

/** A mark as a page gives it. */
export interface GivenMark {
  readonly student: string;
  readonly question: string;
  readonly ref: string;
  /** As typed. Where it is blank, the ticks give the score. */
  readonly score: string;
  readonly comment: string;
  /** From `ticksText`. */
  readonly ticks: string;
  /** The ids of the marks that the marker saw, and meant this one to replace. */
  readonly replaces: readonly string[];
}

const GIVEN_COLUMNS = ['student', 'question', 'score', 'comment', 'ticks', 'marker', 'time', 'replaces', 'ref'];

/** A whole score keeps a decimal, or a comment such as "5" would look like the rest of "2,5". */
const scoreCell = (score: string) =>
  score
    .trim()
    .replace(',', '.')
    .replace(/^-?\d+$/, '$&.0');

export function givenRow(
  { student, question, score, comment, ticks, replaces, ref }: GivenMark,
  marker: string,
  time: number,
): string {
  const cells = [
    student,
    question,
    scoreCell(score),
    comment.trim(),
    ticks,
    marker,
    new Date(time).toISOString(),
    replaces.join(' '),
    ref,
  ];
  return `${csvRow(cells)}\n`;
}

export const GIVEN_HEADER = `${BOM}${csvRow(GIVEN_COLUMNS)}\n`;

/** A name that no other file of marks has, so that none is ever written over. */
export function marksFileName(marker: string, time: number): string {
  const name =
    marker
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 40) ?? 'staff';
  return `marks-${name}-${new Date(time).toISOString().replace(/\D/g, '')}.csv`;
}

import { sum, sumOf } from '../../common/numbers.js';
import { plural, quote } from '../../common/phrases.js';
import type { Reader } from '../reader.js';

/** The most squares in a grid, walls included. */
const MAX_SQUARES = 500_000;

const REPEAT = /^(.+)\*(\d+)$/;

/** So many of one token, side by side. */
export interface Run {
  readonly token: string;
  readonly count: number;
  /** From 1 at the top. */
  readonly row: number;
}

export interface GridText {
  readonly width: number;
  readonly height: number;
  /** In reading order. */
  readonly runs: readonly Run[];
}

/** Splits a grid into tokens, and checks its size before anything is repeated. */
export function readGridText(text: string, reader: Reader): GridText {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const rows = lines.map((line, i) =>
    line
      .trim()
      .split(/\s+/)
      .map((word) => runOf(word, i + 1)),
  );
  const widths = rows.map((runs) => sumOf(runs, ({ count }) => count));
  const squares = sum(widths);
  if (squares === 0) reader.stop('the grid is empty');
  if (squares > MAX_SQUARES) reader.stop(`the grid has ${squares} squares, and the limit is ${MAX_SQUARES}`);
  widths.forEach((width, i) => {
    if (width === widths[0]) return;
    reader.fault(
      `row ${i + 1} of the grid has ${plural(width, 'cell')}, but row 1 has ${widths[0]}: ${quote(lines[i])}`,
    );
  });
  reader.settle();
  return { width: widths[0], height: rows.length, runs: rows.flat() };
}

function runOf(word: string, row: number): Run {
  const repeat = REPEAT.exec(word);
  return repeat ? { token: repeat[1], count: Number(repeat[2]), row } : { token: word, count: 1, row };
}

/* The ways to name a grid's cells. A square is a place in reading order, from 0, with walls counted. */
import { fold, spellings } from './spellings.js';

export const NUMBERINGS = ['xy', 'xy0', 'row-column', 'index'] as const;

export type Numbering = (typeof NUMBERINGS)[number];

export interface NumberedGrid {
  readonly width: number;
  readonly height: number;
  readonly numbering: Numbering;
}

const originOf = (numbering: Numbering) => (numbering === 'xy' ? 1 : 0);

/** What the names call the column that is so many from the left. */
export const columnNumber = (column: number, numbering: Numbering) => column + originOf(numbering);

/** What the names call the row that is so many from the top. Applied twice, it gives the row back. */
export const rowNumber = (row: number, height: number, numbering: Numbering) =>
  numbering === 'row-column' ? row : height - 1 + originOf(numbering) - row;

export function cellName(grid: NumberedGrid, square: number, numbering = grid.numbering): string {
  if (numbering === 'index') return String(square);
  const row = rowNumber(Math.floor(square / grid.width), grid.height, numbering);
  const column = columnNumber(square % grid.width, numbering);
  return numbering === 'row-column' ? `(${row},${column})` : `(${column},${row})`;
}

/** The square that has this name in any spelling, or -1 if the numbering cannot hold it. */
export function squareOf(grid: NumberedGrid, name: string, numbering = grid.numbering): number {
  const { width, height } = grid;
  if (numbering === 'index') {
    const digits = fold(name);
    return /^\d+$/.test(digits) && Number(digits) < width * height ? Number(digits) : -1;
  }
  const pair = spellings.cell(name)?.slice(1, -1).split(',').map(Number);
  if (!pair) return -1;
  const [across, down] = numbering === 'row-column' ? pair.reverse() : pair;
  const column = across - originOf(numbering);
  const row = rowNumber(down, height, numbering);
  return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : -1;
}

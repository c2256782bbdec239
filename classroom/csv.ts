import { stringify } from 'csv-stringify/sync';

/** Tells Excel that a sheet is UTF-8, when it opens it and when it saves it again. */
export const BOM = '\ufeff';

export type Cell = string | number;
const PLAIN_TEXT = /^(?:\w[\w.@ -]*)?$/;

/** Text that only looks guarded gets a guard too, so that reading it back keeps its own `'`. */
const GUARDED = /^'+[=+\-@＝＋－＠]/;

/** One row, without its line end. Text that a spreadsheet would run as a formula gets a `'` before it. */
export function csvRow(cells: Cell[], delimiter = ','): string {
  // The library costs more per call than grading a student does, and most rows need nothing from it.
  if (cells.every((cell) => typeof cell === 'number' || PLAIN_TEXT.test(cell))) return cells.join(delimiter);
  const guarded = cells.map((cell) => (GUARDED.test(String(cell)) ? `'${cell}` : cell));
  return stringify([guarded], { delimiter, escape_formulas: true, quoted_match: /[,;\t\r]/, eof: false });
}

/** Undoes the guard that `csvRow` puts before text. */
export const unguarded = (cell: string): string => (GUARDED.test(cell) ? cell.slice(1) : cell);

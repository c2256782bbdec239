import { type Board, CELLS, mark } from '../reference/trees/tictactoe.js';
import { MAX, MIN } from '../reference/trees/tree.js';

export const EMPTY_BOARD = '.../.../...';

/** A board as `boardText` writes it. */
export const BOARD = /^[XO.]{3}\/[XO.]{3}\/[XO.]{3}$/;

/** Reads `X../.O./...`, in either letter case, with `_` or `-` for an empty cell, and any break between rows. */
export function readBoard(text: string): Board | undefined {
  const cells = text
    .replaceAll('…', '...')
    .toUpperCase()
    .trim()
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ''))
    .split(/\n?[/|,]\n?|\n/);
  if (!/^([XO0._·-]{9}|[XO0._·-]{3}(\/[XO0._·-]{3}){2})$/.test(cells.join('/'))) return undefined;
  const marks = [...cells.join('')].map((it, cell) =>
    it === 'X' ? mark(MAX, cell) : /[O0]/.test(it) ? mark(MIN, cell) : 0,
  );
  return marks.reduce((board, one) => board | one);
}

export function boardText(board: Board): string {
  let text = '';
  for (let cell = 0; cell < CELLS; cell++) {
    if (cell === 3 || cell === 6) text += '/';
    text += board & mark(MAX, cell) ? 'X' : board & mark(MIN, cell) ? 'O' : '.';
  }
  return text;
}

import { LEAF, MAX, MIN, type Tree, type TreeNode } from './tree.js';

/** Bit i says that X has cell i, in reading order; bit 9 + i, that O has it. */
export type Board = number;

export interface TicTacToe {
  readonly board: Board;
  /** Moves to look ahead, each player's counted singly. */
  readonly depth: number;
  /** The worth of an open line with one mark and with two. */
  readonly weights: readonly [number, number];
  /** Whether boards that are rotations or reflections of each other are one position. */
  readonly symmetry: boolean;
}

export const CELLS = 9;
const FULL = 0o777;
const LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const QUARTER_TURN = [2, 5, 8, 1, 4, 7, 0, 3, 6];
const MIRROR = [2, 1, 0, 5, 4, 3, 8, 7, 6];

const crosses = (board: Board) => board & FULL;
const noughts = (board: Board) => board >> CELLS;
const taken = (board: Board) => crosses(board) | noughts(board);
const hasLine = (cells: number) => LINES.some((line) => (cells & line) === line);

function countCells(cells: number): number {
  let count = 0;
  for (let rest = cells; rest; rest &= rest - 1) count++;
  return count;
}

const lead = (board: Board) => countCells(crosses(board)) - countCells(noughts(board));

export const mark = (player: number, cell: number): Board => 1 << (player === MAX ? cell : CELLS + cell);

/** Whether a game that X starts, and that stops at the first line, can reach the board. */
export function isReachable(board: Board): boolean {
  return lead(board) === 0 ? !hasLine(crosses(board)) : lead(board) === 1 && !hasLine(noughts(board));
}

/** +1 if X has won, −1 if O has, 0 for a draw, and nothing while the game goes on. */
function result(board: Board): number | undefined {
  if (hasLine(crosses(board))) return 1;
  if (hasLine(noughts(board))) return -1;
  return taken(board) === FULL ? 0 : undefined;
}

/** w₁·(X₁ − O₁) + w₂·(X₂ − O₂), where Xₙ counts the lines with n X's and no O. */
function heuristic(board: Board, weights: TicTacToe['weights']): number {
  const surplus = [0, 0, 0];
  for (const line of LINES) {
    const [x, o] = [countCells(crosses(board) & line), countCells(noughts(board) & line)];
    if (o === 0) surplus[x]++;
    if (x === 0) surplus[o]--;
  }
  return weights[0] * surplus[1] + weights[1] * surplus[2];
}

function moveCells(board: Board, destination: readonly number[]): Board {
  const bothPlayers = mark(MAX, 0) | mark(MIN, 0);
  let moved = 0;
  for (let cell = 0; cell < CELLS; cell++) moved |= ((board >> cell) & bothPlayers) << destination[cell];
  return moved;
}

/** The board's eight rotations and reflections, some of which may be the same. */
export function images(board: Board): Board[] {
  const found = [board, moveCells(board, MIRROR)];
  for (let i = 0; i < 6; i++) found.push(moveCells(found[i], QUARTER_TURN));
  return found;
}

/**
 * The game with one node for each position, ply by ply, and moves in reading order.
 * Under symmetry, the first board found stands for its images.
 */
export function ticTacToeTree({ board, depth, weights, symmetry }: TicTacToe): { tree: Tree; boards: Board[] } {
  const boards = [board];
  const nodeOf = new Map<Board, number>();
  const nodes: TreeNode[] = [];
  const marksAtHorizon = countCells(board) + depth;

  function nodeFor(next: Board): number {
    if (!nodeOf.has(next)) {
      for (const image of symmetry ? images(next) : [next]) nodeOf.set(image, boards.length);
      boards.push(next);
    }
    return nodeOf.get(next)!;
  }

  for (const current of boards) {
    const marks = countCells(current);
    const worth = result(current) ?? (marks === marksAtHorizon ? heuristic(current, weights) : undefined);
    if (worth !== undefined) {
      nodes.push({ mover: LEAF, children: [], payoffs: [worth] });
      continue;
    }
    const mover = marks % 2 === 0 ? MAX : MIN;
    const children: number[] = [];
    const filled = taken(current);
    for (let cell = 0; cell < CELLS; cell++) {
      if (filled & (1 << cell)) continue;
      const child = nodeFor(current | mark(mover, cell));
      if (!children.includes(child)) children.push(child);
    }
    nodes.push({ mover, children });
  }
  return { tree: { nodes, minRandom: 0 }, boards };
}

import { quotient } from '../linear/integers.js';
import { dot, largestMagnitude } from '../../common/numbers.js';
import { meantFraction } from './fractions.js';

/** For each player. */
export const MAX_ACTIONS = 200;
/** Sums and differences of payoffs stay far from overflow. */
export const MAX_PAYOFF = 1e100;

export type Matrix = readonly (readonly number[])[];

/** 0 picks the row, and 1 the column. */
export type Player = 0 | 1;
export const PLAYERS = [0, 1] as const;

/** One thing for each player. */
export type Pair<T> = readonly [T, T];

/** `game[player][own action][other's action]`, so one function serves both players. Payoffs that tie are equal. */
export type Game = Pair<Matrix>;

/** An action for each player. */
export type Cell = Pair<number>;

/** A probability for each action. */
export type Mix = readonly number[];

export const opponent = (player: Player): Player => (player === 0 ? 1 : 0);
export const forBoth = <T>(make: (player: Player) => T): [T, T] => [make(0), make(1)];
export const transpose = (matrix: Matrix): number[][] => matrix[0].map((_, j) => matrix.map((row) => row[j]));
export const largestPayoff = (matrix: Matrix): number => largestMagnitude(matrix.map(largestMagnitude));

/** From two tables that both run row by row. Rounding error is taken out here, once. */
export function makeGame(toRow: Matrix, toColumn: Matrix): Game {
  const largest = Math.max(largestPayoff(toRow), largestPayoff(toColumn));
  const meant = (x: number): number => {
    if (Number.isInteger(x)) return x + 0;
    const { s, n, d } = meantFraction(x, largest);
    return quotient(s * n, d);
  };
  return [toRow.map((row) => row.map(meant)), transpose(toColumn).map((column) => column.map(meant))];
}

export const payoffAt = (game: Game, player: Player, cell: Cell): number =>
  game[player][cell[player]][cell[opponent(player)]];

/** Row by row. */
export const allCells = (game: Game): Cell[] => game[0].flatMap((row, i) => row.map((_, j): Cell => [i, j]));

/** What each of the player's actions earns against the other's mix. */
export const expectedPayoffs = (payoffs: Matrix, against: Mix): number[] => payoffs.map((row) => dot(row, against));

/** Does one player's gain always equal the other's loss? Zero-sum games are the usual case. */
export function isConstantSum(game: Game): boolean {
  const noise = 4 * Number.EPSILON * Math.max(...game.map(largestPayoff));
  const first = game[0][0][0] + game[1][0][0];
  return allCells(game).every(([i, j]) => Math.abs(game[0][i][j] + game[1][j][i] - first) <= noise);
}

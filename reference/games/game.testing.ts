import * as fc from 'fast-check';
import { expectedPayoffs, type Game, makeGame, type Matrix, type Mix, opponent, PLAYERS } from './game.js';

export const mapPayoffs = (matrix: Matrix, change: (payoff: number) => number) => matrix.map((row) => row.map(change));
export const zeroSum = (matrix: Matrix) =>
  makeGame(
    matrix,
    mapPayoffs(matrix, (payoff) => -payoff),
  );

/** Cells as `[to the row player, to the column player]`. */
export const fromPairs = (cells: number[][][]) =>
  makeGame(
    cells.map((row) => row.map((cell) => cell[0])),
    cells.map((row) => row.map((cell) => cell[1])),
  );

/** Two tables of whole payoffs from 0 to `max`. A small `max` gives many ties. */
export const tables = (actions: number, max: number) =>
  fc.tuple(fc.integer({ min: 1, max: actions }), fc.integer({ min: 1, max: actions })).chain(([rows, columns]) => {
    const row = fc.array(fc.noBias(fc.nat(max)), { minLength: columns, maxLength: columns });
    const table = fc.array(row, { minLength: rows, maxLength: rows });
    return fc.tuple(table, table);
  });

export const games = (actions: number, max: number) => tables(actions, max).map(([a, b]) => makeGame(a, b));

/** The most that either player gains by deviating. */
export const regret = (game: Game, mixes: readonly Mix[]) =>
  Math.max(
    ...PLAYERS.map((player) => {
      const earns = expectedPayoffs(game[player], mixes[opponent(player)]);
      return Math.max(...earns) - expectedPayoffs([earns], mixes[player])[0];
    }),
  );

import { TIE } from '../ties.js';
import {
  allCells,
  expectedPayoffs,
  type Mix,
  type Cell,
  forBoth,
  type Game,
  type Matrix,
  payoffAt,
  transpose,
} from './game.js';

/** The most that the player can earn against each of the other's actions. */
export const bestReplyPayoffs = (payoffs: Matrix): number[] => transpose(payoffs).map((column) => Math.max(...column));

/** Actions are compared by their differences, so that a huge payoff elsewhere in the table makes no false tie. */
export function bestResponses(payoffs: Matrix, against: Mix): number[] {
  const beats = (a: readonly number[], b: readonly number[]): boolean => {
    const gains = a.map((payoff, j) => payoff - b[j]);
    const [gain, size] = expectedPayoffs([gains, gains.map(Math.abs)], against);
    return gain > TIE * size;
  };
  const best = payoffs.reduce((leader, row) => (beats(row, leader) ? row : leader));
  return [...payoffs.keys()].filter((action) => !beats(best, payoffs[action]));
}

export const isPureNash = (game: Game, [row, column]: Cell): boolean =>
  pureNash(game).some(([i, j]) => i === row && j === column);

/** The cells that neither player gains by leaving. */
export function pureNash(game: Game): Cell[] {
  const best = game.map(bestReplyPayoffs);
  return allCells(game).filter(([i, j]) => game[0][i][j] === best[0][j] && game[1][j][i] === best[1][i]);
}

/** The pure equilibria that a player can leave at no cost. */
export function tiedEquilibria(game: Game): Cell[] {
  const hasTies = (payoffs: Matrix) =>
    transpose(payoffs).map(
      (replies) => replies.indexOf(Math.max(...replies)) < replies.lastIndexOf(Math.max(...replies)),
    );
  const [againstColumn, againstRow] = game.map(hasTies);
  return pureNash(game).filter(([row, column]) => againstColumn[column] || againstRow[row]);
}

/** The cells that no other cell improves for one player at no cost to the other. */
export function paretoOptimal(game: Game): Cell[] {
  const outcomes = allCells(game).map((cell) => ({ cell, pays: forBoth((player) => payoffAt(game, player, cell)) }));
  // In falling order of the row player's payoff, the frontier is where the column player's reaches a new high.
  const frontier = new Map<number, number>();
  let high = -Infinity;
  for (const { pays } of outcomes.toSorted((a, b) => b.pays[0] - a.pays[0] || b.pays[1] - a.pays[1])) {
    if (pays[1] > high) frontier.set(pays[0], pays[1]);
    high = Math.max(high, pays[1]);
  }
  return outcomes.filter(({ pays }) => frontier.get(pays[0]) === pays[1]).map(({ cell }) => cell);
}

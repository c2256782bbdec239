import { subsetsOf } from '../../common/collections.js';
import { dot } from '../../common/numbers.js';
import { Budget, Unsolvable } from '../budget.js';
import { solveDense } from '../linear/dense.js';
import { TIE } from '../ties.js';
import { expectedPayoffs, type Game, largestPayoff, type Matrix, type Mix } from './game.js';
import { allNash } from './nash.js';
import { bestResponses } from './pure.js';

/** The mutant on this support that does best against itself, relative to `mix`, if there is one such. */
function strongestMutant(payoffs: Matrix, mix: Mix, support: readonly number[]): Mix | undefined {
  const both = payoffs.map((row, i) => row.map((payoff, j) => payoff + payoffs[j][i]));
  const rows = [...support.map((i) => [...support.map((j) => both[i][j]), 1]), [...support.map(() => 1), 0]];
  const weights = solveDense(rows, [...support.map((i) => dot(both[i], mix)), 1])?.slice(0, -1);
  return weights?.every((weight) => weight >= 0)
    ? mix.map((_, action) => weights[support.indexOf(action)] ?? 0)
    : undefined;
}

/**
 * An equally good reply to a symmetric equilibrium that does at least as well against itself, if there is one.
 * Each line from `mix` leaves its best replies at a face without one of its actions, so those faces are enough.
 */
export function invaderOf(payoffs: Matrix, mix: Mix, budget: Budget): Mix | undefined {
  const replies = bestResponses(payoffs, mix);
  budget.spend(2 ** replies.length * 20 * payoffs.length ** 2, 'looking for invaders');
  for (const support of subsetsOf(replies)) {
    const mutant =
      mix.some((weight, action) => weight > 0 && !support.includes(action)) && strongestMutant(payoffs, mix, support);
    const change = mutant && mutant.map((weight, action) => weight - mix[action]);
    if (change && dot(change, expectedPayoffs(payoffs, change)) >= -TIE * largestPayoff(payoffs) * dot(change, change))
      return mutant;
  }
  return undefined;
}

/** Those that are extreme, which every stable one is. */
export function symmetricEquilibria(game: Game, budget: Budget): Mix[] {
  if (JSON.stringify(game[0]) !== JSON.stringify(game[1]))
    throw new Unsolvable('evolutionary stability needs a symmetric game');
  return allNash(game, budget).flatMap(([row, column]) =>
    row.every((weight, action) => Math.abs(weight - column[action]) <= TIE) ? [row] : [],
  );
}

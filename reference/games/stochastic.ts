import { sumOf } from '../../common/numbers.js';
import { Budget, Unsolvable } from '../budget.js';
import type { Matrix } from './game.js';
import { maximin } from './maximin.js';

/** One state of a zero-sum stochastic game. */
export interface Stage {
  /** To the row player. */
  readonly payoffs: Matrix;
  /** By row and column: each next state with its chance. None where play ends. */
  readonly next: readonly (readonly (readonly (readonly [state: number, chance: number])[])[])[];
}

/** The game that is played at a state, when these are the values of those that follow. */
export const stageGame = ({ payoffs, next }: Stage, discount: number, values: readonly number[]): Matrix =>
  payoffs.map((row, i) =>
    row.map((payoff, j) => payoff + discount * sumOf(next[i][j], ([state, chance]) => chance * values[state])),
  );

const SETTLED = 1e-13;

/** Shapley's iteration from 0, for some sweeps or until it settles. */
export function stochasticValues(
  stages: readonly Stage[],
  discount: number,
  sweeps: number | undefined,
  budget: Budget,
): number[] {
  if (sweeps === undefined && discount === 1) throw new Unsolvable('at discount 1 the values need "steps"');
  const needed = sweeps ?? Math.ceil(Math.log(SETTLED) / Math.log(discount)) + 1;
  budget.spend(needed * sumOf(stages, ({ payoffs }) => 2000 + 100 * payoffs.flat().length), "Shapley's iteration");
  let values = stages.map(() => 0);
  for (let sweep = 0; sweep < needed; sweep++)
    values = stages.map((stage) => maximin(stageGame(stage, discount, values), budget).value);
  return values;
}

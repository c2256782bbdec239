import type { Budget } from '../budget.js';
import { solveZeroSum } from '../linear/simplex.js';
import { largestPayoff, type Matrix, type Mix } from './game.js';

interface Security {
  mix: Mix;
  /** What `mix` earns against the worst reply. By the minimax theorem, the other can also hold the player to this. */
  value: number;
}

/** A mix that secures the most, whatever the other player does. */
export function maximin(payoffs: Matrix, budget: Budget): Security {
  const { row, value } = solveZeroSum(payoffs.flat(), payoffs.length, payoffs[0].length, budget);
  return { mix: [...row], value: Math.abs(value) <= securityNoise(payoffs) ? 0 : value };
}

/** More than the rounding error in what a mix secures. */
export const securityNoise = (payoffs: Matrix): number => 4 * payoffs.length * Number.EPSILON * largestPayoff(payoffs);

/** The first single action that secures the most. */
export function pureMaximin(payoffs: Matrix): Security {
  const secured = payoffs.map((row) => Math.min(...row));
  const value = Math.max(...secured);
  return { mix: pureMix(payoffs.length, secured.indexOf(value)), value };
}

export const pureMix = (actions: number, chosen: number): Mix =>
  Array.from({ length: actions }, (_, action) => Number(action === chosen));

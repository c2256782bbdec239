import { Unsolvable } from '../budget.js';
import { dot, largestMagnitude } from '../../common/numbers.js';
import type { Mdp } from './mdp.js';

/** Q(s, a) = Σ P(s' | s, a) (R(s, a, s') + γ V(s')). */
export function qValue(mdp: Mdp, discount: number, values: Float64Array, move: number): number {
  const { firstOutcome, next, probability } = mdp;
  let future = 0;
  for (let o = firstOutcome[move], end = firstOutcome[move + 1]; o < end; o++) {
    future += probability[o] * values[next[o]];
  }
  return mdp.expectedReward[move] + discount * future;
}

/** The Bellman backup: (BV)(s) is the greatest Q(s, a), the least where an opponent moves, or a terminal's worth. */
export function backup(mdp: Mdp, discount: number, values: Float64Array, state: number): number {
  const first = mdp.firstMove[state];
  const end = mdp.firstMove[state + 1];
  if (first === end) return mdp.terminalValue[state];
  const sign = 1 - 2 * mdp.minimizer[state];
  let best = -Infinity;
  for (let move = first; move < end; move++) {
    const worth = sign * qValue(mdp, discount, values, move);
    if (worth > best) best = worth;
  }
  return sign * best;
}

/** BV. In place, each state sees the new values of those before it. To follow a policy, sweep its chain. */
export function sweep(mdp: Mdp, discount: number, values: Float64Array, inPlace = false): Float64Array {
  const after = values.slice();
  for (let s = 0; s < mdp.stateCount; s++) after[s] = backup(mdp, discount, inPlace ? after : values, s);
  return after;
}

/** Below this share of the numbers behind it, a result is left over from rounding, or from printing 14 digits. */
const NOISE = 2e-13;

/** Gives a function that turns into 0 what is left where large rewards or values cancel. */
export function noiseFilter(mdp: Mdp, values: Float64Array): (value: number) => number {
  const noise = NOISE * Math.max(largestMagnitude(mdp.reward), largestMagnitude(values));
  return (value) => (Math.abs(value) <= noise ? 0 : value);
}

export type Norm = 'max' | 'l2';

export function distance(first: Float64Array, second: Float64Array, norm: Norm = 'max'): number {
  const gaps = first.map((value, s) => value - second[s]);
  return norm === 'max' ? largestMagnitude(gaps) : Math.sqrt(dot(gaps, gaps));
}

/** ‖BV − V‖. */
export function bellmanError(mdp: Mdp, discount: number, values: Float64Array, norm: Norm): number {
  const withoutNoise = noiseFilter(mdp, values);
  const gaps = sweep(mdp, discount, values).map((value, s) => withoutNoise(value - values[s]));
  return distance(gaps, new Float64Array(gaps.length), norm);
}

/** ‖BU − BV‖ / ‖U − V‖ in the max norm, which is at most γ. */
export function contraction(mdp: Mdp, discount: number, first: Float64Array, second: Float64Array): number {
  const before = distance(first, second);
  if (before === 0) throw new Unsolvable('the two value tables are equal, so the ratio is 0/0');
  return distance(sweep(mdp, discount, first), sweep(mdp, discount, second)) / before;
}

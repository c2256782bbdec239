import type { Budget } from '../budget.js';
import { largestMagnitude } from '../../common/numbers.js';
import { GAP, solveZeroSum } from './simplex.js';

/** A margin no farther than this from 0 may be 0. */
export const MARGIN_NOISE = 4 * GAP;

/**
 * The most by which one distribution z can meet all of `conditions[k] · z ≥ 0`; negative if none meets them.
 * Each condition is scaled to a largest term of 1, so that large numbers in one do not drown another.
 */
export const bestMargin = (conditions: readonly (readonly number[])[], budget: Budget): number =>
  bestMeeting(conditions, budget).value;

/** The same, with that distribution as `row`. */
export function bestMeeting(
  conditions: readonly (readonly number[])[],
  budget: Budget,
): { value: number; row: Float64Array } {
  const unknowns = conditions[0].length;
  const scaled = new Float64Array(unknowns * conditions.length);
  conditions.forEach((terms, k) => {
    const scale = largestMagnitude(terms) || 1;
    terms.forEach((term, i) => (scaled[i * conditions.length + k] = term / scale));
  });
  return solveZeroSum(scaled, unknowns, conditions.length, budget);
}

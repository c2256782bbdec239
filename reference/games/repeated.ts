/**
 * A stage game repeated for ever, with a trigger strategy: both play a target cell until one deviates, and the deviator
 * is then punished for some rounds, after which both return to the target.
 */
import { TIE } from '../ties.js';

/** What one player earns in a round. */
export interface Incentives {
  cooperation: number;
  /** From the best action other than the target's. */
  deviation: number;
  punishment: number;
}

const HALVINGS = 60;

/** δ + δ² + … + δ^rounds, for δ below 1. */
const laterWeight = (discount: number, rounds: number): number =>
  (discount * (1 - discount ** rounds)) / (1 - discount);

/** The discounted sums from keeping to the target, and from deviating in the first round. */
export function discountedPayoffs(incentives: Incentives, discount: number, rounds: number) {
  const { cooperation, deviation, punishment } = incentives;
  const cooperate = cooperation / (1 - discount);
  const deviate = cooperate + deviation - cooperation - (cooperation - punishment) * laterWeight(discount, rounds);
  return { cooperate, deviate };
}

/** The least discount from which on deviating does not pay, or undefined if there is none below 1. */
export function leastDiscount({ cooperation, deviation, punishment }: Incentives, rounds: number): number | undefined {
  const gain = deviation - cooperation;
  const loss = cooperation - punishment;
  if (loss < 0) return undefined;
  if (gain <= 0) return 0;
  if (loss === 0 || gain >= loss * rounds * (1 - TIE)) return undefined;
  if (rounds === Infinity) return gain / (gain + loss);
  let [low, high] = [0, 1];
  for (let i = 0; i < HALVINGS; i++) {
    const middle = (low + high) / 2;
    if (loss * laterWeight(middle, rounds) < gain) low = middle;
    else high = middle;
  }
  return high;
}

import { largestMagnitude } from '../../common/numbers.js';
import { argmaxAll } from '../ties.js';

/** The actions whose estimates tie for the best. `scale` is the size of the rewards that they were learned from. */
export function greedyActions(estimates: ArrayLike<number>, scale: number): number[] {
  return argmaxAll(estimates, Math.max(scale, largestMagnitude(estimates)));
}

interface EpsilonGreedy {
  readonly epsilon: number;
  /** Whether an exploring step draws from all actions, or only from those that are not greedy. */
  readonly explore: 'all' | 'others';
}

/** The odds of each action. The greedy ones share 1 − ε evenly. If all are greedy, the odds are even. */
export function epsilonGreedyOdds(
  estimates: ArrayLike<number>,
  { epsilon, explore }: EpsilonGreedy,
  scale: number,
): Float64Array {
  const greedy = greedyActions(estimates, scale);
  const others = estimates.length - greedy.length;
  const greedyToo = explore === 'all' || others === 0;
  const share = epsilon / (greedyToo ? estimates.length : others);
  const odds = new Float64Array(estimates.length).fill(share);
  for (const action of greedy) odds[action] = (1 - epsilon) / greedy.length + (greedyToo ? share : 0);
  return odds;
}

interface Ucb {
  readonly c: number;
  readonly t: number;
  /** The default is the natural logarithm. */
  readonly log?: (x: number) => number;
}

/** Q(a) + c √(ln t / N(a)). An untried action scores infinity, so it goes first. */
export function ucbScores(estimates: ArrayLike<number>, counts: ArrayLike<number>, ucb: Ucb): Float64Array {
  const { c, t, log = Math.log } = ucb;
  return Float64Array.from(estimates, (q, a) => (counts[a] === 0 ? Infinity : q + c * Math.sqrt(log(t) / counts[a])));
}

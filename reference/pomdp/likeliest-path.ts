import type { Budget } from '../budget.js';
import { greatest } from '../../common/numbers.js';
import { TIE } from '../ties.js';
import { advance, logSum, spendOnPass, type Step } from './filter.js';

/** All the paths that tie for likeliest. There may be exponentially many, so they are kept as the edges they use. */
interface LikeliestPaths {
  readonly stateCount: number;
  /** By step after the first: pairs of a state before it and a state after it, one after another. */
  readonly links: readonly Int32Array[];
  readonly lastStates: readonly number[];
}

/** Viterbi's algorithm. A path has a state for each step. The prior's state is no part of it, and is summed out. */
export function likeliestPaths(prior: Float64Array, history: readonly Step[], budget: Budget): LikeliestPaths {
  spendOnPass(history, prior.length, budget);
  let { weights } = advance(prior.map(Math.log), history, 0, logSum);
  const links: Int32Array[] = [];
  for (let t = 1; t < history.length; t++) {
    links.push(bestLinks(weights, history[t]));
    weights = advance(weights, history, t, Math.max).weights;
  }
  const best = greatest(weights);
  return { stateCount: prior.length, links, lastStates: [...weights.keys()].filter((s) => weights[s] >= best - TIE) };
}

/** The edges that tie as the best way into their state. A gap between logarithms is already a share. */
function bestLinks(weights: Float64Array, { transitions: { from, to, logProbability } }: Step): Int32Array {
  const through = logProbability.map((logP, e) => weights[from[e]] + logP);
  const best = new Float64Array(weights.length).fill(-Infinity);
  through.forEach((weight, e) => (best[to[e]] = Math.max(best[to[e]], weight)));
  const pairs: number[] = [];
  through.forEach((weight, e) => {
    if (weight > -Infinity && weight >= best[to[e]] - TIE) pairs.push(from[e], to[e]);
  });
  return Int32Array.from(pairs);
}

/** The likeliest path that agrees with `guess` at the most steps. */
export function nearestPath(
  { stateCount, links, lastStates }: LikeliestPaths,
  guess: readonly number[] = [],
): number[] {
  let agreed = Int32Array.from({ length: stateCount }, (_, s) => Number(s === guess[0]));
  const cameFrom = links.map((pairs, t) => {
    const previous = new Int32Array(stateCount);
    const after = new Int32Array(stateCount).fill(-1);
    for (let i = 0; i < pairs.length; i += 2) {
      const to = pairs[i + 1];
      const count = agreed[pairs[i]] + Number(to === guess[t + 1]);
      if (count <= after[to]) continue;
      after[to] = count;
      previous[to] = pairs[i];
    }
    agreed = after;
    return previous;
  });
  const path = [lastStates.reduce((best, s) => (agreed[s] > agreed[best] ? s : best))];
  for (const previous of cameFrom.reverse()) path.push(previous[path.at(-1)!]);
  return path.reverse();
}

import type { Budget } from '../budget.js';
import { buildMdp } from '../mdp/builder.js';
import { chainValues } from '../mdp/optimal.js';
import { totalMoves, type Experience, type Sample } from './experience.js';
import { learn } from './learn.js';
import { immediateReward } from './returns.js';

/** By move: how many samples make it. */
export function moveCounts(experience: Experience): Int32Array {
  const counts = new Int32Array(totalMoves(experience));
  for (const { move } of experience.episodes.flat()) counts[move]++;
  return counts;
}

/** The share of `samples` that reach each next state. */
function nextStateShares(samples: readonly Sample[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { next } of samples) counts.set(next, (counts.get(next) ?? 0) + 1);
  return new Map([...counts].map(([next, count]) => [next, count / samples.length]));
}

function samplesBy(experience: Experience, entry: 'state' | 'move'): Sample[][] {
  const length = entry === 'state' ? experience.stateCount : totalMoves(experience);
  const groups = Array.from({ length }, (): Sample[] => []);
  for (const sample of experience.episodes.flat()) groups[sample[entry]].push(sample);
  return groups;
}

/** By move: N(s, a, s′) / N(s, a) for each s′ that was seen. An untried move has none. */
export function estimatedTransitions(experience: Experience): Map<number, number>[] {
  return samplesBy(experience, 'move').map(nextStateShares);
}

/** By move: the mean of its rewards, and 0 if it is untried. */
export function estimatedRewards(experience: Experience, budget: Budget): Float64Array {
  const initial = new Float64Array(totalMoves(experience));
  return learn(experience, { method: immediateReward, rate: 'average', initial }, budget);
}

/**
 * The values that batch TD(0) converges to: those of the Markov chain that makes the experience likeliest.
 * A state that is never left is worth 0.
 */
export function batchValues(experience: Experience, discount: number, budget: Budget): Float64Array {
  const rows = samplesBy(experience, 'state').map((samples) => {
    const outcomes = samples.map(({ next, reward }) => ({ next, reward, probability: 1 / samples.length }));
    return { moves: outcomes.length > 0 ? [outcomes] : [] };
  });
  return chainValues(buildMdp(rows), discount, budget);
}

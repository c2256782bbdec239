import type { Budget } from '../budget.js';
import { finiteEstimate, type Episode, type Experience } from './experience.js';
import { learn, type Method } from './learn.js';
import { stateValue, temporalDifference } from './temporal-difference.js';

/** The n-step return from each sample of each episode, under fixed `values`. */
export function nStepReturns(
  experience: Experience,
  values: ArrayLike<number>,
  horizon: { readonly discount: number; readonly n: number },
  budget: Budget,
): number[] {
  const { targets } = temporalDifference(experience, stateValue, horizon, budget);
  return experience.episodes.flatMap((episode) => {
    const targetAt = targets(episode);
    return episode.map((_, t) => finiteEstimate(targetAt(t, (state) => values[state])!));
  });
}

/**
 * The λ-return from each sample: G = r + γ((1 − λ)V(s′) + λG′). This weights the n-step return by (1 − λ)λⁿ⁻¹, and
 * gives the rest of the weight to the longest return that the episode holds. `worth` is V, and 0 at a terminal.
 */
function episodeReturns(episode: Episode, worth: (state: number) => number, discount: number, lambda: number) {
  const returns = new Array<number>(episode.length);
  let later = worth(episode.at(-1)!.next);
  for (let t = episode.length - 1; t >= 0; t--) {
    const { reward, next } = episode[t];
    later = returns[t] = finiteEstimate(reward + discount * ((1 - lambda) * worth(next) + lambda * later));
  }
  return returns;
}

/** The λ-return from each sample of each episode, under fixed `values`. */
export function lambdaReturns(
  { episodes, terminal }: Experience,
  values: ArrayLike<number>,
  { discount, lambda }: { readonly discount: number; readonly lambda: number },
): number[] {
  const worth = (state: number) => (terminal[state] ? 0 : values[state]);
  return episodes.flatMap((episode) => episodeReturns(episode, worth, discount, lambda));
}

interface MonteCarlo {
  readonly discount: number;
  readonly visits: 'first' | 'every';
  /** Where the return that a visit gets begins: at that visit, unless this says at the episode's start. */
  readonly from?: 'visit' | 'start';
}

/** By state: the mean of the returns that follow its visits, and 0 if it has none. A return ends with its episode. */
export function monteCarloValues(experience: Experience, options: MonteCarlo, budget: Budget): Float64Array {
  const targets: Method['targets'] = (episode) => {
    const returns = episodeReturns(episode, () => 0, options.discount, 1);
    const firstVisit = new Map(episode.map(({ state }, t) => [state, t] as const).reverse());
    const counts = (t: number) => options.visits === 'every' || firstVisit.get(episode[t].state) === t;
    return (t) => (counts(t) ? returns[options.from === 'start' ? 0 : t] : undefined);
  };
  const initial = new Float64Array(experience.stateCount);
  return learn(experience, { method: { entry: stateValue.entry, targets }, rate: 'average', initial }, budget);
}

/** The target is the reward alone: a bandit's estimates, and the rewards of an estimated model. */
export const immediateReward: Method = {
  entry: ({ move }) => move,
  targets: (episode) => (t) => episode[t].reward,
};

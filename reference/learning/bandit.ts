import type { Budget } from '../budget.js';
import { greatest, sumOf } from '../../common/numbers.js';
import { finiteEstimate, rewardScale, type Experience } from './experience.js';
import { greedyActions } from './exploration.js';
import { learn, type Learner } from './learn.js';

export interface Pull {
  readonly arm: number;
  readonly reward: number;
}

/** A bandit is experience in a single state, whose moves are the arms. */
export function banditExperience(armCount: number, pulls: readonly Pull[]): Experience {
  const samples = pulls.map(({ arm, reward }) => ({ state: 0, move: arm, reward, next: 0 }));
  const episodes = samples.length > 0 ? [samples] : [];
  return { stateCount: 1, firstMove: Int32Array.of(0, armCount), terminal: new Uint8Array(1), episodes };
}

/** The pulls, counted from 0, whose arm was not greedy at the time. Any other pull may have been either kind. */
export function exploringPulls(bandit: Experience, learner: Learner, budget: Budget): number[] {
  const pulls = bandit.episodes.flat();
  const scale = rewardScale(bandit);
  const explored: boolean[] = [];
  const judgeNextPull = (estimates: Float64Array) => {
    const pull = pulls[explored.length];
    if (pull) explored.push(!greedyActions(estimates, scale).includes(pull.move));
  };
  budget.spend(10 * pulls.length * learner.initial.length, 'finding the greedy arms at each pull');
  judgeNextPull(learner.initial);
  learn(bandit, learner, budget, judgeNextPull);
  return [...explored.keys()].filter((t) => explored[t]);
}

/** Σ (μ* − μ(a)) over the pulls. It uses the arms' true means, and not the rewards that happened to come. */
export function regret(bandit: Experience, means: readonly number[]): number {
  const best = greatest(means);
  return finiteEstimate(sumOf(bandit.episodes.flat(), ({ move }) => best - means[move]));
}

import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { ample } from '../budget.testing.js';
import { banditExperience, exploringPulls, regret } from './bandit.js';
import { anyShare, anyTable, expectClose } from './experience.testing.js';
import { epsilonGreedyOdds, greedyActions, ucbScores } from './exploration.js';
import { learn } from './learn.js';
import { immediateReward } from './returns.js';

const banditOf = (arms, rewards) =>
  banditExperience(
    4,
    arms.map((arm, t) => ({ arm, reward: rewards[t] })),
  );
const bandit = banditOf([0, 1, 1, 1, 2], [-1, 1, -2, 2, 0]);
const averaging = { method: immediateReward, rate: 'average', initial: new Float64Array(4) } as const;

it('estimates each arm by its mean, or by a fixed rate', () => {
  expectClose(learn(bandit, averaging, ample()), [-1, 1 / 3, 0, 0]);
  expectClose(learn(bandit, { ...averaging, rate: 0.5 }, ample()), [-0.5, 0.625, 0, 0]);
});

it('finds the pulls that surely explored', () => {
  expect(exploringPulls(bandit, averaging, ample())).toEqual([3, 4]);
});

it('keeps a tie that only rounding breaks', () => {
  const estimates = learn(banditOf([0, 0, 0], [0.1, 0.2, -0.3]), averaging, ample());
  expect(greedyActions(estimates, 0.3)).toEqual([0, 1, 2, 3]);
});

it('sums regret over true means', () => {
  expect(regret(bandit, [1, 2, 0, 5])).toBe(18);
});

it('shares ε among all actions, or among the others', () => {
  expectClose(epsilonGreedyOdds([1, 3, 3, 0], { epsilon: 0.2, explore: 'all' }, 1), [0.05, 0.45, 0.45, 0.05]);
  expectClose(epsilonGreedyOdds([1, 3, 3, 0], { epsilon: 0.2, explore: 'others' }, 1), [0.1, 0.4, 0.4, 0.1]);
});

it('always gives odds that sum to 1', async () => {
  await fc.assert(
    fc.property(anyTable(2), anyShare, fc.constantFrom('all', 'others'), (estimates, epsilon, explore) => {
      const [first, second] = epsilonGreedyOdds(estimates, { epsilon, explore }, 1);
      expect(first + second).toBeCloseTo(1, 12);
    }),
  );
});

it('scores arms by UCB, with untried arms first', () => {
  expect([...ucbScores([1, 2, 0], [1, 4, 0], { c: 2, t: Math.exp(4) })]).toEqual([5, 4, Infinity]);
});

import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Budget } from '../budget.js';
import { ample } from '../budget.testing.js';
import { anyExperience, anyShare, anyTable, expectClose, experienceOf } from './experience.testing.js';
import { epsilonGreedyOdds } from './exploration.js';
import { learn, learnEach, learningErrors } from './learn.js';
import { lambdaReturns } from './returns.js';
import { actionTaken, bestAction, expectedAction, stateValue, temporalDifference } from './temporal-difference.js';

function learner(experience, bootstrap, { discount = 1, n = 1, rate = 0.5, initial, ...rest }) {
  const method = temporalDifference(experience, bootstrap, { discount, n }, ample());
  return { method, rate, initial: Float64Array.from(initial), ...rest };
}
const run = (experience, bootstrap, options) => learn(experience, learner(experience, bootstrap, options), ample());

describe('updates worked out on paper', () => {
  // A -0-> B (2), B -1-> A (-4), A -0-> B (2), B -0-> end (6)
  const loop = experienceOf(3, 2, [[0, 0, 2, 1, 1, -4, 0, 0, 2, 1, 0, 6, 2]]);
  const zeros = [0, 0, 0, 0];

  it('TD takes a terminal as 0, whatever the table holds', () => {
    const td = learner(loop, stateValue, { initial: [0, 0, 99] });
    expectClose(learn(loop, td, ample()), [0.75, 2.25, 99]);
    expectClose(learningErrors(loop, td, ample()), [2, -3, -0.5, 7.5]);
    expect(learnEach(loop, td, ample()).map(([a]) => a)).toEqual([1, 1, 0.75, 0.75]);
  });

  it('Q-learning takes the max over untried actions too', () => {
    expectClose(run(loop, bestAction(loop), { initial: zeros }), [1.5, 0, 3, -1.5]);
  });

  it('SARSA uses the action taken', () => {
    expectClose(run(loop, actionTaken, { initial: [0, 0, 2, -2] }), [2, 0, 4, -3]);
  });

  it('Expected SARSA weights by the policy', () => {
    const even = expectedAction(loop, () => [0.5, 0.5]);
    expectClose(run(loop, even, { initial: zeros }), [1.0625, 0, 3, -1.75]);
  });

  it('two-step TD looks two rewards ahead', () => {
    expectClose(run(loop, stateValue, { n: 2, initial: [0, 0, 0] }), [3.5, 2.5, 0]);
  });

  it.each([
    [false, [6, 3, 0]],
    [true, [3, 3, 0]],
  ])('TD(1) with replacing traces: %s', (replacing, expected) => {
    // A -> A -> B -> end, with the only reward at the end, so the only error is 6 and A's trace is 2 or 1.
    const twice = experienceOf(3, 1, [[0, 0, 0, 0, 0, 0, 1, 0, 6, 2]]);
    const traces = { decay: 1, replacing };
    expectClose(run(twice, stateValue, { initial: [0, 0, 0], traces }), expected);
  });

  it('a linear update takes its error from the old weights', () => {
    const one = experienceOf(2, 1, [[0, 0, 10, 1]]);
    const features = () => [2, -1].map((f, i) => [i, f]);
    const options = { rate: 0.1, initial: [1, 4], features };
    expectClose(run(one, actionTaken, options), [3.4, 2.8]);
    expectClose(run(one, actionTaken, { ...options, oneByOne: true }), [3.4, 3.28]);
  });

  it.each([
    ['fixed targets', { targetWeights: new Float64Array(3) }, [1.5, 2, 0]],
    ['another error', { errorOf: (target) => target }, [1.25, 1.5, 0]],
  ])('takes %s', (_, rules, expected) => {
    expectClose(run(loop, stateValue, { initial: [0, 0, 0], ...rules }), expected);
  });
});

describe('laws', () => {
  const setting = [anyExperience, anyShare, anyShare, anyTable(6)] as const;

  it('linear Q with one-hot features is tabular Q-learning', async () => {
    await fc.assert(
      fc.property(...setting, (experience, discount, rate, initial) => {
        const q = [...initial];
        for (const { move, reward, next } of experience.episodes.flat()) {
          const ahead = next === 3 ? 0 : Math.max(q[2 * next], q[2 * next + 1]);
          q[move] = (1 - rate) * q[move] + rate * (reward + discount * ahead);
        }
        const features = (move) => q.map((_, i) => [i, Number(i === move)]);
        expectClose(run(experience, bestAction(experience), { discount, rate, initial }), q);
        expectClose(run(experience, bestAction(experience), { discount, rate, initial, features }), q);
      }),
    );
  });

  it('λ = 0 is TD', async () => {
    await fc.assert(
      fc.property(...setting, fc.boolean(), (experience, discount, rate, initial, replacing) => {
        const options = { discount, rate, initial };
        const traces = { decay: 0, replacing };
        expectClose(run(experience, stateValue, { ...options, traces }), run(experience, stateValue, options));
      }),
    );
  });

  it('TD(λ) at a small rate moves each value towards its λ-returns', async () => {
    await fc.assert(
      fc.property(...setting, (experience, discount, lambda, initial) => {
        const rate = 1e-8;
        const traces = { decay: discount * lambda, replacing: false };
        const moved = run(experience, stateValue, { discount, rate, initial, traces });
        const returns = lambdaReturns(experience, initial, { discount, lambda });
        const pull = new Float64Array(initial.length);
        experience.episodes.flat().forEach(({ state }, t) => (pull[state] += returns[t] - initial[state]));
        const speed = moved.map((value, s) => (value - initial[s]) / rate);
        expectClose(speed, pull, 2);
      }),
    );
  });

  it('Expected SARSA under a greedy policy is Q-learning', async () => {
    await fc.assert(
      fc.property(...setting, (experience, discount, rate, initial) => {
        const greedy = expectedAction(experience, (_, q) => epsilonGreedyOdds(q, { epsilon: 0, explore: 'all' }, 1));
        const options = { discount, rate, initial };
        expectClose(run(experience, greedy, options), run(experience, bestAction(experience), options), 6);
      }),
    );
  });
});

describe('refusals', () => {
  it('SARSA needs the action after a cut-off', () => {
    const options = { initial: [0, 4] };
    expect(() => run(experienceOf(3, 1, [[0, 0, 1, 1]]), actionTaken, options)).toThrow('needs the next action');
    expectClose(run(experienceOf(3, 1, [[0, 0, 1, 1, 0]]), actionTaken, options), [2.5, 4]);
  });

  const long = experienceOf(2, 1, [[...Array(500).fill([0, 0, 1]).flat(), 1]]);

  it('weights that diverge are no key', () => {
    const options = { discount: 0, initial: [0], features: () => [[0, 100]] };
    expect(() => run(long, stateValue, options)).toThrow('too large to be written');
  });

  it('faded traces cost nothing', () => {
    const steps = Array.from({ length: 2000 }, (_, s) => [s, 0, 1]);
    const line = experienceOf(2001, 1, [[...steps.flat(), 2000]]);
    const traces = { decay: 0.5, replacing: true };
    const td = learner(line, stateValue, { rate: 1, initial: new Float64Array(2001), traces });
    expect(learn(line, td, new Budget(2e7))[0]).toBeCloseTo(2, 12);
  });

  it('the work is bounded', () => {
    expect(() => learn(long, learner(long, stateValue, { initial: [0, 0] }), new Budget(1000))).toThrow('limit');
  });
});

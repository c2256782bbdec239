import { describe, expect, test } from 'vitest';
import { ask } from '../grading.testing.js';
import { ladder } from '../topics/mdp/ladder.testing.js';

/*
 * Each wrong answer here is worked out from its mistake's hint, without the solver.
 * The contract test cannot tell if a mistake is made wrongly, since it takes the answer from the mistake itself.
 */

const named = (model) => (code, question, answer) =>
  expect(ask(model, question).result(answer).mistakes).toContain(code);

describe('in a corridor', () => {
  const corridor = { type: 'gridworld', grid: '. S +8', noise: 0.3, stepReward: -1, rewardOn: 'state', discount: 0.5 };
  const values = (steps) => ({ ask: 'values', steps });
  const moved = { ask: 'occupancy', policy: 'right', steps: 1 };

  test.each([
    ['one-step-short', values(3), [[-1.5, 1.65, 8]]],
    ['one-step-extra', values(2), [[-0.6475, 2.0475, 8]]],
    ['too-few-digits', values(3), [[-0.65, 2.05, 8]]],
    ['no-step-reward', values(2), [[0, 2.8, 8]]],
    ['discount-first', values(2), [[-0.75, 2.225, 8]]],
    ['reward-timing', values(2), [[0.705, 6.095, 0]]],
    ['terminal-repeats', values(3), [[-0.6475, 3.4475, 14]]],
    ['no-noise', moved, [[0, 0, 1]]],
    ['noise-doubled', moved, [[0, 0.6, 0.4]]],
    ['noise-any-way', moved, [[0.1, 0.2, 0.7]]],
    ['blocked-dropped', moved, [[0, 0, 0.7]]],
  ])('%s is named', named(corridor));
});

test('grid-flipped is named for rows upside down, and not for columns', () => {
  const legend = { a: { reward: 1 }, b: { reward: 2 }, c: { reward: 3 }, d: { reward: 4 } };
  const square = { type: 'gridworld', grid: 'a b\nc d', legend, rewardOn: 'state', discount: 0.5 };
  const { result } = ask(square, { ask: 'values', steps: 1 });
  expect(result({ '1,2': 3, '2,2': 4, '1,1': 1, '2,1': 2 }).mistakes).toEqual(['grid-flipped']);
  expect(result({ '1,2': 2, '2,2': 1, '1,1': 4, '2,1': 3 }).mistakes).toEqual([]);
});

describe('in an MDP', () => {
  test.each([
    ['max-for-policy', { ask: 'values', policy: 'stay' }, { low: 15 / 7, high: 5 }],
    ['mean-for-max', { ask: 'values', steps: 1 }, { low: 0.5, high: 3.5 }],
    ['greedy-on-reward', { ask: 'policy' }, { low: 'stay', high: 'quit' }],
    ['time-reversed', { ask: 'values', policy: 'stay', steps: 2, each: true, at: 'high' }, [3, 2]],
  ])('%s is named', named(ladder));

  test.each([
    ['no-opponent', { ask: 'values', steps: 1 }, { low: 1, high: 5 }],
    ['players-swapped', { ask: 'values', steps: 1 }, { low: 0, high: 5 }],
  ])('%s is named', named({ ...ladder, minimizer: ['high'] }));

  test.each([
    ['in-place', { ask: 'values', steps: 1 }, { a: 2, b: 1 }],
    ['not-in-place', { ask: 'values', steps: 1, inPlace: true }, { a: 2, b: 0 }],
  ])(
    '%s is named',
    named({ type: 'mdp', discount: 0.5, transitions: { a: { b: 1 }, b: { a: 1 } }, rewards: { a: 2 } }),
  );

  test('a mistake that makes every action tie is not named for a guess', () => {
    const unpaid = { ...ladder, rewards: { out: 8 } };
    const { status, mistakes } = ask(unpaid, { ask: 'policy' }).result({ low: 'stay', high: 'stay' });
    expect({ status, mistakes }).toEqual({ status: 'incorrect', mistakes: [] });
  });
});

describe('in learning from episodes', () => {
  const episodes = [['A', 'x', 2, 'B', 'y', -4, 'A', 'x', 2, 'B', 'x', 6, 'end']];
  const fromTable = { rate: 0.5, initial: { B: { x: 2, y: -2 } } };
  const traces = { ask: 'eligibility-traces', method: 'td', lambda: 0.5, traces: 'accumulating' };

  test.each([
    ['sarsa-for-q', { ask: 'q-learning', ...fromTable }, { A: { x: 2 }, B: { x: 4, y: -3 } }],
    ['q-for-sarsa', { ask: 'sarsa', ...fromTable }, { A: { x: 3 }, B: { x: 4, y: -2 } }],
    ['rate-swapped', { ask: 'td-values', rate: 0.25 }, { A: 0.46875, B: 4.03125 }],
    ['visits-swapped', { ask: 'mc-values', visits: 'first' }, { A: 7, B: 5 }],
    ['whole-return', { ask: 'mc-values', visits: 'first' }, { A: 6, B: 6 }],
    ['mc-for-batch', { ask: 'batch-td' }, { A: 7, B: 5 }],
    ['n-off', { ask: 'n-step-returns', n: 2, values: { A: 4, B: 10 } }, [12, 0, 12, 6]],
    ['traces-swapped', traces, { A: 0.5, B: 1 }],
  ])('%s is named', named({ type: 'episodes', discount: 1, terminal: ['end'], actions: ['x', 'y'], episodes }));
});

describe('in a bandit', () => {
  const pulls = [['a', -1], ['b', 1], ['b', 3]]; // prettier-ignore

  test.each([
    ['mean-for-rate', { ask: 'arm-values', rate: 0.5 }, { a: -1, b: 2 }],
    ['greedy-share', { ask: 'arm-odds', epsilon: 0.2 }, { a: 0.2, b: 0.8 }],
    ['log-ten', { ask: 'ucb-scores', c: 2, t: 100, at: 'b' }, 4],
  ])('%s is named', named({ type: 'bandit', arms: ['a', 'b'], pulls }));
});

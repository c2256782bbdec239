import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listOf } from '../../../reference/arbitraries.testing.js';
import { ask } from '../../grading.testing.js';

const episodes = (lists, more = {}) => ({
  type: 'episodes',
  discount: 1,
  terminal: ['end'],
  actions: ['go', 'stop'],
  episodes: lists,
  ...more,
});

test('ten steps of reward 1 give 10 by first visits and 5.5 by every visit (Sutton and Barto, exercise 5.5)', () => {
  const model = episodes([[...Array(10).fill(['s', 'go', 1]).flat(), 'end']]);
  const valueBy = (visits) =>
    ask(model, {
      ask: 'off-policy-values',
      target: 'go',
      behaviour: 'go',
      weighting: 'weighted',
      visits,
      at: 's',
    }).key();
  expect([valueBy('first'), valueBy('every')]).toEqual([10, 5.5]);
});

test('the three weightings differ as their definitions do', () => {
  const model = episodes([
    ['s', 'go', 1, 't', 'go', 3, 'end'],
    ['s', 'go', 5, 't', 'stop', 9, 'end'],
  ]);
  const policies = { target: 'go', behaviour: 'uniform' };
  expect(ask(model, { ask: 'importance-ratios', ...policies }).key()).toEqual([4, 2, 0, 0]);
  const values = ['ordinary', 'weighted', 'per-decision'].map((weighting) =>
    ask(model, { ask: 'off-policy-values', ...policies, weighting, visits: 'first', at: 's' }).key(),
  );
  expect(values).toEqual([8, 4, 12]);
});

test.each([
  ['ordinary', (4 * 2.5 + 0) / 2],
  ['weighted', 2.5],
  ['per-decision', (2 * 1 + 4 * 1.5 + 2 * 5) / 2],
])('%s sampling discounts the later rewards', (weighting, value) => {
  const model = episodes(
    [
      ['s', 'go', 1, 't', 'go', 3, 'end'],
      ['s', 'go', 5, 't', 'stop', 9, 'end'],
    ],
    { discount: 0.5 },
  );
  const question = { ask: 'off-policy-values', target: 'go', behaviour: 'uniform', visits: 'first', at: 's' };
  expect(ask(model, { ...question, weighting }).key()).toBe(value);
});

// The returns are 5 and 6, and the slope of ln π at weight w is 1 / (1 + exp w).
test.each([
  [{}, 0.05 * (5 + 6)],
  [{ returns: 'whole' }, 0.05 * (5 + 5)],
  [{ discounted: true }, 0.05 * (5 + 3)],
  [{ baseline: { s: 1 } }, 0.05 * (4 + 5)],
  [{ update: 'step' }, 0.25 + 0.6 / (1 + Math.exp(0.25))],
])('two steps of REINFORCE with %j', (options, weight) => {
  const model = episodes([['s', 'go', 2, 's', 'go', 6, 'end']], {
    discount: 0.5,
    features: { names: ['w'], actions: { s: { go: [1], stop: [0] } } },
  });
  expect(ask(model, { ask: 'reinforce', weights: 0, rate: 0.1, update: 'episode', ...options }).key().w).toBeCloseTo(
    weight,
    9,
  );
});

test('a step of REINFORCE goes along the slope of ln π, by differences', async () => {
  const pair = listOf(fc.integer({ min: -2, max: 2 }), 2);
  await fc.assert(
    fc.property(pair, pair, pair, (go, stop, weights) => {
      const model = episodes([['s', 'go', 3, 'end']], {
        features: { names: ['a', 'b'], actions: { s: { go, stop } } },
      });
      const logOdds = (w) => -Math.log(1 + Math.exp((stop[0] - go[0]) * w[0] + (stop[1] - go[1]) * w[1]));
      const slope = (i) =>
        (logOdds(weights.with(i, weights[i] + 1e-5)) - logOdds(weights.with(i, weights[i] - 1e-5))) / 2e-5;
      const key = ask(model, { ask: 'reinforce', weights, rate: 0.1, update: 'step' }).key();
      expect([key.a, key.b]).toEqual([0, 1].map((i) => expect.closeTo(weights[i] + 0.3 * slope(i), 7)));
    }),
    { numRuns: 30 },
  );
});

test('a least-squares fit finds values that are linear in the features', () => {
  const world = { type: 'gridworld', grid: '. . 0\n. . .', stepReward: -1, rewardOn: 'state', discount: 1 };
  expect(ask(world, { ask: 'least-squares', features: { bias: 1, x: 'x', y: 'y' } }).score([-5, 1, 1])).toBe(1);
});

test('a fit of one constant is the mean of the values that count', () => {
  const row = { type: 'gridworld', grid: '. . 0', stepReward: -1, rewardOn: 'state', discount: 1 };
  const biasWith = (more) => ask(row, { ask: 'least-squares', features: { bias: 1 }, ...more }).key().bias;
  expect([{}, { terminals: false }, { values: { '(1,1)': 3, '(2,1)': 9 } }].map(biasWith)).toEqual([-1, -1.5, 4]);
});

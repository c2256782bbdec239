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

test('a step of REINFORCE goes along the slope of ln π, by differences', () => {
  const pair = listOf(fc.integer({ min: -2, max: 2 }), 2);
  fc.assert(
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

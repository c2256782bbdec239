import * as fc from 'fast-check';
import { listOf } from '../../../reference/arbitraries.testing.js';

const STATES = ['calm', 'windy', 'stormy'];
const OBSERVATIONS = ['low', 'mid', 'high'];
const ACTIONS = ['sail', 'wait'];

const mapOf = <T>(names: string[], value: fc.Arbitrary<T>) =>
  listOf(value, names.length).map((values) => Object.fromEntries(names.map((name, i) => [name, values[i]])));

/** No chance is 0, so every history can happen. */
const anyOdds = (names: string[]) =>
  listOf(fc.integer({ min: 1, max: 9 }), names.length).map((weights) => {
    const sum = weights.reduce((total, weight) => total + weight);
    return Object.fromEntries(names.map((name, i) => [name, `${weights[i]}/${sum}`]));
  });

const anyModel = fc.record({
  type: fc.constant('mdp'),
  discount: fc.constantFrom(0.5, 0.9),
  start: anyOdds(STATES),
  transitions: mapOf(STATES, mapOf(ACTIONS, anyOdds(STATES))),
  rewards: mapOf(STATES, mapOf(ACTIONS, fc.integer({ min: 1, max: 9 }))),
  sensor: mapOf(STATES, anyOdds(OBSERVATIONS)),
});

const anyHistory = fc.array(
  fc.record({ action: fc.constantFrom(...ACTIONS), observation: fc.constantFrom(...OBSERVATIONS) }),
  { minLength: 2, maxLength: 4 },
);

export default fc.tuple(anyModel, anyHistory, fc.integer({ min: 1, max: 3 })).map(([sea, history, steps]) => ({
  models: { sea },
  questions: [
    { id: 'belief', ask: 'belief', history },
    { id: 'beliefs', ask: 'belief', history, each: true },
    { id: 'first', ask: 'belief', history, priorAt: 'first' },
    { id: 'likelihood', ask: 'likelihood', history },
    { id: 'log-likelihood', ask: 'likelihood', history, log: true },
    { id: 'smoothed', ask: 'smoothed', history },
    { id: 'path', ask: 'likeliest-path', history },
    ...['moved', 'weights', 'resampled', 'belief'].map((stage) => ({
      id: `particles-${stage}`,
      ask: 'particles',
      particles: STATES,
      history: history.slice(0, 2),
      random: [0.22, 0.05, 0.83, 0.4, 0.84, 0.54, 0.42, 0.2, 0.66, 0.14, 0.96, 0.61],
      stage,
    })),
    { id: 'qmdp', ask: 'qmdp-values' },
    { id: 'qmdp-action', ask: 'qmdp-action', steps },
    { id: 'dynamics', ask: 'dynamics' },
    { id: 'vectors', ask: 'alpha-vectors', steps },
    { id: 'count', ask: 'plan-count', steps },
    { id: 'value', ask: 'belief-value', steps },
    { id: 'action', ask: 'belief-action', steps, prior: { answerTo: 'belief' } },
  ],
}));

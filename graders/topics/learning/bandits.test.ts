import { expect, it } from 'vitest';
import { faultsOf, gradeAnswers, keyOf } from '../../grading.testing.js';

const PULLS = 'pulls: [[a, -1], [b, 1], [b, -2], [b, 4], [c, 1]], means: {a: 0, b: 2, c: 1, d: 5}';
const specOf = (question, fields = PULLS) => `
models:
  m: {type: bandit, arms: [a, b, c, d], ${fields}}
questions:
  - {id: q, ${question}}`;

const GIVEN = 'counts: {a: 1, b: 4, c: 4, d: 16}, estimates: {a: 0, b: 2, c: 1, d: 3}';

it.each([
  ['ask: arm-values', { a: -1, b: 1, c: 1, d: 0 }],
  ['ask: arm-values, rate: 0.5, initial: 4, each: true, at: b', [4, 2.5, 0.25, 2.125, 2.125]],
  ['ask: exploring-pulls', ['4', '5']],
  ['ask: regret', 18],
  ['ask: arm-odds, epsilon: 0.2', { a: 0.05, b: 0.45, c: 0.45, d: 0.05 }],
  ['ask: arm-odds, epsilon: 0.3, explore: others, estimates: {d: 1}', { a: 0.1, b: 0.1, c: 0.1, d: 0.7 }],
  ['ask: ucb-scores, c: 2, at: b', expect.closeTo(2.4649, 4)],
  ['ask: ucb-scores, c: 2, t: 6, at: a', expect.closeTo(1.6771, 4)],
  ['ask: ucb-arm, c: 2', 'd'],
])('%s', (question, expected) => expect(keyOf(specOf(question)).q).toEqual(expected));

it('takes counts and estimates in place of pulls', () => {
  expect(keyOf(specOf(`ask: ucb-scores, c: 1, at: d, ${GIVEN}`, '')).q).toBeCloseTo(3.4485, 4);
  expect(keyOf(specOf(`ask: ucb-arm, c: 4, ${GIVEN}`, '')).q).toBe('a');
});

it('accepts any untried arm, and no other', () => {
  const spec = specOf('ask: ucb-arm, c: 1', 'pulls: [[a, 9], [b, 1]]');
  expect(['a', 'c', 'd'].map((q) => gradeAnswers(spec, { q }).q.score)).toEqual([0, 1, 1]);
});

it('ignores the score of an untried arm', () => {
  const q = { a: 1.537, b: 2.465, c: 3.537, d: 'inf' };
  expect(gradeAnswers(specOf('ask: ucb-scores, c: 2'), { q }).q.status).toBe('correct');
});

it('reads pulls as numbers', () => {
  expect(gradeAnswers(specOf('ask: exploring-pulls'), { q: [5, 4] }).q.status).toBe('correct');
});

it.each([
  ['ask: arm-values', 'pulls: [[a, 1, 2]]', /:3:\d+: .*a pull is a pair/],
  ['ask: arm-values', 'pulls: [[e, 1]]', /:3:\d+: .*unknown arm "e"/],
  ['ask: arm-values', '', /needs the model to have "pulls"/],
  ['ask: regret', 'pulls: [[a, 1]]', /needs the model to have "means"/],
  ['ask: regret', 'pulls: [[a, 1]], means: {a: 1}', /arm "b" has no mean/],
  ['ask: ucb-arm, c: 1', '', /UCB needs/],
  ['ask: ucb-arm, c: 1, counts: {a: 2}', '', /"counts" needs "estimates"/],
  [`ask: ucb-arm, c: 1, ${GIVEN}`, PULLS, /which give the counts/],
  ['ask: arm-odds, epsilon: 0.1, rate: 0.5, estimates: 1', PULLS, /nothing is learned/],
])('refuses %s with %s', (question, fields, message) => expect(faultsOf(specOf(question, fields))).toMatch(message));

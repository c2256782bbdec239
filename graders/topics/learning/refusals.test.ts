import { expect, it } from 'vitest';
import { faultsOf, gradeAnswers, keyOf } from '../../grading.testing.js';

const USUAL = 'discount: 0.9, terminal: [end], actions: [go, wait]';
const WHOLE = '[A, go, 1, B, go, 2, end]';
const specOf = ({ episode = WHOLE, fields = USUAL, question = 'ask: td-values, rate: 0.5' }) => `models:
  m: {type: episodes, ${fields}, episodes: [
    ${episode}]}
questions:
  - {id: q, ${question}}`;

it.each([
  ['[A, go, B, 1]', 13, 'expected a reward here, and "B" is not'],
  ['[A, go, 1/0, B]', 13, 'not a finite number'],
  ['[A, go, 1, B, go, 2]', 23, 'this reward has no state after it'],
  ['[A, go]', 5, 'no whole step'],
  ['[]', 5, 'no whole step'],
  ['[A, "", 1, end]', 9, 'this action is empty'],
  ['[A, goo, 1, end]', 9, '"A" has no action "goo"; did you mean "go"?'],
  ['[A, go, 1, end, go, 1, end]', 21, 'goes on after "end", which is terminal'],
  ['[(1,1), go, 1, end]', 6, 'in quotes'],
])('locates the fault in %s', (episode, column, cause) => {
  const message = faultsOf(specOf({ episode }));
  expect(message).toContain(`test.yaml:3:${column}: `);
  expect(message).toContain(cause);
});

const LINEAR = 'ask: linear-weights, method: q-learning, rate: 0.1, weights: 1';
const featured = (tables) => `${USUAL}, features: {names: [f, g], ${tables}}`;

it.each([
  [{ episode: '' }, 'at least one episode'],
  [{ episode: '[A, go, 1, End]' }, 'no episode reaches "end"; did you mean "End"?'],
  [{ fields: `${USUAL}, states: [A]` }, 'unknown state "B"'],
  [{ fields: 'terminal: [end], actions: {A: [go]}' }, '"B" has no actions'],
  [{ fields: 'terminal: [end], actions: [go, go]' }, 'given twice'],
  [{ fields: 'terminal: [end]' }, 'needs the model to have a "discount"'],
  [
    { episode: '[A, go, -1, B, wait, 0, A]', fields: 'discount: 1', question: 'ask: q-learning, rate: 1' },
    'the model needs "actions"',
  ],
  [{ question: 'ask: td-values, rate: 1.5' }, 'rate must be at most 1'],
  [{ question: 'ask: td-values, rate: 1, initial: {C: 1}' }, 'unknown state "C"'],
  [{ question: 'ask: td-values, rate: 1, lambda: 0.5' }, '"lambda" needs "traces"'],
  [{ question: 'ask: sarsa, rate: 1, lambda: 0.5, traces: replacing, n: 2' }, 'not both'],
  [{ question: 'ask: expected-sarsa, rate: 1' }, 'either "policy" or "epsilon"'],
  [{ question: 'ask: mc-values' }, 'missing key "visits"'],
  [{ episode: `${WHOLE}, [A, go, 1, B]`, question: 'ask: sarsa, rate: 1' }, 'after "B", where episode 2 stops'],
  [{ question: 'ask: td-values, rate: 1, initial: {A: 1, b1: 1}', episode: '[A, go, 1, b2]' }, 'did you mean "b2"'],
  [{ fields: 'actions: {s11: [go], "*": [go, wait]}', episode: '[s1, go, 1, s2]' }, 'did you mean "s1"'],
  [{ episode: '[A, go, 1, A]', fields: 'discount: 1', question: 'ask: batch-td' }, 'no finite value'],
  [{ question: LINEAR }, 'needs the model to have "features"'],
  [{ question: LINEAR, fields: featured('states: {A: [1, 2]}') }, 'needs "features" to have "actions"'],
  [{ question: LINEAR, fields: featured('actions: {A: {go: [1]}}') }, 'expected 2 numbers'],
  [{ question: LINEAR, fields: featured('actions: {A: {go: [1, 2]}, B: {go: [1, 0]}}') }, '`wait` in `B`'],
])('refuses %j', (parts, cause) => expect(faultsOf(specOf(parts))).toContain(cause));

it('allows a terminal that no episode reaches', () => {
  const parts = { episode: '[s1, go, 1, s2]', fields: 'discount: 1, terminal: [s3]' };
  expect(keyOf(specOf(parts)).q).toEqual({ s1: 0.5, s2: 0, s3: 0 });
});

it('passes over states that no episode visits, in the model, an option and an answer', () => {
  const fields = 'discount: 1, terminal: [end], actions: {A: [go], B: [go], C: [go]}';
  const scoreIn = (fields, initial) => {
    const spec = specOf({ fields, question: `ask: td-values, rate: 0.5, initial: ${initial}` });
    return gradeAnswers(spec, { q: { A: 2.5, B: 3, C: 1, D: 8 } }).q.score;
  };
  expect(scoreIn(fields, '{B: 4, C: 1, D: 8}')).toBe(1);
  expect(scoreIn(`${fields}, states: [A, B, C]`, '{B: 4}')).toBe(2 / 3);
});

it('needs no actions for Q-learning where no untried one could win the max', () => {
  const parts = { episode: '[A, go, 1, B, wait, 0, A]', fields: 'discount: 1', question: 'ask: q-learning, rate: 1' };
  expect(keyOf(specOf(parts)).q).toMatchObject({ A: { go: 1 }, B: { wait: 1 } });
});

it('takes Monte Carlo returns from an episode that stops early', () => {
  const parts = { episode: `${WHOLE}, [A, go, 1, B]`, question: 'ask: mc-values, visits: first' };
  expect(keyOf(specOf(parts)).q).toMatchObject({ A: 1.9, B: 2 });
});

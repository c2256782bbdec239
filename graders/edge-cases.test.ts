/* Legal but unusual questions and answers, each with the share that it must earn. */
import { describe, expect, test } from 'vitest';
import { faultsOf, gradeAnswers, keyOf } from './grading.testing.js';

const WALK = {
  type: 'mdp',
  discount: 0.5,
  terminal: ['T'],
  rewards: { A: { left: 1, wait: 0 }, B: { left: 0, wait: 4 }, C: { left: 1.8, wait: 0 } },
  transitions: {
    A: { left: { T: 1 }, wait: { T: 1 } },
    B: { left: { T: 1 }, wait: { A: 1 } },
    C: { left: { T: 1 }, wait: { B: 1 } },
  },
};
const FAIR_BET = {
  type: 'mdp',
  discount: 0.9,
  start: 's',
  terminal: ['won', 'lost'],
  rewards: { won: 9e6, lost: -1e6 },
  transitions: { s: { bet: { won: '1 - 0.9', lost: 0.9 } } },
};
const SIGNAL = {
  type: 'mdp',
  start: 'a',
  transitions: { a: { b: 1 }, b: { a: 1 } },
  sensor: { '*': { ping: 'n/1e7', none: '1 - n/1e7' } },
};
const PINGS = [{ observation: 'ping' }, { observation: 'ping' }];
const MEETING = { type: 'matrix', rows: ['a', 'b'], payoffs: JSON.parse('[[[2, 1], [0, 0]], [[0, 0], [1, 3]]]') };
const TREE = { type: 'tree', root: { max: { a: { min: [1, 2] }, b: { min: [0, 5] } } } };

const specOf = (model, question) => ({
  params: { n: 2 },
  models: model && { m: model },
  questions: [{ id: 'q', ...question }],
});
const resultOf = (model, question, q) => gradeAnswers(specOf(model, question), { q }).q;

describe('credit', () => {
  const errors = { ask: 'bellman-error', steps: 4, each: true };
  const tiny = { ask: 'likelihood', history: PINGS, tolerance: { rel: 0.01 } };
  const factorial = { ask: 'given', answer: 'n!', over: { n: [1, 6] } };
  const sameCell = [
    { row: 'a', column: 'b' },
    { row: [1, 0], column: { b: 0.9999 } },
  ];
  test.each([
    ['0 where large values cancel', FAIR_BET, { ask: 'values' }, { s: 0 }, 1],
    ['0 where large Q-values cancel', FAIR_BET, { ask: 'q-values' }, { s: { bet: 0 } }, 1],
    ['0 where a large return cancels', FAIR_BET, { ask: 'return' }, 0, 1],
    ['0 for the error of large values', FAIR_BET, { ask: 'bellman-error', values: { s: 0 } }, 0, 1],
    ['a tiny likelihood in full', SIGNAL, tiny, 4e-14, 1],
    ['a tiny likelihood as 0', SIGNAL, tiny, 0, 1],
    ['a tiny likelihood doubled', SIGNAL, tiny, 8e-14, 0],
    ['a likelihood that vanishes at an end', SIGNAL, { ...tiny, over: { n: [0, 1e7] } }, '(n/1e7)^2', 1],
    ['converged in place', WALK, { ask: 'values', inPlace: true, initial: 5 }, [1, 4.5, 2.25], 1],
    ['a terminal in an "at" list', WALK, { ask: 'values', at: ['A', 'T'] }, { A: 1, T: 7 }, 1],
    ['zeros left off a list of numbers', WALK, errors, [0.5, 0.25], 0.5],
    ['a list of numbers too long', WALK, errors, [0.5, 0.25, 0, 0, 0], 2 / 3],
    ['a policy with "*"', WALK, { ask: 'policy' }, { '*': 'wait', A: 'left' }, 1],
    ['one action everywhere', WALK, { ask: 'policy' }, 'wait', 2 / 3],
    ['an arrow beside other actions', WALK, { ask: 'policy', at: 'A' }, '←', 1],
    ['W, which may mean wait', WALK, { ask: 'policy', at: 'A' }, 'W', 0],
    ['pairs of zeros left out', MEETING, { ask: 'payoffs' }, { a: { a: [2, 1] }, b: { b: [1, 3] } }, 1],
    ['only the pairs of zeros', MEETING, { ask: 'payoffs' }, { a: { b: [0, 0] }, b: { a: [0, 0] } }, 0],
    ['a wrong item written in two ways', MEETING, { ask: 'all-nash' }, [{ row: 'a', column: 'a' }, ...sameCell], 1 / 4],
    ['a large count off by one', undefined, { ask: 'given', answer: '3^30' }, 3 ** 30 + 1, 0],
    ['a choice whose zero JSON drops', undefined, { ask: 'given', choices: ['0.50', '1.0'], answer: '1.0' }, 1, 1],
    ['7 for the choice 007', undefined, { ask: 'given', choices: ['007', 'x'], answer: '007' }, 7, 0],
    ['true for the choice yes', undefined, { ask: 'given', choices: ['yes', 'no'], answer: 'yes' }, true, 1],
    ['an equal formula with a factorial', undefined, factorial, 'n(n-1)!', 1],
    ['another formula with a factorial', undefined, factorial, '(n-1)!', 0],
  ])('%s', (_, model, question, answer, share) => {
    expect(resultOf(model, question, answer).score).toBeCloseTo(share, 9);
  });

  test('an MDP whose values all cancel is equivalent to its rewrite', () => {
    const question = { ask: 'equivalent-mdp', rewards: 'state' };
    expect(resultOf(FAIR_BET, question, keyOf(specOf(FAIR_BET, question)).q).score).toBe(1);
  });
});

test.each([
  ['in-place', WALK, { ask: 'bellman-error', steps: 1 }, 0],
  ['no-prediction', SIGNAL, { ask: 'likeliest-path', history: PINGS }, ['a', 'a']],
])('%s is named outside tables too', (code, model, question, answer) => {
  expect(resultOf(model, question, answer).mistakes).toContain(code);
});

test('a shallow tree with repeated boards and many optimal orders has a key', () => {
  const model = { type: 'tictactoe', board: 'OX./.../...', depth: 2, symmetry: true };
  const question = { ask: 'pruned', order: 'optimal' };
  const key = keyOf(specOf(model, question)).q;
  expect(resultOf(model, question, key).score).toBe(1);
  expect(resultOf(model, question, key.slice(1)).score).toBeLessThan(1);
});

test('a slip opposite a terminal is no flipped grid', () => {
  const model = { type: 'gridworld', grid: '. . +1\n. . .', rewardOn: 'entry', stepReward: -1, discount: 0 };
  const answer = { '(1,2)': -1, '(2,2)': -1, '(1,1)': -1, '(2,1)': -1, '(3,1)': 5 };
  expect(resultOf(model, { ask: 'values', policy: 'left' }, answer)).toMatchObject({ score: 0.8, mistakes: [] });
});

test.each([
  [TREE, { ask: 'cutoffs', at: 'a' }, 'no entry for a'],
  [WALK, { ask: 'values', at: ['T'] }, 'is not graded'],
  [{ ...WALK, discount: 1 }, { ask: 'values', initial: 1 }, 'needs "steps"'],
])('a question with no key is refused %#', (model, question, cause) => {
  expect(faultsOf(specOf(model, question))).toContain(cause);
});

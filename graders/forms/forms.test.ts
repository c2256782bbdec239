import { describe, expect, test } from 'vitest';
import { gradeAnswers } from '../grading.testing.js';

/* The ways to write each form, and its credit. A one-step corridor keeps the keys easy to see. */

const SPEC = `
models:
  grid: {type: gridworld, grid: "a b +8\\nc # d", rewardOn: state, discount: 0.5,
         legend: {a: {reward: 1}, b: {reward: 2}, c: {reward: 0}, d: {reward: 4}}}
  chain: {type: mdp, start: x, transitions: {x: {x: 0.25, X: 0.75}, X: {z: 1}, z: {z: 1}}}
  game: {type: matrix, rows: [p, q], payoffs: [[[2, 1], [0, 0]], [[0, 0], [1, 2]]]}
questions:
  - {id: number, ask: given, answer: 0.25}
  - {id: small, ask: given, answer: 0.0004}
  - {id: count, ask: given, answer: 362880}
  - {id: stated, ask: given, answer: 100, tolerance: {abs: 0.01, rel: 0.1}}
  - {id: boolean, ask: given, answer: false}
  - {id: set, ask: given, choices: [a, b, c, d], answer: [a, b]}
  - {id: grid, ask: values, model: grid, steps: 1}
  - {id: some, ask: values, model: grid, steps: 1, at: ["(1,2)", "(2,2)"]}
  - {id: strict, ask: values, model: grid, steps: 1, credit: all-or-nothing}
  - {id: policy, ask: policy, model: grid}
  - {id: odds, ask: occupancy, model: chain, steps: 1}
  - {id: each, ask: occupancy, model: chain, steps: 2, each: true}
  - {id: series, ask: occupancy, model: chain, steps: 3, each: true, at: z}
  - {id: reordered, ask: occupancy, model: chain, steps: 2, at: [z, x, X]}
  - {id: mixes, ask: nash, model: game}
  - {id: states, ask: states, model: chain}
  - {id: cells, ask: pure-nash, model: game}
`;

const GRID = { '(1,2)': 1, '(2,2)': 2, '(3,1)': 4 };
const FIRST = { x: 0.25, X: 0.75 };
const SECOND = { x: 0.0625, X: 0.1875, z: 0.75 };

/** By question: an answer with the share that it earns, or with its status. */
// prettier-ignore
const CASES = {
  number: [[0.251, 1], [0.249, 1], [0.2511, 0], ['1/4', 1], [' 25% ', 1], ['2^−2', 1], ['0,25', 'invalid'], [true, 'invalid'],
    [[0.25], 'invalid'], ['NaN', 'invalid'], ['1e999', 'invalid'], ['9^9^9^9', 'invalid'], [null, 'missing'], [' ', 'missing']],
  small: [[0, 0], [0.00042, 1], [0.00043, 0]],
  count: [['9!', 1], [362880.0005, 0]],
  stated: [[110, 1], [110.1, 0]],
  boolean: [[false, 1], ['No', 1], [true, 0], [0, 'invalid']],
  set: [[['B', 'a', 'a'], 1], ['a', 1 / 2], [['a', 'c'], 1 / 3], [['a', 'b', 'c', 'd'], 1 / 2], [['a', 'b', 'e'], 2 / 3],
    [[], 'incorrect'], [['e'], 'invalid']],
  grid: [[GRID, 1], [{ '1, 2': 1, '[2,2]': 2, '3,1': '4', '(3,2)': 'exit', '(2,1)': 9 }, 1], [[[1, 2, 0], [0, '#', 4]], 1],
    [{ ...GRID, '(1,1)': 5 }, 3 / 4], [{ ...GRID, '(9,9)': 0 }, 3 / 4], [{ ...GRID, '(3,1)': 'x' }, 2 / 3], [{ '(1,2)': 1 }, 1 / 3],
    [{ '(1,1)': 0 }, 0], [{ ...GRID, '1,2': 1 }, 1], [{ ...GRID, '1,2': 3 }, 'invalid'], [[1, 2, 8, 0, 4], 'invalid'],
    [[[1, 2], [0, 0, '#', 4]], 'invalid'], [{ constructor: 1 }, 'invalid'], [{}, 'missing'], [{ '(1,2)': null }, 'missing']],
  some: [[{ '(1,2)': 1, '(2,2)': 2, '(3,1)': 77 }, 1], [{ '(1,2)': 1 }, 1 / 2]],
  strict: [[GRID, 1], [{ ...GRID, '(3,1)': 5 }, 0]],
  policy: [[[['→', 'E', ''], ['north', null, 'U']], 1], [{ '1,2': 'R', '2,2': 'right', '1,1': 'up', '3,1': ['up', 'down'] }, 1],
    [{ '1,2': ['right', 'left'], '2,2': 'right', '1,1': { up: 1 }, '3,1': 'up' }, 3 / 4], [{ '1,2': 'right', '2,2': 'sideways' }, 1 / 4]],
  odds: [[FIRST, 1], [[0.25, 0.75, 0], 1], [{ x: 0.75, X: 0.25 }, 0], [{ ...FIRST, Z: 0 }, 1], [[0.25, 0.75], 'invalid'], ['z', 0]],
  each: [[[FIRST, SECOND], 1], [{ 1: FIRST, 2: SECOND }, 1], [[FIRST], 1 / 2], [[FIRST, SECOND, SECOND], 2 / 3], [[], 'missing']],
  series: [[[0, 0.75, 0.9375], 1], [[0, 0.75, 0], 1 / 2], [[0, 0, 0], 0]],
  reordered: [[[0.75, 0.0625, 0.1875], 1], [[0.0625, 0.1875, 0.75], 0]],
  mixes: [[{ row: { p: 1 }, column: { p: 1 } }, 1], [{ row: { p: 1, r: 0.5 }, column: { p: 1 } }, 'invalid']],
  states: [[['Z', 'X', 'x'], 1], [['x', 'z'], 2 / 3]],
  cells: [[[['q', 'q'], { row: 'P', column: 'p' }, ['q', 'q']], 1], [[['p', 'p'], ['p', 'q'], ['p', 'q']], 1 / 3], [[], 'incorrect']],
};

describe.each(Object.entries(CASES))('%s', (id, cases) => {
  test.each(cases.map((entry) => [JSON.stringify(entry[0]), entry[1], entry[0]]))('%s is %s', (_, expected, answer) => {
    const { status, score } = gradeAnswers(SPEC, { [id]: answer })[id];
    if (typeof expected === 'string') expect({ status, score }).toEqual({ status: expected, score: 0 });
    else {
      expect(score).toBeCloseTo(expected, 12);
      expect(status).toBe(expected === 1 ? 'correct' : expected === 0 ? 'incorrect' : 'partial');
    }
  });
});

test('a mixture with a negative chance picks nothing, though it sums to 1', () => {
  expect(gradeAnswers(SPEC, { policy: { '1,2': { right: 2, left: -1 } } }).policy.score).toBe(0);
});

test('feedback tells where to look, and not what belongs there', () => {
  const { grid, each } = gradeAnswers(SPEC, { grid: { ...GRID, '(3,1)': 7 }, each: [FIRST, { ...SECOND, z: 0.1 }] });
  expect([grid.feedback, each.feedback]).toEqual([
    'Partly right. Look again at: (3,1).',
    'Partly right. Look again at: step 2 at z.',
  ]);
});

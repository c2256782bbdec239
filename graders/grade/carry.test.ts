import { expect, test } from 'vitest';
import { ask } from '../grading.testing.js';

const loop = {
  type: 'mdp',
  discount: 0.5,
  transitions: { a: { go: { b: 1 } }, b: { go: { a: 1 } } },
  rewards: { a: { go: 2 }, b: { go: 4 } },
};
const sweeps = { ask: 'values', steps: 3, each: true };
const slipped = [
  { a: 6, b: 4 },
  { a: 4, b: 7 },
  { a: 5.5, b: 6 },
];

test('a slip in the first sweep is charged once', () => {
  expect(ask(loop, sweeps).score(slipped)).toBeCloseTo(5 / 6);
  expect(ask(loop, { ...sweeps, credit: 'entries' }).score(slipped)).toBeLessThan(0.6);
});

test('a series that stands still carries nothing', () => {
  const fixed = { a: 16 / 3, b: 20 / 3 };
  expect(ask(loop, sweeps).score([fixed, fixed, fixed])).toBe(0);
});

test("a node may follow from the student's own values of its children", () => {
  const tree = { type: 'tree', root: { max: { l: { min: [3, 9] }, r: { min: [2, 5] } } } };
  expect(ask(tree, { ask: 'node-values' }).score({ root: 5, l: 3, r: 5 })).toBeCloseTo(2 / 3);
});

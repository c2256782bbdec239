import { expect, test } from 'vitest';
import { loaded } from '../grading.testing.js';
import { grade, readSubmission, solve } from '../index.js';

const key = solve(
  loaded({
    models: {
      m: {
        type: 'mdp',
        discount: 0.5,
        transitions: { a: { left: { b: 1 }, right: { c: 1 } }, b: { left: { b: 1 } }, c: { left: { c: 1 } } },
        rewards: { b: 1, c: 2 },
      },
    },
    questions: [
      { id: 'v', ask: 'values' },
      { id: 'q', ask: 'q-values', initial: { answerTo: 'v' }, steps: 1 },
    ],
  }),
);

const graded = (text, options) => grade(key, readSubmission(new TextEncoder().encode(text)), options).questions;

const OWN_Q = '"q": {"a": {"left": 3.5, "right": 2}, "b": {"left": 4.5}, "c": {"left": 4}}';
const FILES = [
  '{"v": {"a": 2, "b": 2, "c": 4}}',
  '{"v": {"a": 2, "c": 2, "b": 4}}',
  '{"v": [2, 2, 4]}',
  '{"v": {"0": 2, "1": 2, "2": 4}}',
  '{"v": {"a": 2, "b": 2, "c": 4, "c": 5}}',
  '{"v": {"a": 2, "b": 2, "c": null}}',
  '{"v": {"a": 2, "b": 2, "c": NaN}}',
  '{"v": {"a": 2, "b": 2}}',
  `{"v": {"a": 2, "b": 7, "c": 4}, ${OWN_Q}}`,
  `{"v": {"a": 2, "b": 2, "c": 4}, ${OWN_Q}}`,
];

test('remembering changes no result, however alike the answers are', () => {
  for (const text of [...FILES, ...FILES.toReversed()]) expect(graded(text, { remember: true })).toEqual(graded(text));
  expect(FILES.slice(-2).map((text) => graded(text)[1].score)).toEqual([1, 0.5]);
});

test('equal answers share one result', () => {
  expect(graded(FILES[0], { remember: true })[0]).toBe(graded(FILES[0], { remember: true })[0]);
});

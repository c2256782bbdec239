import { expect, test } from 'vitest';
import { gradeAnswers } from './grading.testing.js';
import { within } from './tolerance.js';

test.each([100, -100])('the wider of abs and rel holds around %d, and not their sum', (key) => {
  const passes = (gap: number) => within(key + gap, key, { abs: 1, rel: 0.1 });
  expect([-10.5, -10, 10, 10.5].map(passes)).toEqual([false, true, true, false]);
});

test('an infinite key takes only itself', () => {
  const passes = (answer: number) => within(answer, Infinity, { abs: 1, rel: 0.1 });
  expect([Infinity, -Infinity, 1e300].map(passes)).toEqual([true, false, false]);
});

const scores = (top: object, own: object) => {
  const spec = { ...top, questions: [{ id: 'q', ask: 'given', answer: 0.5, ...own }] };
  return [0.502, 0.51, 0.511, 0.6].map((q) => gradeAnswers(spec, { q }).q.score);
};

test('two decimals allow 0.01', () => {
  expect(scores({}, { tolerance: { decimals: 2 } })).toEqual([1, 1, 0, 0]);
});

test("the assignment's tolerance holds unless the question has its own", () => {
  const top = { tolerance: { abs: 0.1 } };
  expect(scores(top, {})).toEqual([1, 1, 1, 1]);
  expect(scores(top, { tolerance: { abs: 0.005 } })).toEqual([1, 0, 0, 0]);
});

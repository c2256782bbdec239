import { expect, test } from 'vitest';
import { loaded } from '../../graders/grading.testing.js';
import { grade, keyAsSubmission, solve } from '../../graders/index.js';
import { blankOf } from '../../graders/forms/index.js';
import { choice, list, NUMBER, table } from '../../graders/shapes.js';
import { fillingOf, NONE, writtenOf } from './filling.js';
import { sampledSpecs } from '../../graders/topics/sampled.testing.js';

test("every kind's key goes through the inputs and is still right, and its blank stays blank", async () => {
  for (const spec of await sampledSpecs(4)) {
    const key = solve(loaded(spec));
    const { answers } = keyAsSubmission(key);
    for (const { question, solution } of key.questions) {
      const { shape } = solution;

      answers[question.id] = writtenOf(shape, fillingOf(shape, answers[question.id])!.filling);
      expect(writtenOf(shape, fillingOf(shape, blankOf(shape))!.filling)).toBeNull();
    }
    const results = grade(key, { answers }).questions.filter((_, i) => key.questions[i].solution.shape.form !== 'text');
    expect(results.filter(({ status }) => status !== 'correct')).toEqual([]);
  }
});

const states = { noun: 'state', list: ['a', 'b'] };

test('an answer that is written another way is read first', () => {
  expect(fillingOf(table(states), [1, '1/2'])).toEqual({ filling: ['1', '0.5'] });
  expect(fillingOf(table(states), { A: '1/3' })).toEqual({ filling: ['1/3'] });
});

test.each([
  [table(states), { a: 1, unknown: 2 }],
  [table(states), { a: [1] }],
  [choice(states), ['a', 'b']],
  [list(NUMBER, 'step', { length: 1 }), [1, 2]],
])('the inputs do not take what they cannot show (%#)', (shape, written) => {
  expect(fillingOf(shape, written)).toBeUndefined();
});

test('a list keeps the places of its items, and none is not a blank', () => {
  expect(writtenOf(list(NUMBER, 'step'), ['', '2', undefined])).toEqual([null, 2]);
  const unordered = list(NUMBER, 'root', { anyOrder: true });
  expect([['', '1e999'], [''], NONE].map((filling) => writtenOf(unordered, filling))).toEqual([['1e999'], null, []]);
});

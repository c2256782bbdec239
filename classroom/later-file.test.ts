import { expect, test } from 'vitest';
import { load } from '../graders/index.js';
import { answers, Course, HOMEWORK, WITHOUT_ESSAY } from './course.testing.js';
import { gradeClass } from './grade-class.js';

/** Grades one student's files, each in a folder of its own, oldest first. */
async function inTurn(files: string[], spec = WITHOUT_ESSAY) {
  const course = new Course(Object.fromEntries(files.map((text, i) => [`${i}/s1.json`, text])));
  const paths = files.map((_, i) => course.at(String(i)));
  const report = await gradeClass(load(spec, { file: 'hw.yaml' }), paths, { out: course.at('out') });
  return { ...report, total: course.totals().s1 };
}

test('a late essay keeps the answers before it, and the summary says so', async () => {
  const late = answers({ a: null, b: ' ', essay: 'Late.' });
  const { total, notes, pending } = await inTurn([answers({ essay: 'Early.' }), late], HOMEWORK);
  expect([total, pending.map(({ answer }) => answer)]).toEqual(['8', ['Late.']]);
  expect(notes).toEqual([expect.stringMatching(/^s1: Kept from an earlier file.*: a, b/)]);
});

test.each([
  ['a wrong answer replaces a right one', [answers(), '{"a": 9}'], '4'],
  ['so does an invalid one', [answers(), '{"A": "many"}'], '4'],
  ['the newest answer is the one kept', [answers({ a: 9 }), '{"A": 0.705}', '{"a": null, "b": 0.25}'], '8'],
  ['a broken file in between is passed over', [answers(), '{', '{"b": 0.25}'], '8'],
  ['a broken latest file needs a person', [answers(), '{'], 'unreadable'],
  ["another assignment's answers are not kept", [answers({}, { assignment: 'Other' }), '{"b": 0.25}'], '4'],
])('%s', async (_, files, total) => {
  expect((await inTurn(files)).total).toBe(total);
});

test('staff are told of blanks that a broken earlier file may have filled', async () => {
  const { notes } = await inTurn(['{"a": 0.705', '{"b": 0.25}']);
  expect(notes).toEqual([expect.stringMatching(/leaves a blank, and an earlier one is not used: s1.json/)]);
});

test("a platform's earlier attempt counts likewise", async () => {
  const attempt = (day: number) => `in/Homework 3_s1_attempt_2026-03-0${day}-10-00-00_answers.json`;
  const course = new Course({ [attempt(1)]: answers({ b: 9 }), [attempt(2)]: '{"b": 0.25}' }, WITHOUT_ESSAY);
  await course.grade();
  expect(course.totals()).toEqual({ s1: '8' });
});

import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load, solve } from '../graders/index.js';
import { answers, Course, WITHOUT_ESSAY } from './course.testing.js';

const ROSTER = { 'roster.csv': 'id,group\ns1,red\ns2,red' };

test.each([
  ['', 'missing', [expect.stringContaining('add "groups: true"')]],
  ['groups: false', 'missing', []],
  ['groups: true', '8', ['2 grades are shared, in 1 group']],
])('with the line "%s", a partner with no file has %s', async (line, s2, notes) => {
  const course = new Course({ ...ROSTER, 'in/s1.json': answers() }, WITHOUT_ESSAY + line);
  expect((await course.grade()).notes).toEqual(notes);
  expect(course.totals()).toEqual({ s1: '8', s2 });
});

test("a file under a group's name is not shared unasked", async () => {
  const course = new Course({ ...ROSTER, 'in/red.json': answers() }, WITHOUT_ESSAY);
  const { attention } = await course.grade();
  expect(attention).toContainEqual({ kind: 'off-roster', who: 'red', why: expect.stringContaining('groups: true') });
  expect(course.totals()).toMatchObject({ s1: 'missing', s2: 'missing' });
});

test.each(['s1', 'red'])("%s.json with its group's variant stops the run until the line is added", async (name) => {
  const spec = `
seed: a secret for this test only
params: {n: {integer: [1000, 999999]}}
questions: [{id: a, ask: given, prompt: "Halve {{n}}.", answer: n / 2}]
`;
  const { variant, questions } = solve(load(spec, { file: 'hw.yaml' }), 'red');
  const file = JSON.stringify({ variant, answers: { a: questions[0].solution.value } });
  const course = new Course({ ...ROSTER, [`in/${name}.json`]: file }, spec);
  await expect(course.grade()).rejects.toThrow(/the group "red".*"groups: true"/);
  expect(existsSync(course.at('out'))).toBe(false);
  course.spec += 'groups: true';
  await course.grade();
  expect(course.totals()).toEqual({ s1: '1', s2: '1' });
});

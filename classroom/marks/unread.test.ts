import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { answers, Course, HOMEWORK, WITHOUT_ESSAY } from '../course.testing.js';
import type { Files } from '../files.testing.js';

const PENALTY = 'student,question,score\ns1,total,-1\n';

/** The report of a second run, after `files` were put in the output folder. */
async function regraded(files: Files, others: Files = {}, spec = WITHOUT_ESSAY) {
  const course = new Course({ 'in/s1.json': answers(), ...others }, spec);
  await course.grade();
  course.write(Object.fromEntries(Object.entries(files).map(([path, data]) => [`out/${path}`, data])));
  return { course, ...(await course.grade()) };
}

describe('a file that is not read', () => {
  test.each([
    ['staff/ta2-marks.csv', PENALTY],
    ['staff/Copy of marks.csv', PENALTY],
    ['staff/marks.csv.txt', PENALTY],
    ['staff/second/marks.csv', PENALTY],
    ['staff/penalties.tsv', PENALTY.replaceAll(',', '\t')],
    ['staff/marks.xlsx', 'PK\x03\x04'],
    ['staff/Book1.ods', 'PK\x03\x04'],
    ['marks.csv', PENALTY],
  ])('needs a person if it may hold marks: %s', async (who, data) => {
    const { attention, course } = await regraded({ [who]: data });
    expect(attention).toEqual([{ kind: 'unread-marks', who, why: expect.stringContaining('staff/marks-NAME.csv') }]);
    expect(course.totals()).toEqual({ s1: '8' });
  });

  test("is otherwise noted, unless it is a program's own", async () => {
    const { attention, notes } = await regraded({
      'staff/todo.txt': 'Ask.',
      'markov.yaml': '',
      'staff/~$marks.xlsx': '',
    });
    expect([attention, notes]).toEqual([[], ['not read, in the output folder: markov.yaml, staff/todo.txt']]);
  });
});

test('an edit to grades.csv is set aside and told', async () => {
  const edited = 'student,a,b,total,status\ns1,4,4,7,graded\n';
  const { attention, course } = await regraded({ 'staff/grades.csv': edited });
  expect(attention).toMatchObject([{ who: 'staff/grades.csv', why: expect.stringContaining('grades-edited.csv') }]);
  expect([course.read('out/staff/grades-edited.csv'), course.totals()]).toEqual([edited, { s1: '8' }]);
});

describe('a marks file', () => {
  test('may head its comments "Feedback", and write a score with an exponent', async () => {
    const { attention, course } = await regraded({
      'staff/marks-a.csv': 'student;question;score;Feedback;Private notes\ns1;a;5E-01;A zebra.;Hush\ns1;b;2,5e0;;',
    });
    expect([attention, course.totals()]).toEqual([[], { s1: '3' }]);
    expect(course.read('out/students/s1.txt')).toContain('A zebra.');
    expect(course.read('out/students/s1.txt')).not.toContain('Hush');
  });

  test.each(['remarks', 'score', ''])('with another filled column, "%s", needs a person', async (heading) => {
    const { attention } = await regraded({ 'staff/marks-a.csv': `student,question,score,${heading}\ns1,a,1,2` });
    expect(attention).toMatchObject([{ who: 'marks-a.csv:2:4', why: expect.stringContaining(`"${heading}"`) }]);
  });

  test('may keep a row for a student who has left, run after run', async () => {
    const { course } = await regraded({ 'staff/marks-a.csv': PENALTY }, { 'in/s2.json': answers() });
    rmSync(course.at('in/s1.json'));
    await course.grade();
    expect(await course.grade()).toMatchObject({ attention: [], notes: [expect.stringContaining('s1 is not in')] });
  });

  test('is read again though an essay holds half an emoji', async () => {
    const { course, pendingCount } = await regraded({}, { 'in/s1.json': answers({ essay: 'Half \ud83d.' }) }, HOMEWORK);
    expect(pendingCount).toBe(1);
    course.write({ 'out/staff/marks.csv': course.read('out/staff/marks.csv').replace('Half', 'Half \ufffd') });
    course.fill('s1', 'essay', '2,');
    expect((await course.grade()).attention).toEqual([]);
  });
});

test('a 0 for no work leaves the gradebook when work arrives, and a penalty stays', async () => {
  const marks = { 'staff/marks-a.csv': `${PENALTY}s2,total,0` };
  const { course } = await regraded(marks, { 'roster.csv': 'id\ns1\ns2' });
  expect(course.read('out/staff/gradebook.csv')).toBe('id,Homework 3\ns1,7\ns2,0\n');
  course.write({ 'in/s1.json': answers({ b: 9 }), 'in/s2.json': answers() });
  await course.grade();
  expect(course.read('out/staff/gradebook.csv')).toBe('id,Homework 3\ns1,3\n');
  course.write({ 'out/staff/marks-a.csv': PENALTY });
  await course.grade();
  expect(course.read('out/staff/gradebook.csv')).toBe('id,Homework 3\ns1,3\ns2,8\n');
});

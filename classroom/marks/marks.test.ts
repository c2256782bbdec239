import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { answers, Course, HOMEWORK, WITHOUT_ESSAY } from '../course.testing.js';

const MARKS = 'out/staff/marks.csv';
const HEADER = 'student,question,score,comment\n';

async function graded(files: Record<string, string> = {}, spec = HOMEWORK) {
  const course = new Course({ 'in/s1.json': answers({ essay: 'Because.' }), ...files }, spec);
  await course.grade();
  return course;
}

const reasons = async (course: Course) => (await course.grade()).attention.map(({ who, why }) => `${who} ${why}`);

describe('the marks sheet', () => {
  test('gains rows, and keeps every typed row as it is', async () => {
    const course = await graded({ 'in/s2.json': answers({ essay: 'Gone soon.' }) });
    course.fill('s1', 'essay', '1.50,"Good, but\nshort"');
    course.mark('left,a,1,Dropped the course');
    const typed = course.read(MARKS).replace(/^s2.*\n/m, '');
    rmSync(course.at('in/s2.json'));
    course.write({ 'in/s3.json': answers({ essay: 'New.' }) });
    const { attention } = await course.grade();
    expect(course.read(MARKS).split(/^s3,essay,,,2,New\.,ref.*\n/m)).toEqual([typed, '']);
    expect(course.totals()).toEqual({ s1: '9.5', s3: '8' });
    expect(course.read('out/students/s1.txt')).toContain('Good, but\\nshort');
    expect(attention.at(-1)).toMatchObject({
      who: 'marks.csv:5',
      why: expect.stringMatching(/^left is not in the class/),
    });
  });

  test('is read as Excel saves it, with ids turned into numbers and dates', async () => {
    const ids = ['00123', '123', '1e5', '123456789012'];
    const spec = HOMEWORK.replace('id: a', 'id: 17.1')
      .replace(
        'id: b, ask: given, prompt: Another., answer: 0.25',
        'id: 3-1, ask: manual, prompt: How?, rubric: A way.',
      )
      .replace('id: essay', 'id: 17.10');
    const course = new Course(
      Object.fromEntries(ids.map((id) => [`in/${id}.json`, '{"17.1": 0.705, "17.10": "x", "3-1": "y"}'])),
      spec,
    );
    await course.grade();
    const rows = course
      .read(MARKS)
      .trim()
      .split('\n')
      .slice(1)
      .map((line, i) => {
        const [, question, , , ...rest] = line.split(',');
        const student = ['123', '123', '1,23457E+11', '1,00E+05'][i >> 1];
        return [student, ...(question === '3-1' ? ['01-Mar', `${i >> 1}`] : ['17,1', '0,5']), '', ...rest].join(';');
      });
    const sheet = ['Marks;;', ';;', 'student;question;score;comment;points;answer;ref', ...rows, ';;;', ''].join(
      '\r\n',
    );
    course.write({ [MARKS]: sheet });
    expect(await reasons(course)).toEqual([]);
    expect(course.totals()).toEqual({ '00123': '4.5', 123: '5.5', 123456789012: '6.5', '1e5': '7.5' });
    expect(course.read(MARKS)).toBe(sheet);
  });

  test('reports all its faults by line', async () => {
    const course = await graded({ 'in/007.json': answers(), 'in/07.json': answers() });
    const rows = [
      's1,c,1',
      's1,a,4.5',
      's1,a,good',
      's1,a,-1',
      '7,a,1',
      's1,total,11',
      's1,total,90%',
      ',a,1',
      's1,a,1,5',
    ];
    course.write({ 'out/staff/marks-ta.csv': HEADER + rows.join('\n') });
    const message = await course.grade().catch((error: Error) => error.message);
    expect(String(message).split('\n')).toEqual(
      [
        /2:2: unknown question "c"/,
        /3:3: .* above the 4 points/,
        /4:3: .* not a number/,
        /5:3: .* negative/,
        /6:1: "7" could be 007 or 07/,
        /7:3: .* above the 10/,
        /8:3: .* percentage/,
        /9:1: .* no student/,
        /10:3: a comma seems to split/,
      ].map((fault) => expect.stringMatching(fault)),
    );
  });
});

describe('marks', () => {
  test('from several files count, unless they disagree', async () => {
    const course = await graded({ 'roster.csv': 'id\ns1' });
    course.write({
      'out/staff/marks-a.csv': `${HEADER}s1,essay,2,`,
      'out/staff/marks-b.csv': `${HEADER}s1,essay,2.0,`,
    });
    expect(await reasons(course)).toEqual([]);
    expect(course.read(MARKS)).not.toContain('s1');
    course.write({ 'out/staff/marks-b.csv': `${HEADER}s1,essay,1,` });
    expect(await reasons(course)).toContain(
      's1 the marks for essay disagree: 2 (marks-a.csv:2), 1 (marks-b.csv:2); mark it again on the dashboard, or make those rows agree',
    );
    expect(course.read('out/staff/gradebook.csv')).not.toContain('s1');
  });

  test('for the total give penalties, excusals and zeros', async () => {
    const files = {
      'roster.csv': 'id\ns1\ns2\ns3\ns4\ns5\ns6\ns7',
      'in/s2.json': answers(),
      'in/s5.json': '{}',
      'in/s6.json': '?',
    };
    const course = await graded(files, WITHOUT_ESSAY);
    course.mark(
      's1,total,-10%',
      's2,total,-9',
      's3,total,EX',
      's4,total,0',
      's5,total,0',
      's6,a,4',
      's6,b,1',
      's7,total,-1',
    );
    expect(await reasons(course)).toEqual(['s7 no file was handed in']);
    expect(course.read('out/staff/gradebook.csv')).toBe('id,Homework 3\ns1,7.2\ns2,0\ns3,EX\ns4,0\ns5,0\ns6,5\n');
    expect(course.read('out/staff/grades.csv')).toContain('s3,,,,excused\ns4,,,0,graded\n');
  });

  test('set the status that the student sees', async () => {
    const course = await graded();
    course.mark('s1,a,0', 's1,b,4', 's1,essay,1');
    await course.grade();
    const { questions } = JSON.parse(course.read('out/students/s1.txt'));
    expect(questions.map(({ status }) => status)).toEqual(['incorrect', 'correct', 'partial']);
  });

  test('take a percentage from what was earned, not from the most that could be', async () => {
    const course = await graded({ 'in/s1.json': answers({ b: 9 }) }, WITHOUT_ESSAY);
    course.mark('s1,total,-25%');
    await course.grade();
    expect(course.totals()).toEqual({ s1: '3' });
  });

  test('give an unreadable file no total until every question has one', async () => {
    const course = await graded({ 'in/s1.json': '?' }, WITHOUT_ESSAY);
    course.mark('s1,a,4');
    await course.grade();
    expect(course.totals()).toEqual({ s1: 'unreadable' });
  });

  test.each([
    ['1/3', '0.33', '0.67'],
    ['2/3', '0.67', '1.33'],
    ['2/3', '0.669', '1.33'],
  ])('for %s of a point that are typed as %s earn just that', async (points, typed, total) => {
    const course = await graded({}, WITHOUT_ESSAY.replaceAll('points: 4', `points: ${points}`));
    course.mark(`s1,a,${typed}`, `s1,b,${typed}`);
    await course.grade();
    expect(course.totals()).toEqual({ s1: total });
  });

  test('hold for partners, but for an excusal', async () => {
    const course = await graded({ 'roster.csv': 'id,group\ns1,red\ns2,red\ns3,red' }, `${HOMEWORK}groups: true`);
    expect(course.read(MARKS).match(/^s\d/gm)).toEqual(['s1']);
    course.mark('s2,essay,2', 's1,total,-1', 's3,total,ex');
    await course.grade();
    expect(course.totals()).toEqual({ s1: '9', s2: '9', s3: 'excused' });
  });
});

describe('the TA is told, until they edit the row,', () => {
  test.each([
    ['the essay', { 'in/s1.json': answers({ essay: 'Rewritten.' }) }],
    ['a file beside it', { 'in/s1.pdf': 'new' }],
  ])('if %s changes after it was marked', async (_, change) => {
    const course = await graded();
    course.fill('s1', 'essay', '2,');
    course.write(change);
    const told = [expect.stringMatching(/s1 essay: the answer has changed .*marks.csv:2/)];
    expect(await reasons(course)).toEqual(told);
    expect(await reasons(course)).toEqual(told);
    expect(course.totals()).toEqual({ s1: '10' });
    course.write({ [MARKS]: course.read(MARKS).replace('essay,2,', 'essay,2,Read again') });
    expect(await reasons(course)).toEqual([]);
  });

  test.each([0, 1])('if a new key changes an overridden score, %i runs later', async (runs) => {
    const course = await graded({}, WITHOUT_ESSAY);
    course.mark('s1,b,3', 's1,a,3', 's1,total,-1');
    if (runs) expect(await reasons(course)).toEqual([]);
    course.spec = course.spec.replace('0.25', '0.5');
    expect(await reasons(course)).toEqual([expect.stringMatching(/b: the automatic score has changed from 4 to 0/)]);
  });

  test('if work arrives after a 0 for none', async () => {
    const course = await graded({ 'roster.csv': 'id\ns1\ns2' }, WITHOUT_ESSAY);
    course.mark('s2,total,0');
    await course.grade();
    course.write({ 'in/s2.json': answers() });
    expect(await reasons(course)).toEqual([expect.stringMatching(/s2 total: the work has changed/)]);
  });

  test('but not if the answer changed before it was marked', async () => {
    const course = await graded();
    course.write({ 'in/s1.json': answers({ essay: 'Rewritten.' }) });
    await course.grade();
    course.fill('s1', 'essay', '2,');
    expect(await reasons(course)).toEqual([]);
  });
});

test('a blank file beside a PDF is not confirmed by the mark for its essay, or by a penalty', async () => {
  const course = new Course({
    'roster.csv': 'id\ns1',
    'in/s1/answers.json': '{"answers": {}}',
    'in/s1/essay.pdf': '%PDF',
  });
  const kinds = async () => (await course.grade()).attention.map(({ kind }) => kind);
  expect(await kinds()).toEqual(['pending', 'blank']);
  course.fill('s1', 'essay', '2,');
  course.mark('s1,total,-10%,Late');
  expect(await kinds()).toEqual(['blank']);
  expect(course.read('out/staff/gradebook.csv')).not.toContain('s1');
  course.mark('s1,a,0,Left blank');
  expect(await kinds()).toEqual([]);
  expect(course.read('out/staff/gradebook.csv')).toContain('s1,1.8');
});

test('a PDF alone needs only its marks where every question is manual', async () => {
  const course = new Course({ 'in/s1/essay.pdf': '%PDF' }, 'questions: [{id: essay, ask: manual, rubric: A reason.}]');
  expect((await course.grade()).attention.map(({ kind }) => kind)).toEqual(['pending']);
  course.fill('s1', 'essay', '1,');
  expect(await reasons(course)).toEqual([]);
});

test("one assignment's marks never count for the next, though both are graded into one folder", async () => {
  const course = await graded();
  course.mark('s1,total,EX,Ill');
  course.spec = HOMEWORK.replace('Homework 3', 'Homework 4');
  await expect(course.grade()).rejects.toThrow(/has the marks for "Homework 3".*another --out/);
  expect(course.totals()).toEqual({ s1: '8' });
  course.spec += 'id: Homework 3';
  await course.grade();
  expect(course.totals()).toEqual({ s1: 'excused' });
});

import { existsSync, readdirSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { load, solve } from '../graders/index.js';
import { answers, Course, WITHOUT_ESSAY } from './course.testing.js';
import { contentsOf, zipOf } from './files.testing.js';

const concerns = ({ attention }: { attention: { who: string; kind: string }[] }) =>
  attention.map(({ who, kind }) => `${who} ${kind}`);

describe('a class', () => {
  test('gives no one 0 for a file that could not be graded', async () => {
    const course = new Course(
      {
        'roster.csv': 'id\nblank\nbroken\nborrowed\ncopies\nnone\npdf\ntemplate\ntwo',
        'in/blank.json': '{"answers": {"last week": 1}}',
        'in/broken.json': '{"answers": {"a": ',
        'in/borrowed.json': answers({}, { student: 'two' }),
        'in/copies/answers.json': answers(),
        'in/copies/answers (1).json': '{"b": "1/4", "a": 0.705}',
        'in/copies/data.json': '[1, 2]',
        'in/pdf/work.pdf': '%PDF',
        'in/stranger.json': answers({ b: 1 }, { student: 'someone' }),
        'in/template/answers.json': '{"answers": {"a": null}}',
        'in/template/mine.json': answers(),
        'in/two/answers.json': answers(),
        'in/two/final.json': answers({ a: 1 }),
      },
      WITHOUT_ESSAY,
    );
    const report = await course.grade();
    expect(course.totals()).toEqual({
      blank: '0',
      borrowed: 'conflict',
      broken: 'unreadable',
      copies: '8',
      none: 'missing',
      pdf: 'unreadable',
      stranger: '4',
      template: '8',
      two: 'conflict',
    });
    expect(concerns(report)).toEqual([
      'blank blank',
      'borrowed conflict',
      'broken unreadable',
      'none missing',
      'pdf unreadable',
      'stranger off-roster',
      'two conflict',
    ]);
    expect(course.read('out/staff/gradebook.csv')).toBe('id,Homework 3\ncopies,8\ntemplate,8\n');
  });

  test('keeps formulas out of sheets, and pages out of links', async () => {
    const course = new Course({
      'in/=1+1/answers.json': answers({ essay: `=cmd()\n${'long '.repeat(2000)}` }),
      'in/=1+1/page.html': '<script>',
      'in/=1+1/my essay.pdf': '%PDF',
    });
    const [{ files }] = (await course.grade()).pending;
    expect(course.read('out/staff/grades.csv')).toContain("\n'=1+1,4,4,,8,graded");
    expect(course.read('out/staff/marks.csv')).toContain("\n'=1+1,essay,,,2,'=cmd() long");
    expect(files.map(({ href }) => href.slice(-4))).toEqual(['.txt', '.pdf', '.txt']);
    expect(course.read(`out/staff/${decodeURIComponent(files[1].href)}`)).toBe('%PDF');
    course.fill("'=1+1", 'essay', '2,');
    await course.grade();
    expect(course.totals()).toEqual({ "'=1+1": '10' });
  });

  test('does not copy a bomb out of a zip', async () => {
    const zip = await zipOf({ 'answers.json': answers(), 'essay.pdf': '%PDF', 'bomb.pdf': Buffer.alloc(5e6) });
    const { pending, notes } = await new Course({ 'in/s1.zip': zip }).grade();
    expect(pending[0].files.map(({ name }) => name)).toEqual(['essay.pdf']);
    expect(notes).toEqual([expect.stringMatching(/bomb\.pdf is not linked.*100 times/)]);
  });

  test('has its figures, and a hint where wrong numbers are shared', async () => {
    const given = [{}, { a: 0.6183 }, { a: '0.6183', b: 0.5 }, { a: 0.6184, b: 0.5 }];
    const files = Object.fromEntries(given.map((one, i) => [`in/s${i}.json`, answers(one)]));
    const { spread, questions, hints } = await new Course(files, WITHOUT_ESSAY).grade();
    expect(spread).toMatchObject({ min: 0, median: 2, max: 8, mean: 3, histogram: [2, 0, 0, 0, 0, 1, 0, 0, 0, 1] });
    expect(questions[0].discrimination).toBeCloseTo(Math.sqrt(1 / 3));
    expect(questions[1]).toMatchObject({ mean: 2, sameWrong: [{ answer: '0.5', count: 2, students: ['s2', 's3'] }] });
    expect(hints).toEqual([{ kind: 'same-wrong-numbers', students: ['s1', 's2'], questions: ['a'] }]);
  });
});

describe('with variants', () => {
  const spec = `
seed: a secret for this test only
groups: true
params: {n: {integer: [1000, 9999]}}
questions: [{id: a, ask: given, prompt: "What is {{n}} / 7?", answer: n / 7}]`;
  const keyOf = (student: string) => solve(load(spec, { file: 'hw.yaml' }), student);
  const rightFor = (student: string) => ({ a: keyOf(student).questions[0].solution.value });

  test("partners get one variant and one grade, and another's answers draw a hint", async () => {
    const course = new Course(
      {
        'roster.csv': 'id,group\ns1,red\ns2,red\ns3,\ns4,\ns5,',
        'in/s2.json': answers(rightFor('red')),
        'in/s3.json': answers(rightFor('s3')),
        'in/s4.json': answers(rightFor('s3')),
        'in/s5.json': answers(rightFor('s3'), { variant: keyOf('s3').variant }),
      },
      spec,
    );
    const { hints } = await course.grade();
    expect(course.totals()).toEqual({ s1: '1', s2: '1', s3: '1', s4: '0', s5: 'conflict' });
    expect(hints.map(({ kind, students }) => `${kind} ${students}`)).toEqual([
      'other-variant s4,s3',
      'other-variant s5,s3',
    ]);
  });

  test("one's own variant under another assignment's name draws no hint", async () => {
    const course = new Course({ 'in/s1.json': answers({}, { assignment: 'old', variant: keyOf('s1').variant }) }, spec);
    expect((await course.grade()).hints).toEqual([]);
    expect(course.totals()).toEqual({ s1: 'conflict' });
  });

  test('someone who is not on the roster is graded only if the file names the variant of their id', async () => {
    const course = new Course(
      {
        'roster.csv': 'id\ns1',
        'in/s01.json': answers(rightFor('s1')),
        'in/s9.json': answers(rightFor('s9'), { variant: keyOf('s9').variant }),
      },
      spec,
    );
    await course.grade();
    expect(course.totals()).toEqual({ s01: 'conflict', s1: 'missing', s9: '1' });
  });
});

describe('grading again', () => {
  const files = { 'in/s1.json': answers(), 'in/s2.json': answers({ b: 0.5 }) };

  test('gives the same bytes', async () => {
    const course = new Course(files);
    await course.grade();
    const first = contentsOf(course.at('out'));
    expect((await course.grade()).changes).toEqual({ changed: [], added: [], gone: [] });
    expect(contentsOf(course.at('out'))).toEqual(first);
  });

  test('reports changes, removes stale feedback, and touches no other file', async () => {
    const course = new Course(
      { ...files, 'out/students/keep.txt': 'mine', 'out/staff/notes.txt': 'mine' },
      WITHOUT_ESSAY,
    );
    await course.grade();
    rmSync(course.at('in/s1.json'));
    course.write({ 'in/s3.json': answers() });
    course.spec = course.spec.replace('0.25', '0.5');
    expect((await course.grade()).changes).toEqual({
      changed: [{ student: 's2', before: '4', after: '8', questions: [{ id: 'b', before: 0, after: 4 }] }],
      added: ['s3'],
      gone: ['s1'],
    });
    expect(readdirSync(course.at('out/students'))).toEqual(['keep.txt', 's2.txt', 's3.txt']);
    await course.grade({ feedback: undefined });
    expect(readdirSync(course.at('out/students'))).toEqual(['keep.txt']);
    expect(course.read('out/staff/notes.txt')).toBe('mine');
  });

  test('never grades its own output', async () => {
    const course = new Course({ ...files, 'in/s1.pdf': '' });
    for (const out of ['in/out', 'in/out', 'in', 'in']) {
      expect((await course.grade({ out: course.at(out) })).counts).toMatchObject({ graded: 2, unreadable: 0 });
    }
  });

  test('never writes among the submissions', async () => {
    const course = new Course({ 'in/students/s1.json': answers() });
    await expect(course.grade({ out: course.at('in') })).rejects.toThrow(/choose another --out/);
  });

  test('stops at a file that is in the way', async () => {
    const course = new Course({ ...files, 'out/staff/grades.csv': 'mine' });
    await expect(course.grade()).rejects.toThrow(/grades.csv: Bellmark did not write this file/);
    expect(contentsOf(course.at('out'))).toEqual({ 'staff/grades.csv': 'mine' });
  });

  test('leaves the folder as it was if the run fails', async () => {
    const course = new Course(files);
    const failing = {
      staffFiles: (): never => {
        throw new Error('the disk is full');
      },
    };
    await expect(course.grade(failing)).rejects.toThrow('full');
    expect(existsSync(course.at('out'))).toBe(false);
    await course.grade();
    const first = contentsOf(course.at('out'));
    course.write({ 'in/s1.json': answers({ a: 0 }) });
    await expect(course.grade(failing)).rejects.toThrow('full');
    expect(contentsOf(course.at('out'))).toEqual(first);
  });
});

describe("a Moodle team's number", () => {
  const worksheet = (heading: string) =>
    `Identifier,Full name,${heading},Grade,Last modified (grade)
Participant 11,Student A,Team_1/a,,-
Participant 12,Student B,Team_1/a,,-
Participant 13,Student C,Team 2,,-`;
  const courseWith = (heading: string) =>
    new Course(
      { 'roster.csv': worksheet(heading), 'in/Team 1a_13_assignsubmission_file/a.json': answers() },
      WITHOUT_ESSAY,
    );

  test.each([
    ['Group', { 11: '8', 12: '8', 13: 'missing' }],
    ['Gruppe', { 11: '8', 12: '8', 13: 'missing' }],
  ])("is never taken for a participant's, with a column called %s", async (heading, totals) => {
    const course = courseWith(heading);
    expect((await course.grade()).feedbackZip).toBe(false);
    expect(course.totals()).toEqual(totals);
  });
});

test("Moodle's blind marking is matched in another language", async () => {
  const roster = 'Identificador,Estado,Calificación,Última modificación (calificación)\nParticipante11,Enviado,,-';
  const files = { 'roster.csv': roster, 'in/Participante_11_assignsubmission_file/a.json': answers() };
  const course = new Course(files, WITHOUT_ESSAY);
  expect((await course.grade()).gradebook?.students).toBe(1);
});

import { describe, expect, test } from 'vitest';
import { replyIn } from '../../reports/text/reply.js';
import { readReturned } from '../../graders/kit/returned.js';
import { readSubmission } from '../../graders/index.js';
import { listClass } from '../class-list.js';
import type { Feedback } from '../class-run.js';
import { answers, Course, HOMEWORK, WITHOUT_ESSAY } from '../course.testing.js';
import { folderWith, zipOf } from '../files.testing.js';
import { listFiles } from '../files/list.js';

const feedback: Feedback = {
  extension: 'html',
  graded: (student) => `<p>${student}</p>`,
  ungraded: (_, why) => `<p>${why}</p>`,
  loadReplier: async () => (form, outcome) => replyIn(form, 'Homework 3', outcome),
};

async function sentBack(course: Course): Promise<Record<string, Buffer>> {
  const { files } = await listFiles(course.at('out/staff/feedback.zip'));
  return Object.fromEntries(files.map((file) => [file.path, file.read(Infinity)]));
}

const idsIn = async (...names: string[]) => {
  const { students } = await listClass([folderWith(Object.fromEntries(names.map((name) => [name, '{}'])))]);
  return students.map(({ id }) => id);
};

describe('Canvas', () => {
  test("feedback opens under the name of the student's own upload", async () => {
    const course = new Course({
      'in/a_1001_5001_answers.json': answers({ b: 3, essay: 'So.' }),
      'in/a_1001_5002_essay.pdf': '%PDF',
      'in/b_1002_5003_essay.pdf': '%PDF',
      'in/c_1003_5004_work.zip': await zipOf({ 'answers.json': answers() }),
      'in/d_1004_5005_scan.png': 'x',
      'in/e_1005_5006_notes.txt': 'x',
    });
    const { notes } = await course.grade({ feedback });
    const sent = await sentBack(course);
    expect(Object.keys(sent)).toEqual([
      'a_1001_5001_feedback.json',
      'b_1002_5003_feedback.pdf',
      'c_1003_5004_feedback.zip/feedback.html',
      'e_1005_5006_feedback.txt',
    ]);
    const { returned, rest } = readReturned(sent['a_1001_5001_feedback.json'])!;
    expect(returned.questions.map(({ score }) => score)).toEqual(['4 / 4', '0 / 4', '– / 2']);
    expect(readSubmission(rest!).answers).toEqual({ a: 0.705, b: 3, essay: 'So.' });
    const pdf = sent['b_1002_5003_feedback.pdf'].toString('latin1');
    expect(pdf).toMatch(/^%PDF-[^]*No score: no answers file \\\(\.json\\\)/);
    expect(pdf.slice(Number(/startxref\n(\d+)/.exec(pdf)![1]))).toMatch(/^xref/);
    expect(notes).toContainEqual(expect.stringContaining('feedback.zip leaves out 1004'));
  });

  test('partners who are graded singly share an attachment', async () => {
    expect(await idsIn('a_1001_5001_answers.json', 'b_1002_5001_answers.json')).toEqual(['1001', '1002']);
  });

  test.each([
    ['hw_3_2026_s001', 'hw_3_2026_s002'],
    ['s001_3_2026_answers', 's002_3_2026_answers'],
  ])('does not claim %s', async (...stems) => {
    expect(await idsIn(...stems.map((stem) => `${stem}.json`))).toEqual(stems);
  });

  test("a group's number is not a user id, in the download or in the feedback", async () => {
    const course = new Course({
      'in/pair_1_1001_5001_answers.json-1.txt': answers(),
      'in/pair_2026_1002_5002_answers.json': answers(),
      'in/c_1003_5003_1001_answers.json': answers(),
      'roster.csv': 'Student,ID,Section\nA,1001,\nB,1002,\nC,1003,',
    });
    await course.grade({ feedback });
    expect(course.totals()).toEqual({ 1001: '8', 1002: '8', 1003: '8' });
    expect(Object.keys(await sentBack(course)).map((name) => name.match(/(?<=_)\d+(?=_)/g))).toEqual(
      expect.arrayContaining([
        ['1001', '5001'],
        ['1002', '5002'],
        ['1003', '5003'],
      ]),
    );
    expect(await idsIn('pair_1_1001_5001_a.json', 'pair_2_1002_text.html')).toEqual(['1001', '1002']);
  });

  test("a group set's export is a roster, and gives a gradebook that imports", async () => {
    const roster = `name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id
A,1001,007,a,S1,Team 1,7,\nB,1002,008,b,S1,Team 1,7,`;
    const course = new Course({ 'in/team1_1002_5001_answers.json': answers(), 'roster.csv': roster }, WITHOUT_ESSAY);
    await course.grade();
    expect(course.read('out/staff/gradebook.csv')).toBe(
      'Student,ID,SIS User ID,SIS Login ID,Section,Homework 3\n    Points Possible,,,,,8\nA,1001,007,a,S1,8\nB,1002,008,b,S1,8\n',
    );
  });
});

describe('Moodle', () => {
  const WORK = { 'in/Student A_11_assignsubmission_file/answers.json': answers({ essay: 'So.' }) };
  /** The headings say nothing, as in a language that no one here reads. */
  const worksheet = (...rows: string[]) =>
    [
      [
        ...rows[0]
          .replace(/"[^"]*"/g, '')
          .split(',')
          .keys(),
      ]
        .map((i) => 'ж'.repeat(i + 1))
        .join(),
      ...rows,
    ].join('\n');

  test.each([
    ['plain', 'Жж11,Student A,a@example.edu,ж,?,8.00,ж,-,-'],
    ['with an id number and a workflow', 'Жж 11,Student A,9001,a@example.edu,,ж,Marker,?,"8,00",ж,ж,5 ж 2026,ж,-,'],
    ['with no decimals', 'Жж11,Student A,ж,?,8,ж,-,-'],
  ])('a worksheet is read by position: %s', async (_, row) => {
    for (const before of ['', '3']) {
      const course = new Course({ ...WORK, 'roster.csv': worksheet(row.replace('?', before)) }, WITHOUT_ESSAY);
      expect((await course.grade()).attention).toEqual([]);
      expect(course.read('out/staff/gradebook.csv').split('\n')[1]).toBe(row.replace('?', '8'));
    }
  });

  test.each([
    ['100.00', /out of 100/],
    ['"Poor\nGood"', /scale/],
  ])('a maximum of %j needs a person', async (maximum, why) => {
    const course = new Course(
      { ...WORK, 'roster.csv': worksheet(`Жж11,Student A,ж,,${maximum},ж,-,-`) },
      WITHOUT_ESSAY,
    );
    expect((await course.grade()).attention).toMatchObject([{ kind: 'gradebook', why: expect.stringMatching(why) }]);
  });

  test('a worksheet whose columns were moved is named as the cause', async () => {
    const course = new Course({ ...WORK, 'roster.csv': 'Ж,ID,Жж\n8.00,Жж11,-' }, WITHOUT_ESSAY);
    const { attention } = await course.grade();
    expect(attention.find(({ kind }) => kind === 'off-roster')?.why).toMatch(
      /has Жж11; .* columns or cells were changed/,
    );
  });

  test('a bonus is capped, and the summary says so', async () => {
    const spec = HOMEWORK.replace(/ {2}- \{id: essay.*/, '').replace('0.25, points: 4', '0.25, points: 4, bonus: true');
    const course = new Course({ ...WORK, 'roster.csv': worksheet('Жж11,Student A,ж,,4.00,ж,-,-') }, spec);
    expect((await course.grade()).notes).toContainEqual(expect.stringContaining('caps 11 at 4'));
    expect(course.read('out/staff/gradebook.csv')).toContain(',4,4.00,');
    expect(course.totals()).toEqual({ 11: '8' });
  });

  test('a regraded row keeps its date, which an import compares with its own', async () => {
    const row = 'Жж11,Student A,ж,?,8.00,ж,-,"5 ж 2026, 21:07"';
    const course = new Course({ ...WORK, 'roster.csv': worksheet(row.replace('?', '3.00')) }, WITHOUT_ESSAY);
    const { notes } = await course.grade();
    expect(course.read('out/staff/gradebook.csv')).toContain(row.replace('?', '8'));
    expect(notes).toContainEqual(expect.stringContaining('Allow updating records'));
  });

  test("a team gets feedback, unless its number is another student's", async () => {
    const course = new Course(
      {
        'in/Red_7_assignsubmission_file/answers.json': answers(),
        'in/Blue_11_assignsubmission_file/answers.json': answers({ a: 0 }),
        'roster.csv': worksheet(...['11,A,ж,Red', '12,B,ж,Red', '13,C,ж,Blue'].map((who) => `Жж${who},,8.00,ж,-,-`)),
      },
      WITHOUT_ESSAY,
    );
    const { notes } = await course.grade({ feedback });
    expect(course.totals()).toEqual({ 11: '8', 12: '8', 13: '4' });
    expect(Object.keys(await sentBack(course))).toEqual(['Red_7_assignsubmission_file_/feedback.html']);
    expect(notes).toContainEqual(expect.stringContaining('feedback.zip leaves out 13'));
  });

  test.each([
    ['First name,Last name,Email address', 'Assignment: HW 2 (Real),Assignment: HW 3 (Real),Course total (Real),Time'],
    ['Ж,Жж,Жжж', 'Ж: HW 2 (ж),Ж: HW 3 (ж),Ж (ж),Жжжж'],
  ])("the gradebook's export is a roster: %s", async (who, grades) => {
    const roster = `${who},${grades}\nStudent,A,a@example.edu,7.00,-,7.00,1772744864`;
    const course = new Course({ ...WORK, 'roster.csv': roster }, WITHOUT_ESSAY);
    await course.grade();
    expect(course.read('out/staff/gradebook.csv')).toBe(`${who},${grades.split(',')[1]}\nStudent,A,a@example.edu,8\n`);
  });
});

describe("Gradescope's export", () => {
  const idsFor = async (metadata: string) => {
    const folder = folderWith({ 'submission_metadata.yml': metadata, 'submission_1/a.json': '{}' });
    return (await listClass([folder])).students.map(({ id }) => id);
  };

  test('is read without parsing any results', async () => {
    const metadata = `submission_1:
  :results:
    output: 'A quotation

'
    unparsable: *nowhere
  :submitters:
  - :sid: '007'
  :history:
  - :submitters:
    - :sid: 'earlier'
submission_2:
  :submitters:
  - :sid: '8'
  :score: 1
`;
    expect(await idsFor(metadata)).toEqual(['007', '8']);
  });

  test('is read whole if an alias leads into them', async () => {
    expect(await idsFor("submission_1:\n  :history:\n  - &1\n    :sid: '007'\n  :submitters:\n  - *1\n")).toEqual([
      '007',
    ]);
  });
});

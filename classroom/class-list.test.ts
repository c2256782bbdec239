import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listClass } from './class-list.js';
import { fileWith, folderWith, zipOf, type Files } from './files.testing.js';
import { platforms } from './platforms/index.js';
import { claimPlain } from './platforms/plain.js';
import { readRoster } from './roster/roster.js';

const list = (folders: Files[], roster?: string) =>
  listClass(
    folders.map(folderWith),
    roster === undefined ? undefined : readRoster(fileWith('roster.csv', roster), { groups: true }),
  );

/** By student, the texts of the files that may hold their answers. */
async function answersIn(files: Files | Files[], roster?: string) {
  const { students } = await list([files].flat(), roster);
  return Object.fromEntries(
    students.map(({ id, candidates }) => [id, candidates.map(({ file }) => file.read(999)).join()]),
  );
}

describe('a plain folder', () => {
  test.each([
    ['s001.json', 's002.JSON'],
    ['s001/answers (1).json', 's002/ANSWERS.JSON'],
    ['s001/answers.json.txt', 's002/hw3/src/out.json'],
    ['s001/answers.txt', 's002.txt'],
    ['s001/hw3/answers.json', 's002/hw3/answers.json'],
    ['outer/s001.json', 'outer/s002.json'],
    ['outer/hw3/s001/answers.json', 'outer/hw3/s002/answers.json'],
    ['submission/s001/answers.json', 'submission/s002.json'],
  ])('%s and %s', async (first, second) => {
    expect(await answersIn({ [first]: '{1}', [second]: '{2}', 'README.md': '' })).toEqual({ s001: '{1}', s002: '{2}' });
  });

  test('with one student, or a folder for each section', async () => {
    expect(await answersIn({ 's001/answers.json': '1' })).toEqual({ s001: '1' });
    expect(await answersIn({ 's001/hw3/answers.json': '1' })).toEqual({ s001: '1' });
    expect(await answersIn({ 's001/mine.json': '1' }, 'id\ns001')).toEqual({ s001: '1' });
    const sections = { 'a/s1.json': '1', 'a/s2.json': '2', 'b/s3.json': '3', 'b/s4.json': '4' };
    expect(await answersIn(sections)).toEqual({ s1: '1', s2: '2', s3: '3', s4: '4' });
    const { students } = await listClass([join(folderWith({ 's007/answers.json': '' }), 's007')]);
    expect(students.map(({ id }) => id)).toEqual(['s007']);
  });

  test('keeps ids as text, and apart', async () => {
    const ids = ['00123', '123', '1e5', 'é', 'e\u0301', 'Ab', 'aB', '__proto__', 'hw_3_26_a', 'hw_3_26_b'];
    const files = Object.fromEntries(ids.map((id) => [`${id}.json`, id]));
    const expected = Object.fromEntries(ids.map((id) => [id, id]));
    expect(await answersIn(files)).toEqual(expected);
    expect(await answersIn(files, `id\n${ids.join('\n')}`)).toEqual(expected);
    expect(await answersIn({ 'hw_3_26_a.json': '1', 'hw_3_26_b.json': '2' })).toEqual({
      hw_3_26_a: '1',
      hw_3_26_b: '2',
    });
  });

  test('gives other files to their student, and lists the rest', async () => {
    const { students, strays } = await list([{ 's1.json': '', 's1_essay.pdf': '', 's2.pdf': '', 'notes.txt': '' }]);
    expect(students.map(({ id, otherFiles }) => [id, otherFiles.map(({ name }) => name)])).toEqual([
      ['s1', ['s1_essay.pdf']],
      ['s2', ['s2.pdf']],
    ]);
    expect(strays).toMatchObject([{ path: expect.stringMatching(/notes.txt$/), mayBeWork: false }]);
  });

  test('keeps a student whose folder is empty, and ids that look like the name of a file', async () => {
    expect(await answersIn({ 's1/answers.json': '1', 's2/.DS_Store': '' })).toEqual({ s1: '1', s2: '' });
    expect(await answersIn({ 'submission1.json': '1', 'submission2.json': '2' })).toEqual({
      submission1: '1',
      submission2: '2',
    });
  });

  test('a zip for each student', async () => {
    const files = { 's1.zip': await zipOf({ 'hw/answers.json': '1', 'hw/kit.json': '' }), 's2.json': '2' };
    expect(await answersIn(files)).toEqual({ s1: '1', s2: '2' });
  });

  test('later answers win, but a later PDF takes no answers away', async () => {
    const first = { 's1.json': 'old', 's2.json': '2' };
    expect(await answersIn([first, { 's1.json': 'new', 's2.pdf': '' }])).toEqual({ s1: 'new', s2: '2' });
  });
});

describe('a download', () => {
  test('from Canvas', async () => {
    const files = {
      'astudent_1001_5001_answers.json': '1',
      'b_student_LATE_1002_5002_7_8_answers-1.json': '2',
      'cstudent_1003_text.html': '',
      'LATE_anon_aB3xZ_5004_answers.json': '4',
      'dropped in.json': '',
    };
    expect(await answersIn(files)).toEqual({ 1001: '1', 1002: '2', 1003: '', aB3xZ: '4' });
    const { students, strays, platform } = await list([{ 'submissions.zip': await zipOf(files) }]);
    expect(platform).toBe('Canvas');
    expect(students.map(({ late }) => late)).toEqual([false, true, false, true]);
    expect(strays).toMatchObject([{ mayBeWork: true }]);
  });

  test('from Moodle, where a file name cannot forge an id', async () => {
    const files = {
      'Student A_2001_assignsubmission_file/answers.json': '1',
      'Student B_2002_assignsubmission_file_/x_2001_assignsubmission_file_.json': '2',
      'Student C_2003_assignsubmission_file_x_2001_assignsubmission_file_.json': '3',
    };
    expect(await answersIn(files)).toEqual({ 2001: '1', 2002: '2', 2003: '3' });
  });

  test('from Blackboard, with or without receipts', async () => {
    const files = {
      'HW_3_u_one_attempt_2026-03-05-21-07-44_answers.json': 'old',
      'HW_3_u_one_attempt_2026-03-06-08-00-00_mine.json': 'new',
      'HW_3_u_one_attempt_2026-03-07-08-00-00_essay.pdf': '',
    };
    const receipt = { 'HW_3_u_one_attempt_2026-03-05-21-07-44.txt': 'Nom: Student (A) (u_one)\r\nAssignment: HW_3' };
    expect(await answersIn({ ...files, ...receipt })).toEqual({ u_one: 'new' });
    const second = { 'HW_3_two_attempt_2026-03-05-21-07-44_answers.json': '2' };
    expect(await answersIn({ ...files, ...second })).toEqual({ u_one: 'new', two: '2' });
  });

  test('from Brightspace, by time and not by text', async () => {
    const files = {
      '3001-77 - Student A - Mar 5, 2026 907 PM/answers.json': 'old',
      '3001-77 - Student A - Mar 5, 2026 1007 PM/answers.json': 'new',
      '3001-77 - Student A - Mar 5, 2026 1230 PM/answers.json': 'older',
      '3002-77 - Student B-C - Apr 1, 2026 1205 AM - my - answers.json': 'new',
      '3002-77 - Student B-C - Mar 31, 2026 11:59 PM - answers.json': 'old',
      '3003-77 - Student D - 5 avril 2026 0907/answers.json': 'either',
      '3003-77 - Student D - 6 avril 2026 0907/answers.json': 'or',
      'index.html': '',
    };
    expect(await answersIn(files)).toEqual({ 3001: 'new', 3002: 'new', 3003: 'either,or' });
    expect((await list([files])).strays).toEqual([]);
  });

  test('from Gradescope, with a group, no sid and a stray end of document', async () => {
    const metadata = `submission_1:
  :submitters:
  - {":name": Student A, ":sid": 007}
  - :name: Student B
    :sid:
    :email: b@example.edu
...
submission_2:
  :submitters:
  - :sid: '8'
submission_3:
  :submitters:
  - :sid: '9'
`;
    const files = { 'x/submission_metadata.yml': metadata, 'x/submission_1/a.json': '1', 'x/submission_2/a.json': '2' };
    expect(await answersIn(files)).toEqual({ '007': '1', 'b@example.edu': '1', 8: '2', 9: '' });
  });

  test('any names at all give each file at most one claim, with an id', async () => {
    const pieces = [
      '_',
      '/',
      ' - ',
      '1',
      '1-2',
      'a',
      '.json',
      '.txt',
      'LATE_',
      'anon_',
      '_assignsubmission_file',
      'Mar 5, 2026 907 PM',
      '_attempt_2026-03-05-21-07-44',
      'submission_1',
    ];
    const path = fc
      .string({ unit: fc.constantFrom(...pieces), maxLength: 9 })
      .filter((text) => !text.split('/').includes(''));
    await fc.assert(
      fc.property(fc.uniqueArray(path), (paths) => {
        const files = paths.map((path) => ({ path, read: () => Buffer.from('') }));
        for (const claims of [
          ...platforms.map((one) => one.claim(files)),
          claimPlain({ files, folders: [] }, 'class', () => false),
        ]) {
          expect(new Set(claims.map(({ file }) => file)).size).toBe(claims.length);
          for (const { people } of claims) expect(people[0].id).not.toBe('');
        }
      }),
      { numRuns: 500 },
    );
  });
});

describe('with a roster', () => {
  const canvas =
    'Student,ID,SIS User ID,SIS Login ID,Section\n"A, Student",1001,007,user1,\n"A, Student",1002,1001,user2,';
  const gradescope = (sid: string) => ({
    'submission_metadata.yml': `submission_1:\n  :submitters:\n  - :name: Student A\n    :sid: '${sid}'`,
    'submission_1/answers.json': 'work',
  });

  test('any id column matches, in any case and composition', async () => {
    expect(await answersIn(gradescope('007'), canvas)).toEqual({ 1001: 'work', 1002: '' });
    expect(await answersIn({ 'USER2.json': '2', '1001.json': '1' }, canvas)).toEqual({ 1001: '1', 1002: '2' });
    expect(await answersIn({ 'e\u0301.json': '1' }, 'id\né')).toEqual({ é: '1' });
  });

  test("a platform's private number is not taken for another kind of id", async () => {
    expect(await answersIn(gradescope('1001'), canvas)).toEqual({ 1001: '', 1002: 'work' });
    const files = { '3001-77 - Student B - Mar 5, 2026 907 PM/answers.json': 'B' };
    const roster = 'OrgDefinedId,First Name,Last Name\n#3001,Student,A\n#3002,Student,B';
    expect(await answersIn(files, roster)).toEqual({ 3001: '', 3002: 'B' });
  });

  test('two students with one name are never mixed up', async () => {
    const roster = 'OrgDefinedId,Username,First Name,Last Name\n#1,#user1,Student,A\n#2,#user2,Student,A';
    const from = (who: string) => ({ [`3001-77 - ${who} - Mar 5, 2026 907 PM/answers.json`]: 'work' });
    expect(await answersIn(from('Student A'), roster)).toEqual({ 1: '', 2: '', 3001: 'work' });
    expect(await answersIn(from('user2 Student A'), roster)).toEqual({ 1: '', 2: 'work' });
    expect(await answersIn(from('Student A - user1'), roster)).toEqual({ 1: 'work', 2: '' });
    const twins = { ...from('Student A'), '3002-77 - Student A - Mar 5, 2026 907 PM/answers.json': 'other' };
    expect(await answersIn(twins, roster.split('\n#2')[0])).toEqual({ 1: '', 3001: 'work', 3002: 'other' });
  });

  test('the absent and the unlisted are both kept, and stripped zeros are named', async () => {
    const { students } = await list([{ '00123.json': '' }], 'id\n123');
    expect(students).toMatchObject([
      { id: '00123', offRoster: expect.stringMatching(/has 123; .* leading zeros/) },
      { id: '123', handedIn: false },
    ]);
  });

  test("partners share one file, under either's id or the group's name", async () => {
    const roster = 'id,group\ns1,red\ns2,red\ns3,blue\ns4,blue\ns5,';
    const expected = { s1: 'R', s2: 'R', s3: 'B', s4: 'B', s5: '' };
    expect(await answersIn({ 's2.json': 'R', 'blue.json': 'B' }, roster)).toEqual(expected);
  });

  test("a Moodle team's id is not taken for a participant's", async () => {
    const roster =
      'Identifier,Full name,Group,Grade\nParticipant 1,Student A,Default group,\nParticipant 2,Student B,Red,';
    expect(await answersIn({ 'Red_1_assignsubmission_file/answers.json': 'R' }, roster)).toEqual({ 1: '', 2: 'R' });
    const { students } = await list([{ 'Red_1_assignsubmission_file/answers.json': 'R' }], roster);
    expect(students[1].reply).toHaveProperty('whyNot');
  });
});

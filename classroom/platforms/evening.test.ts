import { expect, test } from 'vitest';
import { answers, Course } from '../course.testing.js';
import { listFiles } from '../files/list.js';
import { zipOf, type Files } from '../files.testing.js';

const A = answers({ essay: 'Because.' });
const B = answers({ b: 0.5, essay: 'Since.' });

const CANVAS_ROSTER = `Student,ID,SIS User ID,SIS Login ID,Section,HW 2 (9000),HW 3 (9001),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,5.00,10.00,(read only)
"A, Student",1001,007,user1,S1,5.00,,100
"B, Student",1002,008,user2,S1,4.00,,80
"C, Student",1003,009,user3,S1,3.00,6.00,60
"Student, Test",1004,,abc,S1,,,
`;
const CANVAS_IMPORT = `Student,ID,SIS User ID,SIS Login ID,Section,HW 3 (9001)
    Points Possible,,,,,10
"A, Student",1001,007,user1,S1,5.5
"B, Student",1002,008,user2,S1,10
`;

interface Evening {
  platform: string;
  download: Files;
  roster: string;
  ids: string[];
  gradebook: string;
  feedback?: string[];
  late?: number;
}

const evenings: Evening[] = [
  {
    platform: 'Canvas',
    download: { 'astudent_1001_5001_answers.json': A, 'bstudent_LATE_1002_5002_answers.json': B },
    roster: CANVAS_ROSTER,
    ids: ['1001', '1002'],
    gradebook: CANVAS_IMPORT,
    feedback: ['astudent_1001_5001_feedback.json', 'bstudent_LATE_1002_5002_feedback.json'],
    late: 1,
  },
  {
    platform: 'Moodle',
    download: {
      'Student A_2001_assignsubmission_file/answers.json': A,
      'Student B_2002_assignsubmission_file/a.json': B,
    },
    roster: `\ufeffIdentifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 2001,Student A,Submitted for grading,,10.00,-,Kept
Participant 2002,Student B,Submitted for grading - 2 hours late,,10.00,-,
Participant 2003,Student C,No submission,,10.00,-,
`,
    ids: ['2001', '2002'],
    gradebook: `Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 2001,Student A,Submitted for grading,5.5,10.00,-,Kept
Participant 2002,Student B,Submitted for grading - 2 hours late,10,10.00,-,
`,
    feedback: [
      'Student A_2001_assignsubmission_file_/feedback.txt',
      'Student B_2002_assignsubmission_file_/feedback.txt',
    ],
    late: 1,
  },
  {
    platform: 'Blackboard',
    download: {
      'HW 3_user1_attempt_2026-03-05-21-07-44.txt': 'Name: Student A (user1)\n',
      'HW 3_user1_attempt_2026-03-05-21-07-44_answers.json': A,
      'HW 3_user2_attempt_2026-03-04-10-00-00_answers.json': A,
      'HW 3_user2_attempt_2026-03-05-09-00-00_answers.json': B,
    },
    roster: `Last Name\tUsername\tTotal [Total Pts: up to 10 Score] |9000\tHW 3 [Total Pts: 10 Score] |9001
A\tuser1\t\tNeeds Grading
B\tuser2\t\tNeeds Grading
C\tuser3\t\t
`,
    ids: ['user1', 'user2'],
    gradebook: '"Last Name","Username","HW 3 [Total Pts: 10 Score] |9001"\n"A","user1","5.5"\n"B","user2","10"\n',
  },
  {
    platform: 'Brightspace',
    download: {
      '3001-77 - Student A - Mar 5, 2026 907 PM/answers.json': A,
      '3002-77 - Student B - Mar 5, 2026 1007 AM - answers.json': B,
      'index.html': '',
    },
    roster: `OrgDefinedId,Last Name,First Name,HW 3 Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator
#007,A,Student,,#
#008,B,Student,,#
#009,C,Student,,#
`,
    ids: ['007', '008'],
    gradebook: `OrgDefinedId,Last Name,First Name,HW 3 Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator
#007,A,Student,5.5,#
#008,B,Student,10,#
`,
    feedback: [
      '3001-77 - Student A - Mar 5, 2026 907 PM/feedback.txt',
      '3002-77 - Student B - Mar 5, 2026 1007 AM - feedback.txt',
    ],
  },
  {
    platform: 'Gradescope',
    download: {
      'export/submission_metadata.yml': `submission_1: {":submitters": [{":sid": 007}]}\nsubmission_2: {":submitters": [{":sid": 008}]}`,
      'export/submission_1/answers.json': A,
      'export/submission_2/answers.json': B,
    },
    roster: CANVAS_ROSTER,
    ids: ['1001', '1002'],
    gradebook: CANVAS_IMPORT,
  },
];

test.each(evenings)('$platform: from the download, through marks and a new key, to the gradebook', async (evening) => {
  const [a, b] = evening.ids;
  const course = new Course({ 'in/download.zip': await zipOf(evening.download), 'roster.csv': evening.roster });
  expect(await course.grade()).toMatchObject({
    platform: evening.platform,
    counts: { graded: 2, waiting: 2, missing: 1, late: evening.late ?? 0 },
    gradebook: { students: 0, onRoster: 3 },
  });

  course.fill(a, 'essay', '1.5,Nearly');
  course.fill(b, 'essay', '2,');
  const marks = course.read('out/staff/marks.csv');
  await course.grade();
  expect(course.totals()).toMatchObject({ [a]: '9.5', [b]: '6' });

  course.spec = course.spec.replace('0.25', '0.5');
  const { changes, attention, feedbackZip } = await course.grade();
  expect(changes?.changed.map(({ student, questions }) => `${student} ${questions.map(({ id }) => id)}`)).toEqual([
    `${a} b`,
    `${b} b`,
  ]);
  expect(attention.map(({ kind }) => kind)).toEqual(['missing']);
  expect(course.read('out/staff/marks.csv')).toBe(marks);
  expect(course.read('out/staff/gradebook.csv')).toBe(evening.gradebook);
  expect(course.read(`out/students/${a}.txt`)).toContain('Nearly');

  const zipped = feedbackZip ? (await listFiles(course.at('out/staff/feedback.zip'))).files : undefined;
  expect(zipped?.map(({ path }) => path)).toEqual(evening.feedback);
  if (zipped) expect(zipped[0].read(Infinity).toString()).toBe(course.read(`out/students/${a}.txt`));
});

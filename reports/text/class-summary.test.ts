import { expect, test } from 'vitest';
import { answers, Course } from '../../classroom/course.testing.js';
import { classSummary } from './class-summary.js';

async function regraded() {
  const course = new Course({
    'roster.csv': 'id\ns1\ns2\ns3\n::error::\u001b[2J',
    'in/s1.json': answers({ a: 0.6183, essay: 'Because.' }),
    'in/s2.json': answers({ a: 0.6183 }),
    'in/s3.json': answers(),
  });
  await course.grade();
  course.mark('s3,b,1.5');
  return course.grade();
}

test('says who was graded, who needs a person and what changed', async () => {
  expect(classSummary(await regraded())).toMatchInlineSnapshot(`
    "Homework 3: graded 3 of 4 students (1 to mark, 1 missing)
    Out of 10: mean 4.5, median 4, lowest 4, highest 5.5   0 |    █▄    | 10
    The gradebook has 2 of 4 students, under "Homework 3"

    Needs a person
      s1: 1 answer pending; fill in staff/marks.csv and grade again
      \\::error::\\u001b[2J: missing: no file was handed in

    Changed since the last run
      s3: 8 -> 5.5 (b: 4 -> 1.5)

    Worth a look (staff only; no grade is affected)
      s1, s2 share the same wrong numbers on a
    "
  `);
});

test('cuts long lists short', async () => {
  expect(classSummary(await regraded(), { limit: 1 })).toContain('grade again\n  and 1 more, in staff/summary.txt');
});

test('names no student and no score for a CI log', async () => {
  expect(classSummary(await regraded(), { anonymous: true })).not.toMatch(/s\d|\d\.\d|error|mean/);
});

import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { answers, Course } from '../course.testing.js';
import { contentsOf } from '../files.testing.js';

test.each([{}, { 'out/students/keep.txt': 'mine' }] as Record<string, string>[])(
  'whichever file is open in Excel, the old output stays whole, beside %j',
  async (foreign) => {
    const essay = answers({ essay: 'Because.' });
    const course = new Course({ 'roster.csv': 'id\ns1\ns3', 'in/s1.json': essay, 'in/s1.pdf': '%PDF', ...foreign });
    await course.grade();
    course.fill('s1', 'essay', '2,Good');
    course.write({ 'in/s3.json': essay, 'in/s3.pdf': '%PDF' });
    const before = contentsOf(course.at('out'));
    const { renameSync } = fs;
    const messages: string[] = [];

    for (let failing = 0; failing === messages.length; failing++) {
      let step = 0;
      const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
        if (step++ === failing) throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
        renameSync(from, to);
      });
      await course
        .grade()
        .catch(({ message }: Error) => {
          messages.push(message);
          expect(contentsOf(course.at('out'))).toEqual(before);
        })
        .finally(() => spy.mockRestore());
    }
    expect(messages).toContainEqual(expect.stringMatching(/grades\.csv: .*open in Excel.*Nothing was changed/));
    expect(course.totals()).toEqual({ s1: '10', s3: '8' });
  },
);

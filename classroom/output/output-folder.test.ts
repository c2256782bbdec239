import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { answers, Course } from '../course.testing.js';
import { contentsOf, writeFiles } from '../files.testing.js';

type Contents = Record<string, string>;

const withoutDrafts = (files: Contents): Contents =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !path.includes('drafts-')));

/** The output as a kill would leave it, at each step of a run that changes what can be seen. */
async function statesDuring(course: Course): Promise<Contents[]> {
  const states: Contents[] = [];
  const { renameSync, rmSync } = fs;
  const look = () => states.push(contentsOf(course.at('out')));
  const spies = [
    vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => (look(), renameSync(from, to))),
    vi.spyOn(fs, 'rmSync').mockImplementation((path, options) => (look(), rmSync(path, options))),
  ];
  await course.grade().finally(() => spies.forEach((spy) => spy.mockRestore()));
  return states;
}

test.each([{}, { 'out/students/keep.txt': 'mine' }] as Contents[])(
  'a kill at any step leaves every file whole, and the next run mends the rest, beside %j',
  async (foreign) => {
    const essay = answers({ essay: 'Because.' });
    const course = new Course({ 'roster.csv': 'id\ns1\ns3', 'in/s1.json': essay, 'in/s2.json': essay, ...foreign });
    await course.grade();
    course.fill('s1', 'essay', '2,Good');
    fs.rmSync(course.at('in/s2.json'));
    course.write({ 'in/s3.json': essay });
    const before = contentsOf(course.at('out'));
    const states = await statesDuring(course);
    const after = contentsOf(course.at('out'));

    expect(states.length).toBeGreaterThan(6);
    for (const state of states) {
      for (const [path, text] of Object.entries(withoutDrafts(state)))
        expect([before[path], after[path]]).toContain(text);
      for (const name of ['grades.csv', 'gradebook.csv', 'results.jsonl']) expect(state[`staff/${name}`]).toBeDefined();
      expect(state['staff/marks.csv']).toContain('s1,essay,2,Good');

      fs.rmSync(course.at('out'), { recursive: true });
      writeFiles(
        course.at('out'),
        Object.fromEntries(Object.entries(state).map(([path, text]) => [path, Buffer.from(text, 'latin1')])),
      );
      await course.grade();
      expect(contentsOf(course.at('out'))).toEqual(after);
    }
  },
);

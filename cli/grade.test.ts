import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { answers, Course, WITHOUT_ESSAY } from '../classroom/course.testing.js';

function grade(files: Record<string, string>, feedback: string, env = {}) {
  const course = new Course({ 'hw.yaml': WITHOUT_ESSAY, ...files });
  const args = [resolve('dist/bellmark.js'), 'grade', 'hw.yaml', 'in', '--out', 'out', '--feedback', feedback];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: course.folder, env, encoding: 'utf8' });
  return { course, code: status, printed: stdout + stderr };
}

test('exits 0 if everyone is graded, and keeps the key out of the feedback', () => {
  const { course, code } = grade({ 'in/s001.json': answers({ a: 0.1 }) }, 'text');
  expect(code).toBe(0);
  expect(course.read('out/students/s001.txt')).not.toContain('0.705');
});

test('exits 1 if someone needs a person, and tells them why too', () => {
  const { course, code, printed } = grade({ 'in/s001.json': answers(), 'in/s002.json': '%PDF-1.7' }, 'html');
  expect(code).toBe(1);
  expect(printed).toMatch(/s002: unreadable: .*PDF/);
  expect(readdirSync(course.at('out/students'))).toEqual(['s001.html', 's002.html']);
  expect(course.read('out/students/s002.html')).toContain('PDF');
});

test.each(['CI', 'GITHUB_ACTIONS', 'TF_BUILD', 'JENKINS_URL'])(
  'keeps students and scores out of the log under %s',
  (name) => {
    const { course, printed } = grade({ 'in/s001.json': answers(), 'in/s002.json': '' }, 'none', { [name]: 'true' });
    expect(printed).toContain('graded 1 of 2');
    expect(printed).not.toMatch(/s00|8/);
    expect(course.read('out/staff/summary.txt')).toMatch(/mean 8[^]*s002/);
  },
);

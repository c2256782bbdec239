import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { answers, Course, WITHOUT_ESSAY } from '../classroom/course.testing.js';
import { bellmarkIn, COMMAND } from './command.testing.js';

const GRADE = ['grade', 'hw.yaml', 'in', '--out', 'out'];

function grade(files: Record<string, string>, ...options: string[]) {
  const course = new Course({ 'hw.yaml': WITHOUT_ESSAY, ...files });
  return { course, ...bellmarkIn(course.folder, ...GRADE, ...options) };
}

test('exits 0 if everyone is graded, and keeps the key out of the feedback', () => {
  const { course, status } = grade({ 'in/s001.json': answers({ a: 0.1 }) }, '--feedback', 'text');
  expect(status).toBe(0);
  expect(course.read('out/students/s001.txt')).not.toContain('0.705');
});

test('exits 1 if someone needs a person, and tells the student why too', () => {
  const { course, status, stdout } = grade({ 'in/s001.json': answers(), 'in/s002.json': '%PDF-1.7' });
  expect(status).toBe(1);
  expect(stdout).toMatch(/s002: unreadable: .*PDF/);
  expect(readdirSync(course.at('out/students'))).toEqual(['s001.html', 's002.html']);
  expect(course.read('out/students/s002.html')).toContain('PDF');
});

test('exits 2 and writes nothing if the roster is faulty', () => {
  const { course, status, stderr } = grade({ 'in/s001.json': answers(), 'r.csv': 'id\na\na' }, '--roster', 'r.csv');
  expect([status, stderr]).toEqual([2, 'r.csv:3:1: the id a is on line 2 too\n']);
  expect(readdirSync(course.folder)).not.toContain('out');
});

test.each(['CI', 'GITHUB_ACTIONS', 'TF_BUILD', 'JENKINS_URL'])(
  'keeps students and scores out of the log under %s',
  (name) => {
    const course = new Course({ 'hw.yaml': WITHOUT_ESSAY, 'in/s001.json': answers(), 'in/s002.json': '' });
    const { stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...GRADE], {
      cwd: course.folder,
      env: { [name]: 'true' },
      encoding: 'utf8',
    });
    expect(stdout).toContain('graded 1 of 2');
    expect(stdout + stderr).not.toMatch(/s00|8/);
    expect(course.read('out/staff/summary.txt')).toMatch(/mean 8[^]*s002/);
  },
);

test('a large class has all its grades and feedback after a kill', async () => {
  const files = Object.fromEntries(Array.from({ length: 1000 }, (_, i) => [`in/s${i}.json`, answers()]));
  const { course } = grade(files, '--feedback', 'text');
  const before = course.read('out/staff/grades.csv');
  const run = spawn(process.execPath, [COMMAND, ...GRADE, '--feedback', 'text'], {
    cwd: course.folder,
    stdio: 'ignore',
  });
  const ended = once(run, 'exit');
  while (run.exitCode === null && !readdirSync(course.at('out/.bellmark')).join().includes('drafts'))
    await setTimeout(2);
  run.kill('SIGKILL');
  await ended;
  expect(course.read('out/staff/grades.csv')).toBe(before);
  expect(bellmarkIn(course.folder, ...GRADE, '--feedback', 'text').stdout).toContain('No grade has changed');
  expect(readdirSync(course.at('out/students'))).toHaveLength(1000);
});

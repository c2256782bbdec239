import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { contentsOf, folderWith, writeFiles } from '../../classroom/files.testing.js';
import { bellmarkIn } from '../command.testing.js';

const WORKFLOW = '.github/workflows/bellmark.yml';

function newCourse(): string {
  const folder = folderWith();
  expect(bellmarkIn(folder, 'init', '--course', 'my course')).toMatchObject({ status: 0, stderr: '' });
  return join(folder, 'my course');
}

/** Runs the workflow's commands as GitHub does, on only those files that Git would carry. */
function pushed(course: string) {
  const checkout = folderWith();
  const copy = spawnSync('sh', ['-c', 'git init -q && git add -A && git checkout-index -a --prefix="$0/"', checkout], {
    cwd: course,
  });
  expect(copy.status).toBe(0);
  const summary = join(folderWith(), 'summary.md');
  const env = { PATH: process.env.PATH, CI: 'true', GITHUB_WORKSPACE: checkout, GITHUB_STEP_SUMMARY: summary };
  const steps: { run?: string }[] = parse(readFileSync(join(checkout, WORKFLOW), 'utf8')).jobs.assignments.steps;
  const runs = steps.flatMap(({ run }) =>
    run ? [spawnSync('bash', ['-e', '-c', run], { cwd: checkout, env, encoding: 'utf8' })] : [],
  );
  return {
    codes: runs.map(({ status }) => status),
    log: runs.map(({ stdout, stderr }) => stdout + stderr).join(''),
    summary: readFileSync(summary, 'utf8'),
    files: Object.keys(contentsOf(checkout)),
  };
}

function edit(course: string, file: string, from: string, to: string): void {
  writeFiles(course, { [file]: readFileSync(join(course, file), 'utf8').replace(from, to) });
}

test('the workflow satisfies actionlint', ({ skip }) => {
  const { error, status, stdout } = spawnSync('actionlint', [WORKFLOW], { cwd: newCourse(), encoding: 'utf8' });
  if (error && !process.env.CI) skip('actionlint is not installed');
  expect({ error, status, stdout }).toEqual({ status: 0, stdout: '' });
});

test("a new course passes its workflow, and Git leaves a class's files out", () => {
  const course = writeFiles(newCourse(), { 'class/hw1/students/s001.html': '', 'roster.csv': '' });
  const { codes, summary, files } = pushed(course);
  expect(codes).toEqual([0, 0]);
  expect(summary).toMatch(/bellmark lint[^]*passed[^]*bellmark examples[^]*passed/);
  expect(files.join()).not.toMatch(/s001|roster/);
});

test('a change of grades fails the workflow until it is recorded', () => {
  const course = newCourse();
  edit(course, 'assignments/hw1.yaml', 'gamma: 0.9', 'gamma: 0.8');
  const { codes, log } = pushed(course);
  expect(codes).toEqual([0, 1]);
  expect(log).toMatch(/^::error file=assignments\/hw1\.examples\/recorded\.yaml,line=4,.*::2: 4\/4 correct -> /m);
  expect(bellmarkIn(course, 'examples', 'assignments/hw1.yaml', '--record').stdout).toContain('2: 4/4 correct -> ');
  expect(pushed(course).codes).toEqual([0, 0]);
});

test('examples that are new, gone, unreadable or absent do not pass in silence', () => {
  const course = newCourse();
  const examples = (...args: string[]) => bellmarkIn(course, 'examples', 'assignments/hw1.yaml', ...args);
  writeFiles(course, { 'assignments/hw1.examples/__proto__.json': '{"1": True}' });
  rmSync(join(course, 'assignments/hw1.examples/key.json'));
  expect(examples()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/__proto__.json has no recorded grades\n.*key.json .* no longer there/),
  });
  expect(examples('--record').stderr).toContain('Python');
  expect(examples().status).toBe(0);
  writeFiles(course, { 'assignments/hw2.yml': 'questions: [{id: a, ask: given, prompt: Half., answer: 0.5}]' });
  expect(pushed(course)).toMatchObject({ codes: [0, 2], log: expect.stringContaining('no examples') });
});

test('init changes nothing that is there, and restores a deleted Bellmark', () => {
  const course = writeFiles(newCourse(), { 'README.md': 'Ours.' });
  const before = contentsOf(course);
  rmSync(join(course, 'tools'), { recursive: true });
  expect(bellmarkIn(course, 'init', '--course').status).toBe(0);
  expect(contentsOf(course)).toEqual(before);
});

test("a course's own Bellmark can start the next course", () => {
  const course = newCourse();
  const next = folderWith();
  expect(
    spawnSync(process.execPath, [join(course, 'tools/bellmark/bellmark.js'), 'init', '--course', next]).status,
  ).toBe(0);
  expect(contentsOf(next)).toEqual(contentsOf(course));
});

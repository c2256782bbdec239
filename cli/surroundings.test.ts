import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answers, Course, HOMEWORK } from '../classroom/course.testing.js';
import { contentsOf, folderWith } from '../classroom/files.testing.js';
import { readSubmission } from '../graders/index.js';
import { bellmarkIn, bellmarkWith, COMMAND } from './command.testing.js';

const GRADE = ['grade', 'hw.yaml', 'in', '--out', 'out'];
const ON_WINDOWS = process.platform === 'win32';

test('the same inputs give the same bytes, in any locale and time zone', () => {
  const spec = readFileSync('spec/assignments/four-by-three.yaml');
  const answered = readFileSync('submissions-example/four-by-three/s002.json', 'utf8');
  const anonymous = JSON.stringify({ answers: readSubmission(answered).answers });
  // Each locale sorts these, or changes their case, in its own way.
  const ids = ['I', 'ı', 'z', 'ä', 'B'];
  const outputsIn = (LC_ALL: string, TZ: string) => {
    const folder = folderWith({
      'hw.yaml': spec,
      ...Object.fromEntries(ids.map((id) => [`in/${id}.json`, anonymous])),
    });
    const commands = [['solve', 'hw.yaml'], ['solve', 'hw.yaml', '--html'], ['kit', 'hw.yaml', '--out', 'kit'], GRADE];
    commands.push(['export', 'gradescope', 'hw.yaml', '--out', 'hw.zip']);
    const printed = commands.map((args) => bellmarkWith({ LC_ALL, TZ }, folder, ...args).stdout);
    return { printed, files: contentsOf(folder) };
  };
  const plain = outputsIn('C', 'UTC');
  expect(Object.keys(plain.files)).toEqual(
    expect.arrayContaining([join('kit', 'index.html'), join('out', 'staff', 'index.html'), 'hw.zip']),
  );
  expect(outputsIn('tr_TR.UTF-8', 'Pacific/Kiritimati')).toEqual(plain);
  expect(outputsIn('ar_EG.UTF-8', 'America/St_Johns')).toEqual(plain);
});

function markedCourse(): Course {
  const course = new Course({ 'hw.yaml': HOMEWORK, 'in/s1.json': answers({ essay: 'Because.' }) });
  bellmarkIn(course.folder, ...GRADE);
  course.fill('s1', 'essay', '2,Good');
  return course;
}

test.skipIf(ON_WINDOWS)('a disk that takes no more leaves the grades and marks as they were', () => {
  const course = markedCourse();
  const before = contentsOf(course.at('out'));
  const args = ['-c', 'ulimit -f 8 && exec "$@"', 'sh', process.execPath, COMMAND, ...GRADE];
  const { status, stderr } = spawnSync('sh', args, { cwd: course.folder, encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining('file too large')]);
  expect(contentsOf(course.at('out'))).toEqual(before);
});

test.each([
  [['grade', 'hw.yaml', 'in', '--out', ''], '--out is empty'],
  [['solve', 'hw.yaml', '--student', ''], '--student is empty'],
  [['check', 'in/s1.json', 'hw.yaml'], 'give the assignment first'],
])('the call %j is refused, and writes nothing', (args, cause) => {
  const files = { 'hw.yaml': HOMEWORK, [join('in', 's1.json')]: answers() };
  const folder = folderWith(files);
  expect(bellmarkIn(folder, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(contentsOf(folder)).toEqual(files);
});

test('a closed pipe costs no grade', async () => {
  const course = markedCourse();
  const child = spawn(process.execPath, [COMMAND, ...GRADE], { cwd: course.folder });
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(course.totals()).toEqual({ s1: '10' });
});

test.skipIf(ON_WINDOWS)("a student's names and answers stay text in every output", () => {
  const text = '=cmd() <img src=x> \u001b[2J\n::error::x ##[error]x';
  const course = new Course({
    'hw.yaml': HOMEWORK,
    [`in/${text}.json`]: answers({ a: text, essay: `${text}</script><img src=x>`, [text]: 1 }),
    [`in/s2/${text}.json`]: text,
  });
  const { stdout, stderr } = bellmarkIn(course.folder, ...GRADE);
  const checked = bellmarkIn(course.folder, 'check', 'hw.yaml', `in/${text}.json`, '--reveal').stdout;
  for (const log of [stdout + stderr, checked, course.read('out/staff/summary.txt')]) {
    expect(log).toContain('=cmd()');
    expect(log).not.toMatch(/[^\P{Cc}\n]|^\s*::|##\[/mu);
  }
  const outputs = Object.entries(contentsOf(course.at('out')));
  const ofType = (ending: string) => outputs.flatMap(([path, written]) => (path.endsWith(ending) ? [written] : []));
  expect([ofType('.html').length, ofType('.csv').length]).toEqual([3, 2]);
  for (const page of ofType('.html')) expect(page).not.toContain('<img src=x');
  for (const sheet of ofType('.csv')) expect(sheet).not.toMatch(/(^|,)"?=/m);
});

test.skipIf(ON_WINDOWS)('a submission may come through a pipe, but not without end', () => {
  const cwd = folderWith({ 'hw.yaml': 'questions: [{id: a, ask: given, answer: 1}]' });
  const piped = (source: string) =>
    spawnSync('sh', ['-c', `${source} | "$@"`, 'sh', process.execPath, COMMAND, 'check', 'hw.yaml', '/dev/stdin'], {
      cwd,
      encoding: 'utf8',
    });
  expect(piped(`echo '{"a": 1}'`).status).toBe(0);
  expect(piped('yes')).toMatchObject({ status: 2, stderr: expect.stringContaining('limit of 20 MB') });
});

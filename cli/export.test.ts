import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listFiles } from '../classroom/files/list.js';
import { folderWith, writeFiles, zipOf, type Files } from '../classroom/files.testing.js';
import type { Results } from '../reports/gradescope/results.js';
import { bellmarkIn } from './command.testing.js';

const HOMEWORK = `
questions:
  - {id: warm, ask: given, prompt: One and one., answer: 2, practice: true}
  - {id: a, ask: given, prompt: A number., answer: 0.705, points: 4}
  - {id: extra, ask: given, prompt: Another., answer: 0.25, points: 3, bonus: true}
  - {id: essay, ask: manual, prompt: Why?, rubric: A secret reason., points: 2}
`;
const VARIANTS = `
seed: a secret
groups: true
params: {n: {integer: [1, 1000000]}}
questions: [{id: a, ask: given, prompt: 'Twice {{n}}.', answer: 2*n, points: 4}]
`;
const ROSTER = 'id,email,group\n007,s007@example.edu,\ns002,s002@example.edu,pair\ns003,s003@example.edu,pair\n';
const user = (id: string) => ({ id: 1, name: 'Student', email: `${id}@example.edu` });
const answers = (given: object, labels = {}) => JSON.stringify({ ...labels, answers: given });
const total = ({ tests }: Results) => tests.reduce((sum, { score }) => sum + score, 0);
const visible = ({ tests }: Results) => tests.filter(({ visibility }) => visibility === 'visible');

/** Exports `hw/hw.yaml`, and lays the zip out as Gradescope does, in a folder that has nothing else. */
async function uploaded(files: Files, ...options: string[]) {
  const desk = folderWith(files);
  const exported = bellmarkIn(desk, 'export', 'gradescope', 'hw/hw.yaml', '--out', 'hw.zip', ...options);
  expect(exported).toMatchObject({ status: 0, stderr: '' });
  const root = folderWith();
  const entries = (await listFiles(join(desk, 'hw.zip'))).files;
  writeFiles(join(root, 'source'), Object.fromEntries(entries.map((file) => [file.path, file.read(1e8)])));
  copyFileSync(join(root, 'source/run_autograder'), join(root, 'run_autograder'));
  chmodSync(join(root, 'run_autograder'), 0o755);

  function submit(submission: Files, users: object[] = [user('s001')]): Results {
    for (const folder of ['submission', 'results']) {
      rmSync(join(root, folder), { recursive: true, force: true });
      mkdirSync(join(root, folder));
    }
    writeFiles(join(root, 'submission'), submission);
    writeFiles(root, { 'submission_metadata.json': JSON.stringify({ users }) });
    expect(spawnSync('./run_autograder', { cwd: root }).status).toBe(0);
    return JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8'));
  }
  return { desk, root, submit, printed: exported.stdout };
}

test('scores the automatic questions, and leaves the manual ones to the outline', async () => {
  const { submit, printed } = await uploaded({ 'hw/hw.yaml': HOMEWORK });
  const results = submit({
    'answers.json': answers({ warm: 2, a: 0.705, extra: 0.25, essay: 'So.' }, { assignment: 'hw' }),
  });
  expect(printed).toMatch(/points to 5\.\n.*essay \(2 points\)/);
  expect(total(results)).toBe(8);
  expect(results.tests.reduce((sum, { max_score }) => sum + max_score, 0)).toBe(5);
  expect(results.tests.at(-1)).toMatchObject({ output: 'So.', max_score: 0 });
});

test('shows a right and a wrong answer alike until grades are published, but for practice', async () => {
  const { submit } = await uploaded({ 'hw/hw.yaml': HOMEWORK });
  const seen = (given: object) =>
    visible(submit({ 'answers.json': answers({ warm: 2, a: 0.705, extra: 1, ...given }) }));
  const right = seen({});
  expect(right).toMatchObject([{ status: 'passed', score: 0, output: expect.stringMatching(/warm +1 \/ 1/) }]);
  expect(seen({ a: 0.1, extra: 0.25 })).toEqual(right);
  expect(seen({ warm: 3 })[0].output).toMatch(/warm +0 \/ 1/);
  expect(seen({ a: 'lots' })[0].status).toBe('failed');
});

test('shows scores at once if asked to', async () => {
  const { submit } = await uploaded({ 'hw/hw.yaml': HOMEWORK }, '--visibility', 'visible');
  const results = submit({ 'answers.json': answers({ a: 0.1 }) });
  expect(visible(results)).toEqual(results.tests);
  expect(JSON.stringify(results)).not.toMatch(/0\.705|secret/);
});

test('finds the answers as grade does, and says why if it cannot', async () => {
  const { submit } = await uploaded({ 'hw/hw.yaml': HOMEWORK });
  const right = answers({ a: 0.705 });
  expect(total(submit({ 'work.zip': await zipOf({ 'hw/answers (1).json': right, 'hw/kit.json': '{}' }) }))).toBe(4);
  const refusals: [Files, RegExp][] = [
    [{}, /holds no file/],
    [{ 'hw.pdf': '%PDF' }, /only hw\.pdf/],
    [{ 'answers.json': '{"a": True}' }, /answers\.json:1:7: .*Python/],
    [{ 'answers.json': right, 'answers-2.json': answers({ a: 1 }) }, /differ/],
    [{ 'answers.json': answers({ a: 0.705 }, { assignment: 'other' }) }, /"other"/],
  ];
  for (const [files, why] of refusals) {
    expect(submit(files).tests).toMatchObject([
      { name: 'Not graded', visibility: 'visible', output: expect.stringMatching(why) },
      { name: 'No score', visibility: 'after_published' },
    ]);
  }
});

test('carries model files from outside the folder of the assignment', async () => {
  const { submit, desk } = await uploaded({
    'hw/hw.yaml': 'models: {g: {file: ../games/g.nfg}}\nquestions: [{id: v, ask: game-value, points: 2}]',
    'games/g.nfg': 'NFG 1 R "" { "A" "B" } { 2 2 }\n3 -3 -1 1 -1 1 3 -3',
  });
  rmSync(join(desk, 'games'), { recursive: true });
  expect(total(submit({ 'answers.json': answers({ v: 1 }) }))).toBe(2);
});

test.each([
  ['is killed', 'bellmark/bellmark.js', 'console.log("{"); process.kill(process.pid, "SIGKILL")'],
  ['cannot load the assignment', 'assignment.yaml', 'questions: [{answer: 0.705'],
])('tells the student, and no more, if the grader %s', async (_, file, text) => {
  const { submit, root } = await uploaded({ 'hw/hw.yaml': HOMEWORK });
  writeFileSync(join(root, 'source', file), text);
  const results = submit({ 'answers.json': answers({ a: 1 }) });
  expect(visible(results)[0].output).toContain('tell the course staff');
  expect(JSON.stringify(results)).not.toContain('0.705');
});

test("grades each student and group against their kit's variant", async () => {
  const { submit, desk } = await uploaded({ 'hw/hw.yaml': VARIANTS, 'r.csv': ROSTER }, '--roster', 'r.csv');
  bellmarkIn(desk, 'kit', 'hw/hw.yaml', '--roster', 'r.csv', '--out', 'kits');
  const solved = (id: string, labels = {}) => {
    const read = (file: string) => readFileSync(join(desk, 'kits', id, file), 'utf8');
    const n = Number(/Twice (\d+)/.exec(read('kit.json'))![1]);
    return { 'answers.json': answers({ a: 2 * n }, { variant: JSON.parse(read('answers.json')).variant, ...labels }) };
  };
  expect(total(submit(solved('007'), [{ email: 'S007@Example.edu' }]))).toBe(4);
  expect(total(submit(solved('007'), [{ ...user('private'), sid: '007' }]))).toBe(4);
  expect(total(submit(solved('s002'), [user('s003')]))).toBe(4);
  expect(total(submit(solved('007'), [user('guest'), user('s002'), user('s007')]))).toBe(4);
  expect(submit(solved('007'), [user('guest')]).tests[0].output).toContain('not found on the roster');
  const borrowed = submit(solved('007', { student: 's007@example.edu' }), [user('s002')]).tests[0].output;
  expect(borrowed).toContain('is for the variant');
  expect(borrowed).not.toMatch(/\b007\b/);
});

test('refuses variants without a roster, and to write over a file that it did not make', async () => {
  const download = await zipOf({ 's001.json': '{}' });
  const desk = folderWith({ 'v.yaml': VARIANTS, 'hw.yaml': HOMEWORK, 'class.zip': download });
  const exported = (spec: string, out: string) => bellmarkIn(desk, 'export', 'gradescope', spec, '--out', out);
  expect(exported('v.yaml', 'v.zip')).toMatchObject({ status: 2, stderr: expect.stringContaining('--roster') });
  expect(exported('hw.yaml', 'class.zip').status).toBe(2);
  expect(readFileSync(join(desk, 'class.zip'))).toEqual(download);
  expect([exported('hw.yaml', 'hw.zip').status, exported('hw.yaml', 'hw.zip').status]).toEqual([0, 0]);
});

describe('setup.sh', () => {
  /** A machine whose `curl` only copies a small stand-in for Node's archive. */
  function setUp({ hasNode = false, pinsStandIn = false }) {
    const folder = folderWith({
      'bin/curl': '#!/bin/sh\necho "$@" >asked\nwhile [ "$1" != --output ]; do shift; done\ncp node.tar.gz "$2"',
      ...(hasNode ? {} : { 'bin/node': '#!/bin/sh\nexit 1' }),
      'bin/ldconfig': '#!/bin/sh\necho libatomic.so.1',
      'node-v0/bin/node': '#!/bin/sh\necho stand-in',
    });
    spawnSync('sh', ['-c', 'chmod +x bin/* node-v0/bin/node && tar -czf node.tar.gz node-v0'], { cwd: folder });
    const hash = createHash('sha256')
      .update(readFileSync(join(folder, 'node.tar.gz')))
      .digest('hex');
    const script = readFileSync('reports/gradescope/setup.sh', 'utf8');
    const env = { PATH: `${folder}/bin:${process.env.PATH}`, BELLMARK_NODE_DIR: join(folder, 'opt') };
    const text = pinsStandIn ? script.replace(/[\da-f]{64}/g, hash) : script;
    const { status } = spawnSync('bash', ['-c', text], { cwd: folder, env });
    return {
      status,
      downloaded: existsSync(join(folder, 'asked')),
      installed: existsSync(join(folder, 'opt/bin/node')),
    };
  }

  test('does nothing if a fit Node is there', () => {
    expect(setUp({ hasNode: true })).toEqual({ status: 0, downloaded: false, installed: false });
  });

  test('installs only a download that has the pinned hash', () => {
    expect(setUp({ pinsStandIn: true })).toEqual({ status: 0, downloaded: true, installed: true });
    expect(setUp({})).toEqual({ status: 1, downloaded: true, installed: false });
  });
});

test('shows thirds rounded, with a total that is whole', async () => {
  const questions = ['a', 'b', 'c'].map((id) => ({ id, ask: 'given', prompt: 'A number.', answer: 7, points: 2 / 3 }));
  const { submit } = await uploaded({ 'hw/hw.yaml': JSON.stringify({ questions }) });
  const third = { score: 0.67, max_score: 0.67 };
  expect(submit({ 'answers.json': answers({ a: 7, b: 7, c: 7 }) })).toMatchObject({
    score: 2,
    tests: [{ name: 'Your file' }, third, third, third],
  });
});

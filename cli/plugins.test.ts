import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { contentsOf, folderWith, writeFiles } from '../classroom/files.testing.js';
import { listFiles } from '../classroom/files/list.js';
import { brokenLaws } from '../graders/contract/laws.js';
import { grade } from '../graders/grade/index.js';
import { load } from '../graders/index.js';
import { lint } from '../graders/lint/index.js';
import { keyAsSubmission, solve } from '../graders/solve/key.js';
import { bellmarkIn } from './command.testing.js';
import { loadAssignment } from './io.js';

const EXAMPLE = 'examples/cooperation/cooperation.yaml';

describe('the example plug-in', () => {
  const assignment = loadAssignment(EXAMPLE);
  const key = solve(assignment);
  const resultsFor = (answers) =>
    Object.fromEntries(grade(key, { answers }).questions.map((result) => [result.id, result]));

  test('keeps the laws, and lints clean', () => {
    expect(brokenLaws([key])).toEqual([]);
    expect(lint(assignment).findings).toEqual([]);
  });

  test('gives the values that the six orders of arrival give', () => {
    expect(keyAsSubmission(key).answers).toMatchObject({ '1a': { A: 12, B: 4.5, C: 7.5 }, '1b': true });
    expect(resultsFor({ '1c': '4 + all/3' })['1c'].status).toBe('correct');
  });

  test('names its mistake, and follows through from it', () => {
    const results = resultsFor({ '1a': { A: 12.75, B: 5.25, C: 8.25 }, '1b': false });
    expect(results['1a']).toMatchObject({ score: 1.5, mistakes: ['even-coalitions'] });
    expect(results['1b']).toMatchObject({ score: 1, followed: ['1a'] });
  });

  test('accepts just the three stable matchings, unless a side proposes', () => {
    const matchings = ['xyz', 'yzx', 'zxy', 'xzy', 'yxz', 'zyx', 'xxy'].map(([p, q, r]) => ({ p, q, r }));
    const results = matchings.map((matching) => resultsFor({ '2a': matching, '2b': matching }));
    expect(results.map((result) => result['2a'].score).join('')).toBe('1110000');
    expect(results.map((result) => result['2b'].score).join('')).toBe('0010000');
    expect(results[0]['2b'].mistakes).toEqual(['other-side-proposes']);
  });

  test('stays out of the kit, which checks its answers', () => {
    const folder = folderWith({ 'a.json': JSON.stringify(keyAsSubmission(key)) });
    expect(bellmarkIn(folder, 'kit', resolve(EXAMPLE), '--out', 'kit').status).toBe(0);
    expect(Object.values(contentsOf(join(folder, 'kit'))).join()).not.toMatch(/deferredAcceptance|cooperation\.mjs/);
    expect(bellmarkIn(folder, 'check', 'kit', 'a.json')).toMatchObject({ status: 0 });
  });
});

const kindWith = (parts: string) =>
  `export default (b) => ({ kinds: [{ ask: 'mine', prompt: () => 'Find it.', shape: () => b.NUMBER, solve: () => 7, ${parts} }] });`;
const courseWith = (plugin?: string, question = '') =>
  folderWith({
    'hw.yaml': `plugins: [./mine.mjs]\nquestions: [{id: q, ask: mine${question}}]`,
    'in/s1.json': '{"q": 8}',
    ...(plugin && { 'mine.mjs': plugin }),
  });

test.each([
  ['is missing', undefined, /hw.yaml:1:11: .\/mine.mjs: no such file/],
  ['is no JavaScript', 'export default {{', /mine.mjs: Unexpected/],
  ['exports no function', 'export const kinds = [];', /mine.mjs: its default export must be a function/],
  ['throws at once', 'export default () => { throw new Error("no luck"); };', /mine.mjs: it threw Error: no luck/],
  ['misspells a key', 'export default () => ({ kind: [] });', /did you mean "kinds"/],
  ['repeats a name', kindWith("ask: 'values'"), /mine.mjs: there is already a kind named "values"/],
  ['hides a field', kindWith("options: { points: b.numberOption('') }"), /cannot have an option named "points"/],
  ['needs what no model is', kindWith("needs: 'mpd'"), /needs "mpd", which no model type provides/],
  [
    'throws as it solves',
    kindWith('solve: (given) => given.no.such'),
    /mine.mjs: the kind mine: solve threw TypeError/,
  ],
  [
    'returns text for a number',
    kindWith("solve: () => '7'"),
    /solve returned does not fit: expected a number, not "7"/,
  ],
  [
    'returns a short table',
    kindWith("shape: () => b.table({ noun: 'arm', list: ['a', 'b'] }), solve: () => [1]"),
    /an entry for each arm/,
  ],
  ["throws on a student's answer", kindWith('judge: () => null.x'), /the kind mine: judge threw/],
  ['judges with false', kindWith('judge: () => false'), /expected true, or a sentence/],
])('a plug-in that %s stops the run', (_, plugin, cause) => {
  const folder = courseWith(plugin);
  const run = bellmarkIn(folder, 'grade', 'hw.yaml', 'in', '--out', 'out');
  expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  expect(existsSync(join(folder, 'out'))).toBe(false);
});

test('a practice question cannot need a plug-in', () => {
  const { status, stderr } = bellmarkIn(courseWith(kindWith(''), ', practice: true'), 'kit', 'hw.yaml', '--out', 'kit');
  expect([status, stderr]).toEqual([2, expect.stringContaining('it needs ./mine.mjs, and no kit holds your code')]);
});

test('the library runs nothing unless it is told how', () => {
  expect(() => load('plugins: [a.mjs]\nquestions: []')).toThrow('pass importModule');
});

describe('the Gradescope zip', () => {
  const exported = (folder) => bellmarkIn(folder, 'export', 'gradescope', 'hw.yaml', '--out', 'hw.zip');

  test('grades with the plug-in', async () => {
    const folder = courseWith(kindWith('solve: () => 8'));
    expect(exported(folder).status).toBe(0);
    const root = folderWith({ 'submission/answers.json': '{"q": 8}' });
    const { files } = await listFiles(join(folder, 'hw.zip'));
    writeFiles(join(root, 'source'), Object.fromEntries(files.map((file) => [file.path, file.read(Infinity)])));
    const run = spawnSync(process.execPath, [join(root, 'source/bellmark/bellmark.js'), 'autograde', root], {
      encoding: 'utf8',
    });
    expect(JSON.parse(run.stdout).score).toBe(1);
  });

  test('refuses one that imports another file', () => {
    const folder = courseWith(`import './more.mjs';\n${kindWith('')}`);
    writeFiles(folder, { 'more.mjs': '' });
    expect(bellmarkIn(folder, 'solve', 'hw.yaml').status).toBe(0);
    expect(exported(folder)).toMatchObject({ status: 2, stderr: expect.stringContaining('make it one file') });
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { answers, HOMEWORK } from '../classroom/course.testing.js';
import { folderWith, type Files } from '../classroom/files.testing.js';
import { bellmarkIn } from './command.testing.js';

afterEach(() => vi.unstubAllEnvs());

function reported(files: Files, ...args: string[]) {
  const folder = folderWith({ 'hw.yaml': HOMEWORK, ...files });
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  vi.stubEnv('GITHUB_STEP_SUMMARY', join(folder, 'summary.md')).stubEnv('GITHUB_WORKSPACE', undefined);
  const { status, stdout } = bellmarkIn(folder, ...args, '--github', '--junit', 'out/report.xml');
  return { status, commands: stdout.match(/^::.*/gm), xml: read('out/report.xml'), summary: read('summary.md') };
}

test('check reports each question, and never the key', () => {
  const files = { 's.json': answers({ a: 0.1, essay: 'So.' }) };
  const { status, commands, xml, summary } = reported(files, 'check', 'hw.yaml', 's.json', '--reveal');
  expect(status).toBe(1);
  expect(commands).toEqual([expect.stringMatching(/^::error file=s\.json,title=a::0 \/ 4: /)]);
  expect(xml).toContain('<testsuite name="s.json" tests="3" failures="1" errors="0" skipped="1">');
  expect(summary).toContain('| ✓ passed | ` s.json ` | ` b ` | ` 4 / 4: ');
  expect(xml + summary).not.toContain('0.705');
});

test('check reports a file that it cannot read, at its place', () => {
  const { status, commands, xml } = reported({ 's.json': '{\n"a": True}' }, 'check', 'hw.yaml', 's.json');
  expect(status).toBe(2);
  expect(commands).toEqual([expect.stringMatching(/^::error file=s\.json,line=2,col=6,.*Python/)]);
  expect(xml).toContain('errors="1"');
});

test('lint reports sound, unsound and unusable assignments together', () => {
  const files = { 'unused.yaml': `params: {x: 1}${HOMEWORK}`, 'broken.yaml': 'title: T\nquestions: 3' };
  const { status, commands, xml } = reported(files, 'lint', 'hw.yaml', 'unused.yaml', 'broken.yaml');
  expect(status).toBe(2);
  expect(commands).toEqual([
    expect.stringMatching(/^::error file=unused\.yaml,line=1,col=10,title=unused::.*%0AFix: /),
    expect.stringMatching(/^::error file=broken\.yaml,line=2,/),
  ]);
  expect(xml).toContain('<testsuites tests="3" failures="1" errors="1" skipped="0">');
});

test('a report never takes the place of an assignment', () => {
  const folder = folderWith({ 'a.yaml': HOMEWORK, 'b.yaml': HOMEWORK });
  expect(bellmarkIn(folder, 'lint', '--junit', 'a.yaml', 'b.yaml').status).toBe(2);
  expect(readFileSync(join(folder, 'a.yaml'), 'utf8')).toBe(HOMEWORK);
});

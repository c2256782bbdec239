import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeFiles } from '../classroom/files.testing.js';
import manifest from '../package.json' with { type: 'json' };

const TSC = resolve('node_modules/@typescript/native/bin/tsc');
const HOMEWORK = 'questions: [{id: a, ask: given, prompt: Half., answer: 0.5, points: 3}]';
const PROGRAM = `
import { grade, load, readSubmission, solve, type Result, type Tools } from 'bellmark';
import schema from 'bellmark/schema.json' with { type: 'json' };

const result: Result = grade(solve(load('${HOMEWORK}')), readSubmission('{"a": "1/2"}', 'a.json'));
// @ts-expect-error A score is a number.
const score: string = result.score;
export const plugin = (b: Tools) =>
  // @ts-expect-error The key of a number is no text.
  b.defineKind({ ask: 'mine', options: {}, prompt: () => 'Seven?', shape: () => b.NUMBER, solve: () => 'seven' });
console.log(score, 'questions' in schema.properties);
`;

let project: string;

function inProject(command: string, ...args: string[]) {
  const { status, stdout } = spawnSync(command, args, { cwd: project, encoding: 'utf8' });
  return { status, stdout };
}

/* A user's project, with the package and nothing else. The build is copied, since other tests are using it. */
beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'bellmark-'));
  const source = join(project, 'source');
  for (const path of manifest.files) cpSync(path, join(source, path), { recursive: true });
  execFileSync(process.execPath, [TSC, '-p', 'scripts/tsconfig.types.json', '--outDir', join(source, 'dist/library')]);
  writeFiles(project, {
    'source/package.json': JSON.stringify({ ...manifest, scripts: {} }),
    'package.json': '{"type": "module"}',
    'hw.yaml': HOMEWORK,
    'a.json': '{"a": 0.5}',
    'use.ts': PROGRAM,
  });
  // Its dependencies are there already, so the install needs no registry.
  const needed = execFileSync('npm', ['ls', '--omit=dev', '--all', '--parseable'], { encoding: 'utf8' })
    .trim()
    .split('\n');
  for (const path of needed.slice(1)) cpSync(path, join(project, relative('.', path)), { recursive: true });
  expect(inProject('npm', 'install', '--offline', '--no-audit', '--install-links', './source').status).toBe(0);
  rmSync(source, { recursive: true });
});

afterAll(() => rmSync(project, { recursive: true, force: true }));

test('the installed command grades', () => {
  expect(inProject('node_modules/.bin/bellmark', 'check', 'hw.yaml', 'a.json').stdout).toContain('Score: 3 / 3');
});

test('the installed command runs the example plug-in', () => {
  const spec = 'node_modules/bellmark/examples/cooperation/cooperation.yaml';
  expect(inProject('node_modules/.bin/bellmark', 'lint', spec).status).toBe(0);
});

test.each([
  ['nodenext', 'nodenext'],
  ['esnext', 'bundler'],
])('the installed library and schema work, with their types, under %s and %s', (module, resolution) => {
  const options = [
    '--strict',
    '--skipDefaultLibCheck',
    '--target',
    'es2022',
    '--module',
    module,
    '--moduleResolution',
    resolution,
  ];
  expect(inProject(process.execPath, TSC, ...options, 'use.ts')).toEqual({ status: 0, stdout: '' });
  expect(inProject(process.execPath, 'use.js').stdout).toBe('3 true\n');
});

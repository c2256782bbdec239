import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { contentsOf, folderWith } from '../classroom/files.testing.js';
import { bellmarkIn } from './command.testing.js';

const game = { type: 'matrix', rows: ['a', 'b'], payoffs: [[731954, -3], [-3, 4]] }; // prettier-ignore
const chain = {
  type: 'mdp',
  discount: 0.5,
  start: 'zebra',
  terminal: ['yak'],
  transitions: { zebra: { go: { okapi: 1 } }, okapi: { go: { yak: 1 } } },
  rewards: { zebra: 1, okapi: 4 },
};
const told = (ask: string) => ({ id: 'a', ask, prompt: 'Told in class.' });
const courseWith = (model: object, ...questions: object[]) =>
  folderWith({ 'hw.yaml': JSON.stringify({ models: { model }, questions }), 'in/s1.json': '{"b": 1}' });
const textIn = (...path: string[]) => Object.values(contentsOf(join(...path))).join();

describe('what would answer another question is left out of the kit and the feedback', () => {
  test.each([
    ['a figure', game, 'payoffs', 'game-value', /731954/, 'b is shown without its figure, which would answer a'],
    ['a blank and conventions', chain, 'states', 'values', /zebra|okapi|\byak\b/, 'without the names in its blank'],
  ])('%s', (_, model, first, second, secret, note) => {
    const folder = courseWith(model, told(first), { id: 'b', ask: second });
    const said = { status: 0, stderr: expect.stringContaining(note) };
    expect(bellmarkIn(folder, 'kit', 'hw.yaml', '--out', 'kit')).toMatchObject(said);
    expect(bellmarkIn(folder, 'lint', 'hw.yaml')).toMatchObject({ status: 0, stdout: expect.stringContaining(note) });
    bellmarkIn(folder, 'grade', 'hw.yaml', 'in', '--out', 'graded');
    expect(textIn(folder, 'kit')).not.toMatch(secret);
    expect(textIn(folder, 'graded/students')).not.toMatch(secret);
  });

  test('but the conventions that name nothing stay', () => {
    const folder = courseWith(chain, told('states'), { id: 'b', ask: 'values' });
    bellmarkIn(folder, 'kit', 'hw.yaml', '--out', 'kit');
    expect(readFileSync(join(folder, 'kit/kit.json'), 'utf8')).toMatch(/discount.*0\.5/);
  });

  test('but not for a question that is not graded', () => {
    const folder = courseWith(game, { ...told('payoffs'), void: true }, { id: 'b', ask: 'game-value' });
    expect(bellmarkIn(folder, 'kit', 'hw.yaml', '--out', 'kit')).toMatchObject({ status: 0, stderr: '' });
    expect(textIn(folder, 'kit')).toContain('731954');
  });
});

test.each([
  ['a practice question', game, 'payoffs', { ask: 'game-value', practice: true }],
  ["a question's own input", chain, 'states', { ask: 'values', steps: 1, initial: { zebra: 1, okapi: 2 } }],
])('%s that gives an answer away is refused', (_, model, first, second) => {
  const folder = courseWith(model, told(first), { id: 'b', ...second });
  for (const command of [['kit'], ['export', 'gradescope']]) {
    const { status, stderr } = bellmarkIn(folder, ...command, 'hw.yaml', '--out', 'made');
    expect(stderr).toMatch(/hw.yaml:1:\d+: question b: .*gives away the answer to a\. (Remove|Add)/);
    expect([status, existsSync(join(folder, 'made'))]).toEqual([2, false]);
  }
});

describe("the docs' placeholder as the seed", () => {
  const stored = (path: string) => readFileSync(join('stored/v1', path), 'utf8');
  const files = { 'hw.yaml': stored('variants.yaml'), 'roster.csv': stored('roster.csv') };
  const kitFor = (folder: string, id: string) => bellmarkIn(folder, 'kit', 'hw.yaml', '--student', id, '--out', 'kits');

  test('is refused for a new kit, and is a finding of lint', () => {
    const folder = folderWith(files);
    expect(kitFor(folder, 's001')).toMatchObject({ status: 2, stderr: expect.stringMatching(/3:7: .*no secret/) });
    expect(bellmarkIn(folder, 'lint', 'hw.yaml').stdout).toContain('[public-seed]');
  });

  test('still serves a class whose kits are out', () => {
    const folder = folderWith({ ...files, 'kits/s001/kit.json': stored('variant-kit/kit.json') });
    const warned = { status: 0, stderr: expect.stringContaining('Keep the seed until') };
    expect(kitFor(folder, 's004')).toMatchObject(warned);
    const args = ['gradescope', 'hw.yaml', '--roster', 'roster.csv', '--out', 'a.zip'];
    expect(bellmarkIn(folder, 'export', ...args)).toMatchObject(warned);
  });
});

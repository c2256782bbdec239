import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf, folderWith } from '../classroom/files.testing.js';
import { bellmark } from './command.testing.js';
import { madeKit } from '../reports/kit/student.testing.js';

const assignment = (answer = 'n') => ({
  title: 'Homework',
  params: { n: 4 },
  questions: [
    { id: 'graded', ask: 'given', answer },
    { id: 'try', ask: 'given', answer: 2, practice: true },
  ],
});
const withVariants = { ...assignment(), seed: 'a long and secret seed', params: { n: { integer: [1, 1e6] } } };

function course(spec: object, files = {}) {
  const folder = folderWith({ 'hw.yaml': JSON.stringify(spec), ...files });
  const at = (path: string) => join(folder, path);
  return { at, kit: (...args: string[]) => bellmark('kit', at('hw.yaml'), '--out', at('out'), ...args) };
}

test('the three files stay the same when only a given answer changes', () => {
  const [first, second] = ['n', 'n/7'].map((answer) => contentsOf(madeKit(assignment(answer)).out));
  expect(Object.keys(first)).toEqual(['answers.json', 'index.html', 'kit.json']);
  expect(first).toEqual(second);
});

test('the page is small, and holds a solver only for a practice question', () => {
  const withSolver = readFileSync(madeKit('reports/kit/every-form.yaml').html, 'utf8');
  const plain = readFileSync(madeKit({ questions: [{ id: 'q', ask: 'manual' }] }).html, 'utf8');
  expect(Buffer.byteLength(withSolver)).toBeLessThan(900_000);
  expect(withSolver).not.toMatch(/YAMLParseError|addKeyword|linkify/);
  expect([withSolver, plain].map((page) => page.includes('policy-iteration'))).toEqual([true, false]);
});

test('check takes the folder or its kit.json, and grades only practice questions', () => {
  const { out } = madeKit(assignment());
  const check = (kit: string, answers: object, ...args: string[]) => {
    writeFileSync(join(out, 'mine.json'), JSON.stringify(answers));
    return bellmark('check', kit, join(out, 'mine.json'), ...args);
  };
  const fine = check(out, { graded: 99, try: 2 }, '--json');
  expect(JSON.parse(fine.stdout).questions.map(({ status }) => status)).toEqual(['well-formed', 'correct']);
  expect(fine.status).toBe(0);
  const faulty = check(join(out, 'kit.json'), { graded: 'x', try: 3 });
  expect(faulty).toMatchObject({ status: 1, stdout: expect.stringMatching(/is not a number[^]*0 \/ 1 +Not right/) });
  expect(check(out, { assignment: 'Other' })).toMatchObject({ status: 2, stderr: expect.stringContaining('"Other"') });
  expect(check(out, {}, '--reveal')).toMatchObject({ status: 2, stderr: expect.stringContaining('holds no key') });
});

test('with variants, each student gets a folder, and partners get one variant', () => {
  const { at, kit } = course(
    { ...withVariants, groups: true },
    { 'roster.csv': 'id,group\ns001,\ns002,pair\ns003,pair\n../up,\n' },
  );
  expect(kit()).toMatchObject({ status: 2, stderr: expect.stringContaining('--roster') });
  expect(kit('--roster', at('roster.csv')).status).toBe(0);
  expect(kit('--student', 's009').status).toBe(0);
  const files = contentsOf(at('out'));
  const variantOf = (folder: string) => JSON.parse(files[`${folder}/answers.json`]).variant;
  const drawn = (id: string) => JSON.parse(bellmark('solve', at('hw.yaml'), '--student', id, '--json').stdout).variant;
  expect(['s001', 's002', 's003', '_._up', 's009'].map(variantOf)).toEqual(
    ['s001', 'pair', 'pair', '../up', 's009'].map(drawn),
  );
});

test('a second run replaces its own blank, and keeps filled answers and other files', () => {
  const { at, kit } = course(assignment(), { 'out/notes.txt': 'mine' });
  kit();
  writeFileSync(at('hw.yaml'), JSON.stringify({ questions: [{ id: 'new', ask: 'manual' }] }));
  expect(kit().stderr).toBe('');
  expect(readFileSync(at('out/answers.json'), 'utf8')).toContain('"new"');
  writeFileSync(at('out/answers.json'), '{"new": "my work"}');
  expect(kit()).toMatchObject({ status: 0, stderr: expect.stringContaining('was kept') });
  expect(contentsOf(at('out'))).toMatchObject({ 'answers.json': '{"new": "my work"}', 'notes.txt': 'mine' });
});

test.each(['index.html', 'kit.json'])('a foreign %s stops it before anything is written', (name) => {
  const { at, kit } = course(withVariants, { 'roster.csv': 'id\ns001\ns002\n', [`out/s002/${name}`]: 'mine' });
  expect(kit('--roster', at('roster.csv'))).toMatchObject({ status: 2, stderr: expect.stringContaining(name) });
  expect(contentsOf(at('out'))).toEqual({ [`s002/${name}`]: 'mine' });
});

test('it refuses a folder that holds the assignment', () => {
  const { at } = course(assignment());
  const run = bellmark('kit', at('hw.yaml'), '--out', at('.'));
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('holds the assignment') });
});

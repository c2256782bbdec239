import { expect, test } from 'vitest';
import { Course } from '../classroom/course.testing.js';
import { contentsOf, folderWith } from '../classroom/files.testing.js';
import { bellmarkWith } from './command.testing.js';

const capped = (folder: string, ...args: string[]) =>
  bellmarkWith({ NODE_OPTIONS: '--max-old-space-size=128' }, folder, ...args);

const many = <T>(length: number, item: (i: number) => T) => Array.from({ length }, (_, i) => item(i));
const mapOf = (size: number, value: unknown) => Object.fromEntries(many(size, (i) => [`k${i}`, value]));

const EVERY_FORM = `
params: {g: 0.9}
models:
  grid: {type: gridworld, rewardOn: state, discount: 0.9, grid: . . +1}
  game: {type: tictactoe, depth: 1}
  m: {type: mdp, discount: g, terminal: [T], rewards: {A: {go: 1, stop: 3}}, transitions: {A: {go: {A: 1}, stop: {T: 1}}}}
questions:
  - {id: number, ask: given, answer: 1}
  - {id: cells, model: grid, ask: values}
  - {id: boards, model: game, ask: leaf-values}
  - {id: choice, model: m, ask: policy, at: A}
  - {id: set, model: m, ask: states}
  - {id: formulas, model: m, ask: values, steps: 3, each: true, policy: go, over: {g: [0, 0.9]}}
  - {id: ranges, model: m, ask: policy, at: A, over: {g: [0, 0.9]}}
  - {id: data, model: m, ask: equivalent-mdp, rewards: state}
  - {id: proof, ask: proof, lines: {a: {text: One.}, b: {text: Two., after: [a]}}}
`;

test('no file, however large, stops a class or swells its output', () => {
  const gap = `1${' '.repeat(90_000)}x`;
  const tooLong = {
    cells: mapOf(100_000, 1),
    choice: many(1_000_000, () => 'go'),
    set: ['<'.repeat(15_000_000)],
    formulas: many(5000, () => ({ A: `${'g+'.repeat(990)}g` })),
    ranges: mapOf(100_000, []),
    data: { rewards: mapOf(100_000, 1) },
    proof: many(1_000_000, () => 'L1'),
  };
  const course = new Course({
    'hw.yaml': EVERY_FORM,
    ...Object.fromEntries(
      Object.entries(tooLong).map(([id, answer]) => [`in/${id}.json`, JSON.stringify({ number: 1, [id]: answer })]),
    ),
    'in/fits.json': JSON.stringify({
      number: 1,
      cells: { [gap]: 1 },
      boards: { [gap]: 1 },
      set: [gap],
      choice: many(30_000, () => 'stop'),
    }),
    'in/bytes.json': ' '.repeat(20_000_001),
    'in/lists.json': `{"number": [${'[],'.repeat(5_000_000)}1]}`,
    'in/escapes.json': `{number: '${'\\n'.repeat(5_000_000)}'}`,
  });
  const { status, stdout } = capped(course.folder, 'grade', 'hw.yaml', 'in', '--out', 'out');

  expect(status).toBe(1);
  for (const id of Object.keys(tooLong)) {
    expect(course.totals()[id]).toBe('1');
    expect(course.read(`out/students/${id}.html`)).toContain('the limit is 100000 characters');
  }
  expect(course.totals().fits).toBe('1');
  for (const id of ['bytes', 'lists', 'escapes']) expect(stdout).toMatch(new RegExp(`${id}: unreadable: .*limit`));
  for (const [path, text] of Object.entries(contentsOf(course.at('out')))) expect(text.length, path).toBeLessThan(1e5);
});

const asking = (m: object, question: object, rest = {}) =>
  JSON.stringify({ ...rest, models: { m }, questions: [{ id: 'q', ...question }] });
const grid = (side: number) => ({
  type: 'gridworld',
  rewardOn: 'state',
  discount: 0.5,
  grid: `.*${side - 1} 1\n${`.*${side}\n`.repeat(side - 1)}`,
});
const lines = { a: { text: 'One.' }, b: { text: 'Two.' } };

test.each([
  ['5000000 characters', () => `#${' '.repeat(5_000_000)}`],
  ['1000000 lines, commas', () => `x: [${'1,'.repeat(2_000_000)}]`],
  ['1000 questions', () => JSON.stringify({ questions: many(1001, (id) => ({ id, ask: 'manual' })) })],
  ['500 params', () => asking(grid(2), { ask: 'values' }, { params: mapOf(10_000, 1) })],
  ['100 distractors', () => asking(grid(2), { ask: 'proof', lines, distractors: mapOf(10_000, 'No.') })],
  ['500000', () => asking(grid(10_000), { ask: 'values' })],
  ['5000000;', () => asking(grid(100), { ask: 'transitions' })],
  ['4e+9 solver steps', () => asking(grid(100), { ask: 'values', steps: 1e6 })],
  ['100000', () => asking({ type: 'tictactoe', depth: 9 }, { ask: 'pruned' })],
])('an assignment past the limit of %s is refused in little memory', (limit, spec) => {
  const { status, stderr } = capped(folderWith({ 'hw.yaml': spec() }), 'solve', 'hw.yaml');
  expect(status).toBe(2);
  expect(stderr).toMatch(/^hw\.yaml:\d+:\d+: .*limit/);
  expect(stderr).toContain(limit);
});

test('a grid of nearly the most squares is solved in little memory', () => {
  const folder = folderWith({ 'hw.yaml': asking(grid(700), { ask: 'values', at: '(699,700)' }) });
  expect(JSON.parse(capped(folder, 'solve', 'hw.yaml', '--json').stdout).answers.q).toBe(0.5);
});

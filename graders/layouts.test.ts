import { describe, expect, test } from 'vitest';
import { ask, builtIn, gradeAnswers, keyOf, loaded, viewsOf } from './grading.testing.js';
import { readSubmission, solve } from './index.js';
import { checkWithKit, kitOf, readKit, writeKit } from './kit/index.js';

const notesOf = ({ spec }) => viewsOf(solve(loaded(spec)))[0].notes.join('\n');
const checked = ({ spec }, q) =>
  checkWithKit(
    readKit(writeKit(kitOf(solve(loaded(spec))))),
    readSubmission(JSON.stringify({ answers: { q } })),
    builtIn,
  ).questions[0];
const asRows = (table, order) =>
  Object.fromEntries(Object.entries(table).map(([state, row]) => [state, order.map((action) => row[action] ?? null)]));

/** Its values are 0, 1/4, 1/2, 3/4 and 0. */
const walk = {
  type: 'mdp',
  discount: 1,
  terminal: [0, 4],
  transitions: { 1: { 0: 0.5, 2: 0.5 }, 2: { 1: 0.5, 3: 0.5 }, 3: { 2: 0.5, 4: 0.5 } },
  rewards: { 3: 0.5 },
};

/** Its Q-values are its rewards. */
const shop = {
  type: 'mdp',
  discount: 1,
  terminal: ['end'],
  transitions: {
    a: { buy: { end: 1 }, hold: { end: 1 }, sell: { end: 1 } },
    b: { buy: { end: 1 }, sell: { end: 1 } },
  },
  rewards: { a: { buy: 1, hold: 3, sell: 3 }, b: { buy: 4, sell: 5 } },
};

const world = { type: 'gridworld', grid: '. . +1\nS # -1', noise: 0.2, rewardOn: 'state', discount: 0.9 };

describe('the order of a list', () => {
  const values = ask(walk, { ask: 'values' });

  test('numbered states run in numeric order, which the handout states', () => {
    expect(values.result([0, 0.25, 0.5, 0.75, 0]).feedback).toBe('Right.');
    expect(values.score([0, 0.75, 0.5, 0.25, 0])).toBeLessThan(1);
    expect(notesOf(values)).toContain('each state from `0` to `4`, in numeric order');
  });

  test('written order earns its credit, entry by entry', () => {
    expect(values.result([0.25, 0.5, 0.75, 0, 0]).feedback).toMatch(/^Right\. Your answer was read with each state/);
    const slip = values.result([0.25, 0.5, 9, 0, 0]);
    expect(slip.score).toBeCloseTo(2 / 3);
    expect(slip.answer).toEqual([0.25, 0.5, 9, undefined, undefined]);
  });

  test('"states" sets the order of answers and of lists in the spec, but not of sweeps', () => {
    const backwards = { ...walk, states: [4, 3, 2, 1, 0] };
    expect(ask(backwards, { ask: 'values' }).result([0, 0.75, 0.5, 0.25, 0]).feedback).toBe('Right.');
    const after = (model, initial) => ask(model, { ask: 'values', steps: 1, inPlace: true, initial }).key();
    const named = after(walk, { 1: 8, 2: 4, 3: 2 });
    expect(after(walk, [8, 4, 2, 0, 0])).toEqual(named);
    expect(after(backwards, [0, 2, 4, 8, 0])).toEqual(named);
  });

  test('"states" and "actions" must give each name once', () => {
    const faults = (fields) => ask({ ...shop, ...fields }, { ask: 'values' }).faults();
    expect(faults({ states: ['a', 'b'] })).toContain('"end" is missing');
    expect(faults({ states: ['a', 'b', 'b', 'end'] })).toContain('given twice');
    expect(faults({ actions: ['buy', 'hold', 'sel'] })).toContain('did you mean "sell"');
    expect(ask({ ...walk, actions: ['go'] }, { ask: 'values' }).faults()).toContain('no state of this model has');
  });

  test('"actions" orders each row, and changes no value', () => {
    const q = ask({ ...shop, actions: ['sell', 'buy', 'hold'] }, { ask: 'q-values' });
    expect(q.key()).toEqual(ask(shop, { ask: 'q-values' }).key());
    expect(q.result({ a: [3, 1, 3], b: [5, 4] }).feedback).toBe('Right.');
    expect(notesOf(q)).toContain('each action in the order `sell`, `buy`, `hold`');
  });

  test('hidden conventions leave the order stated, and a hidden blank names nothing', () => {
    expect(notesOf(ask(shop, { ask: 'values', hide: ['conventions'] }))).toContain('`a`, `b`, `end`');
    expect(notesOf(ask(shop, { ask: 'values', hide: ['blank'] }))).not.toContain('`a`');
  });
});

describe('another order of actions', () => {
  const q = ask(world, { ask: 'q-values' });
  const gymnasium = ['left', 'down', 'right', 'up'];

  test('counts if all of the answer is right in it', () => {
    const rows = asRows(q.key(), gymnasium);
    expect(q.result(rows)).toMatchObject({ score: 1, feedback: expect.stringContaining('left, down, right, up') });
    expect(q.score({ ...rows, '(1,1)': [9, ...rows['(1,1)'].slice(1)] })).toBeLessThan(0.5);
  });

  test('must be the same in each row', () => {
    const other = asRows(q.key(), ['right', 'left', 'up', 'down'])['(1,2)'];
    expect(q.score({ ...asRows(q.key(), gymnasium), '(1,2)': other })).toBeLessThan(1);
  });

  test('needs two rows and three different numbers', () => {
    expect(ask(shop, { ask: 'q-values', at: 'b' }).score([5, 4])).toBe(0);
    const plain = { ...shop, rewards: { a: { buy: 1, hold: 2, sell: 2 }, b: { buy: 1, sell: 2 } } };
    expect(ask(plain, { ask: 'q-values' }).score({ a: [2, 2, 1], b: [2, 1] })).toBeLessThan(1);
  });

  test('may move the place of an action that a state lacks, which the kit allows too', () => {
    const ragged = ask(shop, { ask: 'q-values' });
    const answer = { a: [3, 1, 3], b: ['-inf', 4, 5] };
    expect(ragged.score(answer)).toBe(1);
    expect(checked(ragged, answer).status).toBe('well-formed');
  });
});

describe('another numbering of cells', () => {
  const values = ask(world, { ask: 'values' });
  const numbered = (cells) => ask({ ...world, cells }, { ask: 'values' }).key();

  test.each(['xy0', 'row-column', 'index'])('%s is right as a whole, and well-formed', (cells) => {
    expect(values.result(numbered(cells))).toMatchObject({ score: 1, feedback: expect.stringContaining('read with') });
    expect(checked(values, numbered(cells)).status).toBe('well-formed');
  });

  test('earns nothing by entry, and needs a cell that the stated one cannot hold', () => {
    expect(values.score({ ...numbered('xy0'), '(0,0)': 9 })).toBeLessThan(0.3);
    const square = (cells) => ask({ ...world, grid: '. +1\nS .', cells }, { ask: 'values' });
    expect(square('xy0').score(square('row-column').key())).toBeLessThan(1);
  });

  test('a flat list needs "cells: index"', () => {
    const flat = [0, 1, 2, 3, 4, 5].map((square) => numbered('index')[square] ?? null);
    expect(values.result(flat).status).toBe('invalid');
    expect(ask({ ...world, cells: 'index' }, { ask: 'values' }).score(flat)).toBe(1);
  });
});

test('follow-through works from the reading that was taken', () => {
  const questions = [
    { id: 'v', ask: 'values' },
    { id: 'next', ask: 'values', steps: 1, initial: { answerTo: 'v' } },
  ];
  const next = ask(walk, { ask: 'values', steps: 1, initial: { 1: 0.25, 2: 0.5, 3: 0.9 } }).key();
  const spec = { models: { walk }, questions };
  expect(next).not.toEqual(keyOf(spec).next);
  expect(gradeAnswers(spec, { v: [0.25, 0.5, 0.9, 0, 0], next }).next).toMatchObject({ score: 1, followed: ['v'] });
});

describe('more ways to write', () => {
  const policy = ask(shop, { ask: 'policy' });

  test.each([
    [{ a: [0, 0.5, 0.5], b: [0, 1] }, 1],
    [{ a: [0, '1/2', '1/2'], b: [0, null, 1] }, 1],
    [{ a: [0.5, 0.5, 0], b: [0, 1, 0] }, 0],
    [{ a: 'hold/sell', b: 'sell' }, 1],
    [{ a: 'hold or sell', b: 'buy or sell' }, 0.5],
    [{ a: 1, b: 2 }, 0],
  ])('the policy %j earns %d', (answer, score) => expect(policy.score(answer)).toBe(score));

  test('an index counts along the listed actions, whichever a state has', () => {
    const listed = ask({ ...shop, actions: ['buy', 'hold', 'sell'] }, { ask: 'policy' });
    expect(listed.score([1, 2])).toBe(1);
    expect(listed.score([1, 1])).toBe(0.5);
  });

  test('numbers that sum to 1 are chances, and names in quotes are actions', () => {
    const transitions = { s: { 0: { end: 1 }, 1: { end: 1 } } };
    const numbered = ask({ ...shop, transitions, rewards: { s: { 0: 1 } } }, { ask: 'policy' });
    expect(
      [
        [1, 0],
        [0, 1],
        ['1', '0'],
      ].map((s) => numbered.score({ s })),
    ).toEqual([1, 0, 0]);
  });

  test('arrows may run together', () => {
    const corner = ask(
      { type: 'gridworld', grid: '. 1\nS .', rewardOn: 'state', discount: 0.9 },
      { ask: 'policy', at: '(1,1)' },
    );
    expect(['↑→', '⬆️➡️', '↑←'].map(corner.score)).toEqual([1, 1, 0]);
  });

  test('anything may stand at an action that a state lacks', () => {
    const q = ask(shop, { ask: 'q-values' });
    expect(q.score({ a: [1, 3, 3], b: [4, 'NaN', 5] })).toBe(1);
    expect(q.score({ a: [1, 3, 3], b: { buy: 4, hold: '-inf', sell: 5 } })).toBe(1);
  });

  test('a key may pair a state and an action', () => {
    const q = ask(world, { ask: 'q-values' });
    const pairs = Object.entries(q.key()).flatMap(([cell, row]) =>
      Object.entries(row).map(([action, value]) => [`(${cell}, '${action}')`, value]),
    );
    expect(q.result(Object.fromEntries(pairs)).feedback).toBe('Right.');
    expect(q.result(Object.fromEntries([...pairs, ['((1,1), up)', 9]])).status).toBe('invalid');
  });

  test('one initial number holds for all of a state', () => {
    const log = { type: 'episodes', discount: 1, actions: ['x', 'y'], episodes: [['A', 'x', 2, 'B']] };
    expect(ask(log, { ask: 'q-learning', rate: 0.5, initial: { B: 7 } }).key().A.x).toBe(4.5);
  });
});

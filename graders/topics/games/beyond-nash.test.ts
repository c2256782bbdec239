import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listOf } from '../../../reference/arbitraries.testing.js';
import { ask } from '../../grading.testing.js';

const near = (value) => JSON.parse(JSON.stringify(value), (_, x) => (typeof x === 'number' ? expect.closeTo(x, 6) : x));
const symmetric = (rows, own) => ({
  type: 'matrix',
  rows,
  payoffs: own.map((row, i) => row.map((payoff, j) => [payoff, own[j][i]])),
});
const chicken = symmetric(
  ['dare', 'swerve'],
  [
    [0, 7],
    [2, 6],
  ],
);
const hands = symmetric(
  ['rock', 'paper', 'scissors'],
  [
    [0, -1, 1],
    [1, 0, -1],
    [-1, 1, 0],
  ],
);
const pennies = {
  type: 'matrix',
  rows: ['H', 'T'],
  payoffs: [
    [1, -1],
    [-1, 1],
  ],
};

test('hawks are V/C of the population (Maynard Smith 1982), and rock-paper-scissors has no stable mix', () => {
  const contest = symmetric(
    ['hawk', 'dove'],
    [
      ['(V-C)/2', 'V'],
      [0, 'V/2'],
    ],
  );
  expect(ask(contest, { ask: 'stable-strategies' }, { V: 2, C: 8 }).key()).toEqual(near([{ hawk: 0.25, dove: 0.75 }]));
  const free = { ask: 'stable-strategies', over: { V: [1, 4], C: [5, 9] }, answer: [['V/C', '1 - V/C']] };
  expect(ask(contest, free, { V: 2, C: 8 }).score([['V/C', '(C - V)/C']])).toBe(1);
  expect(ask(hands, { ask: 'stable-strategies' }).key()).toEqual([]);
});

test('no mutant on a fine grid invades a stable strategy, and one invades each other pure one', async () => {
  const grid = Array.from({ length: 61 * 61 }, (_, i) => [i % 61, Math.floor(i / 61)])
    .filter(([a, b]) => a + b <= 60)
    .map(([a, b]) => [a / 60, b / 60, 1 - (a + b) / 60]);
  await fc.assert(
    fc.property(listOf(listOf(fc.nat(3), 3), 3), (own) => {
      const worth = (x, y) =>
        own.reduce((total, row, i) => total + x[i] * row.reduce((sum, payoff, j) => sum + payoff * y[j], 0), 0);
      const invades = (y, x) =>
        y.some((p, i) => Math.abs(p - x[i]) > 1e-6) &&
        worth(y, x) > worth(x, x) - 1e-9 &&
        (worth(y, x) > worth(x, x) + 1e-9 || worth(y, y) > worth(x, y) - 1e-9);
      const stable = ask(symmetric(['a', 'b', 'c'], own), { ask: 'stable-strategies' })
        .key()
        .map(Object.values);
      for (const x of stable) expect(grid.some((y) => invades(y, x))).toBe(false);
      for (const x of [
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
      ])
        expect(grid.some((y) => invades(y, x))).toBe(!stable.some((one) => String(one) === String(x)));
    }),
  );
});

test("chicken's best correlated equilibrium pays 5.25 each (Aumann 1974)", () => {
  const { key, score } = ask(chicken, { ask: 'correlated-equilibrium', best: true });
  const thirds = [
    [0, 0.333],
    [0.333, 0.333],
  ];
  expect(key()).toEqual(near({ dare: { dare: 0, swerve: 0.25 }, swerve: { dare: 0.25, swerve: 0.5 } }));
  expect([score(thirds), ask(chicken, { ask: 'correlated-equilibrium' }).score(thirds)]).toEqual([0, 1]);
  expect(
    ask(chicken, {
      ask: 'is-correlated',
      joint: [
        [0, 0.2],
        [0.2, 0.6],
      ],
    }).key(),
  ).toBe(false);
});

test('each order of weak elimination is right, and stopping early is not', () => {
  const game = {
    type: 'matrix',
    rows: ['T', 'M', 'B'],
    columns: ['L', 'R'],
    payoffs: [
      [
        [1, 1],
        [0, 0],
      ],
      [
        [1, 1],
        [2, 1],
      ],
      [
        [0, 0],
        [2, 1],
      ],
    ],
  };
  const { score } = ask(game, { ask: 'weak-elimination' });
  const ends = [
    [['M'], ['L', 'R']],
    [['M', 'B'], ['R']],
    [['T', 'M'], ['L']],
    [
      ['M', 'B'],
      ['L', 'R'],
    ],
    [['T'], ['L']],
  ];
  expect(ends.map(([row, column]) => score({ row, column }))).toEqual([1, 1, 1, 0, 0]);
});

test('rock against paper leaves regrets of 0, 1 and 2 (Neller and Lanctot 2013)', () => {
  expect(ask(hands, { ask: 'regret-matching', player: 'row', history: [['rock', 'paper']] }).key()).toEqual(
    near({ regrets: { rock: 0, paper: 1, scissors: 2 }, mix: { rock: 0, paper: 1 / 3, scissors: 2 / 3 } }),
  );
});

test('fictitious play in matching pennies (Fudenberg and Tirole 1991, 1.2.5)', () => {
  const rounds = ask(pennies, { ask: 'fictitious-play', rounds: 5, counts: { row: [2, 1.5], column: [1.5, 2] } }).key();
  expect(rounds.map((cell) => cell.join('')).join(' ')).toBe('TT TH TH HH HH');
});

test("the folk theorem's region for the prisoner's dilemma", () => {
  const dilemma = symmetric(
    ['help', 'cheat'],
    [
      [3, 0],
      [4, 1],
    ],
  );
  expect(ask(dilemma, { ask: 'folk-region' }).key()).toEqual(
    near([
      [1, 1],
      [11 / 3, 1],
      [3, 3],
      [1, 11 / 3],
    ]),
  );
  expect(
    [
      [2, 2],
      [0.5, 3],
      [4, 4],
    ].map((average) => Object.values(ask(dilemma, { ask: 'enforceable', average }).key())),
  ).toEqual([
    [true, true],
    [true, false],
    [false, true],
  ]);
});

test("in fictitious play by turns, the column player counts the row player's move first", () => {
  const played = (inTurn) =>
    ask(pennies, { ask: 'fictitious-play', rounds: 3, inTurn })
      .key()
      .map((cell) => cell.join(''))
      .join(' ');
  expect([played(false), played(true)]).toEqual(['HH HT HT', 'HT TH HT']);
});

test('a negative regret gets no weight, and with no positive one the mix is even', () => {
  const after = (cell) => ask(hands, { ask: 'regret-matching', player: 'column', history: [cell] }).key();
  expect(after(['rock', 'rock']).mix).toEqual({ rock: 0, paper: 1, scissors: 0 });
  expect(after(['rock', 'paper'])).toEqual(
    near({ regrets: { rock: -1, paper: 0, scissors: -2 }, mix: { rock: 1 / 3, paper: 1 / 3, scissors: 1 / 3 } }),
  );
});

test('always drawing a tie in rock-paper-scissors is a correlated equilibrium only in the coarse sense', () => {
  const joint = [0, 1, 2].map((i) => ['0', '0', '0'].with(i, '1/3'));
  expect([true, false].map((coarse) => ask(hands, { ask: 'is-correlated', joint, coarse }).key())).toEqual([
    true,
    false,
  ]);
  expect([true, false].map((coarse) => ask(hands, { ask: 'correlated-equilibrium', coarse }).score(joint))).toEqual([
    1, 0,
  ]);
  expect(
    ask(hands, {
      ask: 'is-correlated',
      joint: { rock: [1, 0, 0], paper: [0, 0, 0], scissors: [0, 0, 0] },
      coarse: true,
    }).key(),
  ).toBe(false);
});

test('a punisher who may randomise holds the other lower, and the minimax payoff itself is not rational', () => {
  expect([true, false].map((pure) => ask(pennies, { ask: 'minimax-payoffs', pure }).key())).toEqual(
    near([
      [1, 1],
      [0, 0],
    ]),
  );
  expect(ask(pennies, { ask: 'enforceable', average: [0, 0] }).key()).toEqual({ feasible: true, rational: false });
});

test('strict elimination stops after the given rounds (Gibbons 1992, figure 1.1.1)', () => {
  const game = {
    type: 'matrix',
    rows: ['U', 'D'],
    columns: ['L', 'M', 'R'],
    payoffs: [
      [
        [1, 0],
        [1, 2],
        [0, 1],
      ],
      [
        [0, 3],
        [0, 1],
        [2, 0],
      ],
    ],
  };
  const left = (rounds) =>
    Object.values(ask(game, { ask: 'undominated', rounds }).key())
      .flat()
      .join('');
  expect([1, 2, 3].map(left)).toEqual(['UDLM', 'ULM', 'UM']);
});

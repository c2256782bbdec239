import * as fc from 'fast-check';
import { listOf } from '../../../reference/arbitraries.testing.js';

const names = (prefix, length) => Array.from({ length }, (_, i) => `${prefix}${i + 1}`);
const payoff = fc.noBias(fc.integer({ min: -4, max: 5 }));

const game = (cell, rows, columns) =>
  listOf(listOf(cell, columns), rows).map((payoffs) => ({
    type: 'matrix',
    rows: names('r', rows),
    columns: names('c', columns),
    payoffs,
  }));

const size = fc.noBias(fc.integer({ min: 2, max: 4 }));
const anyGame = (cell) => fc.tuple(size, size).chain(([rows, columns]) => game(cell, rows, columns));
const twoByTwo = (rows, payoffs) => ({ type: 'matrix', rows, payoffs });
const stake = fc.noBias(fc.integer({ min: 1, max: 6 }));

const meeting = listOf(stake, 4).map(([a, b, c, d]) =>
  twoByTwo(
    ['in', 'out'],
    [
      [
        [a, b],
        [0, 0],
      ],
      [
        [0, 0],
        [c, d],
      ],
    ],
  ),
);
const dilemma = listOf(stake, 2).map(([a, b]) =>
  twoByTwo(
    ['help', 'cheat'],
    [
      [
        [5, 5],
        [0, 5 + b],
      ],
      [
        [5 + a, 0],
        [1, 1],
      ],
    ],
  ),
);
const hedge = stake.map((k) => ({
  type: 'matrix',
  rows: names('r', 3),
  columns: names('c', 2),
  payoffs: [
    [
      [k, 0],
      [k, 0],
    ],
    [
      [3 * k, 0],
      [0, 1],
    ],
    [
      [0, 1],
      [3 * k, 0],
    ],
  ],
}));

const contest = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }), fc.constantFrom(1, -1))
  .map(([a, b, sign]) => ({
    type: 'matrix',
    rows: ['hawk', 'dove'],
    payoffs: [
      [
        [sign * a, sign * a],
        [0, 0],
      ],
      [
        [0, 0],
        [sign * b, sign * b],
      ],
    ],
  }));

const trigger = { model: 'dilemma', target: ['help', 'help'] };
const ON_ANY_GAME = ['payoffs', 'nash', 'all-nash', 'pure-nash', 'pareto', 'dominant', 'undominated'];

export default fc
  .record({
    models: fc.record({
      general: anyGame(listOf(payoff, 2)),
      zeroSum: anyGame(payoff),
      meeting,
      dilemma,
      hedge,
      contest,
    }),
    model: fc.constantFrom('general', 'zeroSum'),
    player: fc.constantFrom('row', 'column'),
    punishment: fc.constantFrom(['cheat', 'cheat'], 'pure-minimax', 'mixed-minimax'),
    flag: fc.boolean(),
  })
  .map(({ models, model, player, punishment, flag }) => ({
    models,
    questions: [
      ...ON_ANY_GAME.map((ask) => ({ ask, model })),
      { ask: 'nash', model: 'meeting', mixed: true },
      { ask: 'game-value', model: 'zeroSum' },
      { ask: 'dominant', model, weak: true, strictGain: flag },
      { ask: 'undominated', model: 'hedge', mixed: true },
      { ask: 'best-response', model: 'meeting', player, against: { in: '1/3', out: '2/3' } },
      { ask: 'maximin', model: flag ? model : 'meeting', player },
      { ask: 'nash-not-dominant' },
      { ask: 'weak-elimination', model },
      { ask: 'stable-strategies', model: 'contest' },
      { ask: 'correlated-equilibrium', model: 'general', best: flag, coarse: player === 'row' },
      {
        ask: 'is-correlated',
        model: 'meeting',
        joint: [
          ['1/2', 0],
          [0, '1/2'],
        ],
      },
      {
        ask: 'is-correlated',
        model: 'dilemma',
        joint: [
          ['1/2', 0],
          [0, '1/2'],
        ],
      },
      { ask: 'fictitious-play', model, rounds: 6, inTurn: flag },
      {
        ask: 'regret-matching',
        model: 'meeting',
        player,
        history: [
          ['in', 'out'],
          ['in', 'in'],
          ['in', 'out'],
        ],
      },
      ...['minimax-payoffs', 'folk-region'].map((ask) => ({ ask, model: 'general', pure: flag })),
      { ask: 'enforceable', model: 'general', average: [1, 2] },
      { ask: 'discount-threshold', ...trigger, punishment, rounds: 2 },
      { ask: 'repeated-payoffs', ...trigger, punishment, rounds: 2, player, discount: 0.9, average: flag },
    ].map((question, i) => ({ id: `${question.ask}-${i}`, ...question })),
  }));

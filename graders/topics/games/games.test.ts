import { describe, expect, test } from 'vitest';
import { faultsOf, gradeAnswers, keyOf } from '../../grading.testing.js';

const game = (payoffs, rows = ['a', 'b'], columns = rows) => ({ type: 'matrix', rows, columns, payoffs });
const MEETING = game([
  [
    [2, 1],
    [0, 0],
  ],
  [
    [0, 0],
    [1, 2],
  ],
]);
const DILEMMA = game([
  [
    [3, 3],
    [0, 4],
  ],
  [
    [5, 0],
    [1, 1],
  ],
]);
const MORRA = game([
  [2, -3],
  [-3, 4],
]);
const SKEWED = game([
  [3, -1],
  [-2, 1],
]);
const TIED = game([
  [
    [1, 1],
    [1, 0],
  ],
  [
    [1, 0],
    [0, 0],
  ],
]);
const CHAIN = game(
  [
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
  ['a', 'b'],
  ['x', 'y', 'z'],
);
const HEDGE = game(
  [
    [
      [1, 0],
      [1, 0],
    ],
    [
      [3, 0],
      [0, 1],
    ],
    [
      [0, 1],
      [3, 0],
    ],
  ],
  ['a', 'b', 'c'],
  ['x', 'y'],
);
const GRIM = { target: ['a', 'a'], punishment: ['b', 'b'] };

const asking = (m, ask, options = {}) => ({ models: { m }, questions: [{ id: 'q', ask, ...options }] });
const resultOf = (assignment, answer) => gradeAnswers(assignment, { q: answer }).q;

describe('keys', () => {
  test.each([
    [
      MEETING,
      'pure-nash',
      {},
      [
        ['a', 'a'],
        ['b', 'b'],
      ],
    ],
    [
      DILEMMA,
      'pareto',
      {},
      [
        ['a', 'a'],
        ['a', 'b'],
        ['b', 'a'],
      ],
    ],
    [DILEMMA, 'payoffs', {}, { a: { a: [3, 3], b: [0, 4] }, b: { a: [5, 0], b: [1, 1] } }],
    [TIED, 'dominant', {}, { row: [], column: [] }],
    [TIED, 'dominant', { weak: true }, { row: ['a'], column: ['a'] }],
    [
      game([
        [1, 1],
        [1, 1],
      ]),
      'dominant',
      { weak: true },
      { row: [], column: [] },
    ],
    [
      game([
        [1, 1],
        [1, 1],
      ]),
      'dominant',
      { weak: true, strictGain: false },
      { row: ['a', 'b'], column: ['a', 'b'] },
    ],
    [CHAIN, 'undominated', {}, { row: ['a'], column: ['y'] }],
    [
      game([
        [
          [7, 3],
          [2, 8],
        ],
        [
          [2, 8],
          [7, 3],
        ],
      ]),
      'game-value',
      {},
      4.5,
    ],
    [
      game([
        [1, 0],
        [0, 1],
      ]),
      'nash',
      {},
      { row: { a: 0.5, b: 0.5 }, column: { a: 0.5, b: 0.5 } },
    ],
    [TIED, 'nash', { mixed: true }, { row: { a: 0.5, b: 0.5 }, column: { a: 1, b: 0 } }],
    [DILEMMA, 'discount-threshold', GRIM, 0.5],
    [DILEMMA, 'discount-threshold', { ...GRIM, player: 'column' }, expect.closeTo(1 / 3, 8)],
    [DILEMMA, 'repeated-payoffs', { ...GRIM, player: 'row', discount: 0.75 }, { cooperate: 12, deviate: 8 }],
    [
      DILEMMA,
      'repeated-payoffs',
      { ...GRIM, player: 'row', discount: 0.75, average: true },
      { cooperate: 3, deviate: 2 },
    ],
  ])('key %#', (model, ask, options, key) => {
    expect(keyOf(asking(model, ask, options)).q).toEqual(key);
  });

  test('a punisher who may randomise sustains the target at a lower discount', () => {
    const model = game(
      [
        [
          [3, 3],
          [2, 0],
          [0, 0],
        ],
        [
          [4, 0],
          [0, 0],
          [2, 0],
        ],
      ],
      ['a', 'b'],
      ['a', 'y', 'z'],
    );
    const threshold = (punishment) => keyOf(asking(model, 'discount-threshold', { ...GRIM, punishment })).q;
    expect(threshold('pure-minimax')).toBeCloseTo(1 / 2, 8);
    expect(threshold('mixed-minimax')).toBeCloseTo(1 / 3, 8);
  });
});

describe('any right answer', () => {
  const coordination = [
    [
      [1, 1],
      [0, 0],
    ],
    [
      [0, 0],
      [1, 1],
    ],
  ];
  test.each([
    [MEETING, 'nash', {}, { row: 'b', column: 'b' }, 'correct'],
    [MEETING, 'nash', {}, { row: [0.667, 0.333], column: ['1/3', '2/3'] }, 'correct'],
    [MEETING, 'nash', {}, { row: 'a', column: 'b' }, 'incorrect'],
    [MEETING, 'nash', {}, { row: [2, 1], column: [1, 2] }, 'incorrect'],
    [MEETING, 'nash', { mixed: true }, { row: [0.9995, 0.0005], column: 'a' }, 'incorrect'],
    [MORRA, 'nash', { tolerance: { rel: 0.01 } }, { row: [0.58, 0.42], column: [0.58, 0.42] }, 'correct'],
    [MORRA, 'nash', {}, { row: [0.58, 0.42], column: [0.58, 0.42] }, 'incorrect'],
    [
      game([
        [1, 3],
        [1, 0],
      ]),
      'maximin',
      { player: 'row' },
      [0.4, 0.6],
      'correct',
    ],
    [
      game([
        [1, 3],
        [1, 0],
      ]),
      'maximin',
      { player: 'row' },
      [0.3, 0.7],
      'incorrect',
    ],
    [MEETING, 'best-response', { player: 'row', against: ['1/3', '2/3'] }, 'a', 'correct'],
    [MEETING, 'best-response', { player: 'row', against: ['1/3', '2/3'] }, 'b', 'correct'],
    [
      game([
        [1, -1e12],
        [1.001, -1e12],
      ]),
      'best-response',
      { player: 'row', against: [0.5, 0.5] },
      'a',
      'incorrect',
    ],
    [DILEMMA, 'pure-nash', {}, ['b', 'b'], 'correct'],
    [MEETING, 'pure-nash', {}, ['(a, a)', 'B,b'], 'correct'],
    [DILEMMA, 'all-nash', {}, { row: 'b', column: 'b' }, 'correct'],
    [MORRA, 'nash-not-dominant', {}, { payoffs: coordination, row: 2, column: 2 }, 'correct'],
    [
      MORRA,
      'nash-not-dominant',
      {},
      {
        payoffs: [
          [1, 2],
          [0, -1],
        ],
        row: 1,
        column: 1,
      },
      'correct',
    ],
    [
      MORRA,
      'nash-not-dominant',
      {},
      {
        payoffs: [
          [0, 0],
          [0, 0],
        ],
        row: 1,
        column: 1,
      },
      'incorrect',
    ],
    [MORRA, 'nash-not-dominant', {}, { payoffs: coordination, row: 1, column: 2 }, 'incorrect'],
    [MORRA, 'nash-not-dominant', {}, { payoffs: coordination, row: 0, column: 0 }, 'invalid'],
    [MORRA, 'nash-not-dominant', {}, { payoffs: [[1, 2], [3]], row: 1, column: 1 }, 'invalid'],
    [MORRA, 'nash-not-dominant', {}, { payoffs: [[{}, 'x']], row: 1, column: 1 }, 'invalid'],
  ])('answer %#', (model, ask, options, answer, status) => {
    expect(resultOf(asking(model, ask, options), answer).status).toBe(status);
  });
});

test.each([
  ['players-swapped', SKEWED, 'nash', {}, { row: ['2/7', '5/7'], column: ['3/7', '4/7'] }],
  ['players-swapped', MORRA, 'game-value', {}, '1/12'],
  [
    'players-swapped',
    SKEWED,
    'payoffs',
    {},
    [
      [3, -2],
      [-1, 1],
    ],
  ],
  [
    'column-maximises',
    MORRA,
    'pure-nash',
    {},
    [
      ['a', 'a'],
      ['b', 'b'],
    ],
  ],
  ['own-indifference', MEETING, 'nash', {}, { row: ['1/3', '2/3'], column: ['2/3', '1/3'] }],
  [
    'pure-only',
    MEETING,
    'all-nash',
    {},
    [
      { row: 'a', column: 'a' },
      { row: 'b', column: 'b' },
    ],
  ],
  ['weak-for-strict', TIED, 'dominant', {}, { row: ['a'], column: ['a'] }],
  ['one-round', CHAIN, 'undominated', {}, { row: ['a', 'b'], column: ['x', 'y'] }],
  ['pure-dominance', HEDGE, 'undominated', { mixed: true }, { row: ['a', 'b', 'c'], column: ['x', 'y'] }],
  ['pure-maximin', MORRA, 'maximin', { player: 'row' }, 'b'],
  ['nash-for-maximin', MEETING, 'maximin', { player: 'row' }, ['2/3', '1/3']],
  ['one-player', DILEMMA, 'discount-threshold', GRIM, '1/3'],
  ['punished-for-ever', DILEMMA, 'discount-threshold', { ...GRIM, rounds: 2 }, 0.5],
  ['sum-for-average', DILEMMA, 'repeated-payoffs', { ...GRIM, player: 'row', discount: 0.75 }, [3, 2]],
])('%s is named', (code, model, ask, options, answer) => {
  expect(resultOf(asking(model, ask, options), answer).mistakes).toContain(code);
});

describe("follow-through into a game's payoffs", () => {
  const assignment = {
    models: { m: SKEWED },
    questions: [
      { id: 'table', ask: 'payoffs' },
      { id: 'q', ask: 'nash', payoffs: { answerTo: 'table' } },
    ],
  };
  const statusAfter = (table, q) => gradeAnswers(assignment, { table, q }).q.status;
  const halves = { row: [0.5, 0.5], column: [0.5, 0.5] };

  test("solving one's own table earns the points, as does the key", () => {
    const slipped = [
      [3, -1],
      [-2, 2],
    ];
    expect(statusAfter(slipped, { row: [0.5, 0.5], column: ['3/8', '5/8'] })).toBe('correct');
    expect(statusAfter(slipped, keyOf(assignment).q)).toBe('correct');
    expect(statusAfter(slipped, halves)).toBe('incorrect');
  });

  test('a lazy table buys nothing', () => {
    expect(
      statusAfter(
        [
          [0, 0],
          [0, 0],
        ],
        halves,
      ),
    ).toBe('incorrect');
    expect(
      statusAfter(
        [
          [1, 0],
          [0, 0],
        ],
        { row: 'b', column: 'b' },
      ),
    ).toBe('incorrect');
  });
});

test.each([
  [game([[1, 2], [3]]), 'nash', {}, 'row 2, "b", has 1 payoff for 2 columns'],
  [game([[1, 2]]), 'nash', {}, 'payoffs has 1 row'],
  [
    game([
      [1, 2],
      [3, [4, 5]],
    ]),
    'nash',
    {},
    'expected one number',
  ],
  [game([[[1, 2, 3]]], ['a']), 'nash', {}, 'expected a pair'],
  [
    game(
      [
        [1, 2],
        [3, 4],
      ],
      ['a', 'a'],
    ),
    'nash',
    {},
    'given twice',
  ],
  [
    game(
      [],
      Array.from({ length: 201 }, (_, i) => `a${i}`),
    ),
    'nash',
    {},
    'the limit is 200',
  ],
  [MEETING, 'game-value', {}, 'zero-sum'],
  [DILEMMA, 'nash', { mixed: true }, 'no player randomises'],
  [MEETING, 'best-response', { player: 'row', against: { a: 0.5, b: 0.4 } }, 'sum to 0.9'],
  [DILEMMA, 'discount-threshold', { ...GRIM, rounds: 1 }, 'the row player gains'],
  [DILEMMA, 'discount-threshold', { ...GRIM, punishment: ['a', 'b'] }, 'no Nash equilibrium'],
  [DILEMMA, 'discount-threshold', { ...GRIM, punishment: 'minimax' }, 'pure-minimax'],
])('refusal %#', (model, ask, options, cause) => {
  expect(faultsOf(asking(model, ask, options))).toContain(cause);
});

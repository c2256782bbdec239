import { describe, expect, test } from 'vitest';
import { ask, gradeAnswers, keyOf } from '../../grading.testing.js';
import { max, min, tree } from './trees.testing.js';

describe('values and moves', () => {
  const dice = tree({
    min: { hold: 2, roll: { chance: { low: -4, high: max(1, 8) }, probs: { high: 0.25, low: 0.75 } } },
  });

  test('MIN may be at the root, and leaves in an answer are passed over', () => {
    const values = ask(dice, { ask: 'node-values' });
    expect(values.key()).toEqual({ root: -1, roll: -1, 'roll.high': 8 });
    expect(values.score({ ...values.key(), hold: 2 })).toBe(1);
    expect(ask(dice, { ask: 'best-move' }).key()).toBe('roll');
  });

  test.each([
    ['even-chance', { root: 2, roll: 2, 'roll.high': 8 }],
    ['chance-as-min', { root: -4, roll: -4, 'roll.high': 8 }],
    ['players-swapped', { root: 2, roll: -2.75, 'roll.high': 1 }],
  ])('%s is named', (code, answer) => {
    expect(ask(dice, { ask: 'node-values' }).result(answer).mistakes).toEqual([code]);
  });

  test('a board is read however it is typed, and turned only under symmetry', () => {
    const move = (symmetry) => ask({ type: 'tictactoe', board: '.../.X./...', symmetry }, { ask: 'best-move' });
    expect(['o__|_x_|___', '..O\n.X.\n...', '....X...O', '.O./.X./...'].map(move(true).score)).toEqual([1, 1, 1, 0]);
    const win = ask({ type: 'tictactoe', board: 'XX./OO./...', depth: 1, weights: [0, 0] }, { ask: 'best-move' });
    expect(['XXX/OO./...', '.../OO./XXX'].map(win.score)).toEqual([1, 0]);
  });

  test('a count one ply off, or blind to symmetry, is named', () => {
    const question = ask({ type: 'tictactoe', depth: 2, symmetry: true }, { ask: 'count', of: 'games' });
    expect(question.key()).toBe(12);
    expect([3, 72].map((count) => question.result(count).mistakes)).toEqual([['depth-off'], ['symmetry-rule']]);
  });
});

describe('follow-through into the leaves', () => {
  const spec = {
    models: { m: { type: 'tictactoe', depth: 2, symmetry: true } },
    questions: [
      { id: 'leaves', ask: 'leaf-values' },
      { id: 'nodes', ask: 'node-values', leaves: { answerTo: 'leaves' } },
      { id: 'move', ask: 'best-move', values: { answerTo: 'nodes' } },
    ],
  };
  const key = keyOf(spec);

  test('one wrong leaf costs nothing further on', () => {
    const leaves = { ...key.leaves, 'O../.X./...': -5 };
    const nodes = { ...key.nodes, '.../.X./...': -5, '.../.../...': -1 };
    const results = gradeAnswers(spec, { leaves, nodes, move: '.../.../..X' });
    expect(results.leaves.status).toBe('partial');
    expect([results.nodes, results.move]).toMatchObject([{ score: 1, followed: ['leaves'] }, { score: 1 }]);
  });

  test('constant leaves buy nothing', () => {
    const sevens = (table) => Object.fromEntries(Object.keys(table).map((board) => [board, 7]));
    expect(gradeAnswers(spec, { leaves: sevens(key.leaves), nodes: sevens(key.nodes) }).nodes.score).toBe(0);
  });
});

describe('payoff tuples', () => {
  const entry = tree(
    { entrant: { out: [1, 5], in: { incumbent: { fight: [0, 2], share: [3, 2] } } } },
    { players: ['entrant', 'incumbent'] },
  );

  test('either tie-break is right if the root follows from it', () => {
    const payoffs = ask(entry, { ask: 'node-payoffs' });
    expect(payoffs.score({ root: [1, 5], in: [0, 2] })).toBe(1);
    expect(payoffs.score({ root: [3, 2], in: [3, 2] })).toBe(1);
    expect(payoffs.score({ root: [1, 5], in: [3, 2] })).toBeLessThan(1);
    expect(
      [
        [1, 5],
        [3, 2],
        [0, 2],
      ].map(ask(entry, { ask: 'node-payoffs', at: 'root' }).score),
    ).toEqual([1, 1, 0.5]);
  });

  test('a strategy is right only with the moves that support it', () => {
    const profiles = [
      ['out', 'fight'],
      ['in', 'in.share'],
      ['out', 'share'],
      ['in', 'fight'],
    ];
    const { score } = ask(entry, { ask: 'subgame-perfect' });
    expect(profiles.map(([root, reply]) => score({ root, in: reply }))).toEqual([1, 1, 0.5, 0.5]);
    expect(['in', 'out'].map(ask(entry, { ask: 'best-move' }).score)).toEqual([1, 1]);
  });

  test('treating the others as opponents is named', () => {
    const game = tree(
      {
        a: [
          [1, 1],
          {
            b: [
              [0, 0],
              [3, 2],
            ],
          },
        ],
      },
      { players: ['a', 'b'] },
    );
    expect(ask(game, { ask: 'node-payoffs' }).result({ root: [1, 1], 2: [0, 0] }).mistakes).toEqual([
      'others-minimise',
    ]);
  });
});

const chain = (depth) => (depth === 0 ? 1 : max(chain(depth - 1)));

test.each([
  [tree({ maxx: [1] }), /unknown mover "maxx"; did you mean "max"/],
  [tree(max()), /at least one/],
  [tree({ max: [1], min: [2] }), /exactly one of/],
  [tree({ max: [1], probs: [1] }), /only a chance node/],
  [tree({ chance: [1, 2], probs: [1] }), /a probability for each child: 2/],
  [tree({ chance: [1, 2], probs: [0.7, 0.7] }), /sum to 1.4/],
  [tree(max([1, 2])), /list the "players"/],
  [tree({ max: { root: 1 } }), /two nodes would be named "root"/],
  [tree({ a: [[1]] }, { players: ['a', 'b'] }), /a list of 2 payoffs/],
  [tree({ a: [[1, 2]] }, { players: ['a', 'b'] }), /ask for node-payoffs/],
  [tree(chain(101)), /too deep: the limit is 100/],
  [tree(min(1), { minRandom: 2 }), /at most 1/],
  [tree(3), /no inner node/],
  [{ type: 'tictactoe', board: 'XX./.../...' }, /no game reaches/],
  [{ type: 'tictactoe', board: 'X./..../...' }, /not a board/],
])('a faulty model is refused with its place: %#', (model, cause) => {
  const message = ask(model, { ask: 'node-values' }).faults();
  expect(message).toMatch(/^test.yaml:1:\d+/);
  expect(message).toMatch(cause);
});

test('a right value above a wrong one keeps its credit, and is not said to follow from it', () => {
  const tree = { type: 'tree', root: { max: { l: { min: [3, 9] }, r: { min: [2, 5] } } } };
  const { score, feedback } = ask(tree, { ask: 'node-values' }).result({ root: 3, l: 3, r: 5 });
  expect(score).toBeCloseTo(2 / 3);
  expect(feedback).not.toMatch(/your own earlier work/);
});

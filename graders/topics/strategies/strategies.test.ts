import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listOf } from '../../../reference/arbitraries.testing.js';
import { ask, faultsOf } from '../../grading.testing.js';

const near = (value) => JSON.parse(JSON.stringify(value), (_, x) => (typeof x === 'number' ? expect.closeTo(x, 6) : x));
const faultsWith = (model, question) => String(faultsOf({ models: { model }, questions: [{ id: 'q', ...question }] }));

describe('Kuhn poker (Kuhn 1950)', () => {
  const deal = ([own, other]) => {
    const showdown = (pot) => ('JQK'.indexOf(own) > 'JQK'.indexOf(other) ? [pot, -pot] : [-pot, pot]);
    const answer = { A: { fold: [-1, 1], call: showdown(2) }, set: `A ${own} bet` };
    return {
      A: {
        check: { B: { check: showdown(1), bet: answer }, set: `B ${other} check` },
        bet: { B: { fold: [1, -1], call: showdown(2) }, set: `B ${other} bet` },
      },
      set: `A ${own}`,
    };
  };
  const kuhn = {
    type: 'tree',
    players: ['A', 'B'],
    root: { chance: Object.fromEntries(['JQ', 'JK', 'QJ', 'QK', 'KJ', 'KQ'].map((cards) => [cards, deal(cards)])) },
  };
  const second = (p) => [1 - p, p].map((x) => Number(x.toFixed(3)));
  const bluffing = (alpha, calls = 1 / 3) =>
    Object.fromEntries(
      Object.entries({
        'A J': alpha,
        'A Q': 0,
        'A K': 3 * alpha,
        'A J bet': 0,
        'A Q bet': alpha + 1 / 3,
        'A K bet': 1,
        'B J check': 1 / 3,
        'B Q check': 0,
        'B K check': 1,
        'B J bet': 0,
        'B Q bet': calls,
        'B K bet': 1,
      }).map(([set, p]) => [set, second(p)]),
    );

  test('is worth −1/18 to the first player', () =>
    expect(ask(kuhn, { ask: 'expected-payoffs' }).key()).toEqual(near({ A: -1 / 18, B: 1 / 18 })));

  test('each of its family of equilibria is right when rounded, and one just beside it is not', () => {
    const { score } = ask(kuhn, { ask: 'equilibrium' });
    expect([0, 0.1, 1 / 7, 1 / 3].map((alpha) => score(bluffing(alpha)))).toEqual([1, 1, 1, 1]);
    expect([0.32, 0.345].map((calls) => score(bluffing(0.1, calls)))).toEqual([0, 0]);
  });

  test('has one subgame, and kinds that need perfect information refuse it', () => {
    expect(ask(kuhn, { ask: 'subgames' }).key()).toEqual(['root']);
    expect(faultsWith(kuhn, { ask: 'node-payoffs' })).toMatch(/needs perfect information/);
  });
});

test('an empty threat is a Nash equilibrium, but not a perfect one', () => {
  const entry = {
    type: 'tree',
    players: ['E', 'I'],
    root: { E: { out: [0, 2], in: { I: { fight: [-1, -1], yield: [1, 1] } } } },
  };
  const threat = { root: 'out', in: 'fight' };
  expect([false, true].map((perfect) => ask(entry, { ask: 'equilibrium', perfect }).score(threat))).toEqual([1, 0]);
  expect(ask(entry, { ask: 'pure-equilibria' }).key()).toEqual([
    ['out', 'fight'],
    ['in', 'yield'],
  ]);
  expect(ask(entry, { ask: 'pure-equilibria', perfect: true }).key()).toEqual([['in', 'yield']]);
  expect(ask(entry, { ask: 'normal-form' }).key()).toEqual({
    out: { fight: [0, 2], yield: [0, 2] },
    in: { fight: [-1, -1], yield: [1, 1] },
  });
});

test('the reduced normal form merges strategies that differ only after leaving', () => {
  const tree = {
    type: 'tree',
    players: ['A', 'B'],
    root: { A: { out: [1, 0], in: { B: { stop: [0, 2], on: { A: { l: [3, 1], r: [2, 4] } } } } } },
  };
  expect(ask(tree, { ask: 'normal-form', reduced: true }).key()).toEqual({
    'out/*': { stop: [1, 0], on: [1, 0] },
    'in/l': { stop: [0, 2], on: [3, 1] },
    'in/r': { stop: [0, 2], on: [2, 4] },
  });
});

test('a pure equilibrium is wrong where a mixed one is asked for', () => {
  const meeting = {
    type: 'matrix',
    rows: ['opera', 'match'],
    payoffs: [
      [
        [2, 1],
        [0, 0],
      ],
      [
        [0, 0],
        [1, 2],
      ],
    ],
  };
  const { score } = ask(meeting, { ask: 'equilibrium', mixed: true });
  expect([score({ row: ['2/3', '1/3'], column: ['1/3', '2/3'] }), score({ row: 'opera', column: 'opera' })]).toEqual([
    1, 0,
  ]);
});

test('Morra is worth −1/12 a round, and later rounds are discounted', () => {
  const morra = {
    type: 'matrix',
    rows: ['one', 'two'],
    payoffs: [
      [2, -3],
      [-3, 4],
    ],
  };
  expect(ask(morra, { ask: 'expected-payoffs', rounds: 2, discount: 0.5 }).key()).toEqual(
    near({ row: -1.5 / 12, column: 1.5 / 12 }),
  );
});

test('unlike moves in one set, and imperfect recall, are refused with their cause', () => {
  const tree = (left, right) => ({
    type: 'tree',
    players: ['A', 'B'],
    root: { A: { l: { ...left, set: 'h' }, r: { ...right, set: 'h' } } },
  });
  const leaves = { x: [1, 0], y: [0, 1] };
  expect(faultsWith(tree({ B: leaves }, { B: { x: [0, 0], z: [1, 1] } }), { ask: 'subgames' })).toMatch(
    /has the moves x, y at l, but here B has x, z/,
  );
  expect(faultsWith(tree({ A: leaves }, { A: leaves }), { ask: 'equilibrium' })).toMatch(
    /perfect recall, but at the set "h" A has forgotten/,
  );
});

describe('on random games', () => {
  const payoff = fc.integer({ min: -5, max: 5 });

  test("three players' key leaves no one a better action, by direct sums", async () => {
    await fc.assert(
      fc.property(listOf(listOf(listOf(listOf(payoff, 3), 2), 2), 2), (payoffs) => {
        const key = ask(
          { type: 'normal-form', players: { A: ['x', 'y'], B: ['x', 'y'], C: ['x', 'y'] }, payoffs },
          { ask: 'equilibrium' },
        ).key();
        const worth = (odds, player) =>
          payoffs
            .flat(2)
            .reduce(
              (total, cell, i) =>
                total + cell[player] * [4, 2, 1].reduce((p, bit, j) => p * (i & bit ? odds[j] : 1 - odds[j]), 1),
              0,
            );
        const odds = [key.A.y, key.B.y, key.C.y];
        for (const player of [0, 1, 2])
          for (const pure of [0, 1])
            expect(worth(odds.with(player, pure), player)).toBeLessThan(worth(odds, player) + 1e-8);
      }),
      { numRuns: 200 },
    );
  });

  test('the judge of behaviour agrees with the exact judge of matrices', async () => {
    const mix = listOf(fc.nat(2), 3)
      .filter((weights) => weights.some(Boolean))
      .map((weights) => weights.map((weight) => weight / weights.reduce((a, b) => a + b)));
    await fc.assert(
      fc.property(listOf(listOf(listOf(fc.nat(3), 2), 3), 3), mix, mix, (payoffs, row, column) => {
        const game = { type: 'matrix', rows: ['a', 'b', 'c'], payoffs };
        const [general, exact] = ['equilibrium', 'nash'].map((kind) => ask(game, { ask: kind }));
        const rounded = ask(game, { ask: 'all-nash' })
          .key()
          .map((one) => JSON.parse(JSON.stringify(one), (_, x) => (typeof x === 'number' ? Number(x.toFixed(3)) : x)));
        for (const answer of [{ row, column }, ...rounded]) expect(general.score(answer)).toBe(exact.score(answer));
      }),
    );
  });
});

test('a twice-played game holds up a first round that is no equilibrium (Gibbons 1992, 2.3.A)', () => {
  const stage = {
    type: 'matrix',
    rows: ['L', 'M', 'R'],
    payoffs: [
      [
        [1, 1],
        [5, 0],
        [0, 0],
      ],
      [
        [0, 5],
        [4, 4],
        [0, 0],
      ],
      [
        [0, 0],
        [0, 0],
        [3, 3],
      ],
    ],
  };
  const { key, score } = ask(stage, { ask: 'equilibrium', rounds: 2, perfect: true, beyondStage: true });
  const playing = (first, after) =>
    Object.fromEntries(Object.keys(key()).map((set) => [set, set.includes('after') ? after(set) : first]));
  expect(score(playing('M', (set) => (set.endsWith('M/M') ? 'R' : 'L')))).toBe(1);
  expect([score(playing('M', () => 'R')), score(playing('R', () => 'R'))]).toEqual([0, 0]);
});

test('the discounted Big Match is worth 1/2 a round (Blackwell and Ferguson 1968)', () => {
  const absorbing = (name, payoff) => ({ rows: ['stay'], payoffs: [[payoff]], next: [[name]] });
  const live = {
    rows: ['wait', 'guess'],
    columns: ['l', 'r'],
    payoffs: [
      [1, 0],
      [0, 1],
    ],
    next: [
      ['live', 'live'],
      ['lost', 'won'],
    ],
  };
  const game = {
    type: 'stochastic-game',
    discount: 0.8,
    states: { live, lost: absorbing('lost', 0), won: absorbing('won', 1) },
  };
  expect(ask(game, { ask: 'stochastic-values' }).key()).toEqual(near({ live: 2.5, lost: 0, won: 5 }));
  expect(ask(game, { ask: 'stochastic-values', steps: 2 }).key()).toEqual(near({ live: 0.9, lost: 0, won: 1.8 }));
  const { score } = ask(game, { ask: 'stochastic-strategy', player: 'row' });
  expect([score({ live: ['5/6', '1/6'] }), score({ live: [0.5, 0.5] })]).toEqual([1, 0]);
});

test('the column player of a stochastic game seeks the least payoff', () => {
  const saddle = {
    rows: ['a', 'b'],
    payoffs: [
      [1, 2],
      [0, 3],
    ],
    next: [
      ['s', 's'],
      ['s', 's'],
    ],
  };
  const game = { type: 'stochastic-game', discount: 0.5, states: { s: saddle } };
  expect(ask(game, { ask: 'stochastic-strategy', player: 'column' }).key()).toEqual(near({ s: { a: 1, b: 0 } }));
});

describe('continuous games', () => {
  const firm = (own) => ({ range: [0, 100], payoff: `${own} (a - q1 - q2 - c)` });
  const cournot = { type: 'continuous-game', choices: { q1: firm('q1'), q2: firm('q2') } };
  const params = { a: 50, c: 10, x: 5 };

  test("Cournot's firms each make (a − c)/3, and Stackelberg's a half and a quarter", () => {
    const { key, score } = ask(cournot, { ask: 'continuous-nash' }, params);
    expect(key()).toEqual(near({ q1: 40 / 3, q2: 40 / 3 }));
    expect([score([13.333, 13.334]), score([13.3, 13.35]), score([10, 10])]).toEqual([1, 0, 0]);
    expect(ask(cournot, { ask: 'stackelberg', leader: 'q1' }, params).key()).toEqual(near({ q1: 20, q2: 10 }));
  });

  test('they may be asked for as formulas', () => {
    expect(
      ask(cournot, { ask: 'continuous-nash', over: { a: [20, 60], c: [0, 10] } }, params).score([
        '(a-c)/3',
        'a/3 - c/3',
      ]),
    ).toBe(1);
    expect(
      ask(cournot, { ask: 'best-reply', player: 'q1', against: { q2: 'x' }, over: { x: [0, 30] } }, params).score(
        '20 - x/2',
      ),
    ).toBe(1);
  });

  test('any of a line of equilibria is right', () => {
    const effort = (own) => ({ range: [0, 1], payoff: `2 min(x, y) - ${own}` });
    const { score } = ask(
      { type: 'continuous-game', choices: { x: effort('x'), y: effort('y') } },
      { ask: 'continuous-nash' },
    );
    expect([score([0.37, 0.37]), score([1, 1]), score([0.3, 0.5])]).toEqual([1, 1, 0]);
  });

  test('a smooth payoff that is no polynomial is placed to many digits', () => {
    const contest = {
      type: 'continuous-game',
      choices: { x: { range: [0.01, 9], payoff: '8x/(x+y) - x' }, y: { range: [0.01, 9], payoff: '8y/(x+y) - y' } },
    };
    expect(ask(contest, { ask: 'continuous-nash' }).key()).toEqual(near({ x: 2, y: 2 }));
  });
});

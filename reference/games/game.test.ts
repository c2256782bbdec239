import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ample } from '../budget.testing.js';
import { dominantActions, undominated } from './dominance.js';
import { meantFraction } from './fractions.js';
import { allCells, isConstantSum, payoffAt, PLAYERS } from './game.js';
import { fromPairs, games, tables, zeroSum } from './game.testing.js';
import { maximin, pureMaximin } from './maximin.js';
import { allNash } from './nash.js';
import { paretoOptimal, pureNash } from './pure.js';
import { discountedPayoffs, leastDiscount } from './repeated.js';

test.each([
  [0.1 + 0.2, '3/10'],
  [0.1 + 0.2 - 0.3, '0'],
  [-2 / 3, '-2/3'],
  [1e6 + 1 / 3, '3000001/3'],
  [1e-9 / 7, '1/7000000000'],
  [0.333, '333/1000'],
  [1.23456 * 3, '11574/3125'],
])('%d is meant as %s', (x, fraction) => {
  expect(meantFraction(x, Math.max(1, x)).toFraction()).toBe(fraction);
});

test('a fraction survives being printed as a key', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 999 }), fc.integer({ min: 1, max: 999 }), (n, d) => {
      expect(meantFraction(Number((n / d).toPrecision(14)), n / d).equals(n, d)).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

test("a zero-sum game's two maximin values agree, and no single action secures more", async () => {
  await fc.assert(
    fc.property(tables(7, 9), ([table]) => {
      const game = zeroSum(table);
      const [row, column] = game.map((payoffs) => maximin(payoffs, ample()).value);
      expect(isConstantSum(game)).toBe(true);
      expect(row).toBeCloseTo(-column, 10);
      expect(pureMaximin(game[0]).value).toBeLessThan(row + 1e-10);
    }),
  );
});

test('the Pareto optimal cells are those that no cell improves on', async () => {
  await fc.assert(
    fc.property(games(4, 3), (game) => {
      const improves = (a, b) => {
        const gains = PLAYERS.map((player) => payoffAt(game, player, a) - payoffAt(game, player, b));
        return Math.min(...gains) >= 0 && Math.max(...gains) > 0;
      };
      const cells = allCells(game);
      expect(paretoOptimal(game)).toEqual(cells.filter((cell) => !cells.some((other) => improves(other, cell))));
    }),
  );
});

test('a dominant-strategy equilibrium is Nash', async () => {
  await fc.assert(
    fc.property(games(3, 1), (game) => {
      const [rows, columns] = game.map((payoffs) => dominantActions(payoffs, 'never-worse'));
      const cells = rows.flatMap((row) => columns.map((column) => [row, column]));
      expect(pureNash(game)).toEqual(expect.arrayContaining(cells));
    }),
  );
});

test('the three senses of dominance differ on ties', () => {
  const senses = (payoffs) => ['strict', 'weak', 'never-worse'].map((sense) => dominantActions(payoffs, sense));
  expect(
    senses([
      [1, 1],
      [1, 0],
    ]),
  ).toEqual([[], [0], [0]]);
  expect(
    senses([
      [1, 1],
      [1, 1],
    ]),
  ).toEqual([[], [], [0, 1]]);
});

test('strict elimination keeps every action of every equilibrium', async () => {
  await fc.assert(
    fc.property(games(5, 4), (game) => {
      const left = undominated(game, { mixed: true }, ample());
      for (const mixes of allNash(game, ample())) {
        for (const player of PLAYERS) {
          expect(left[player].reduce((sum, action) => sum + mixes[player][action], 0)).toBeCloseTo(1, 9);
        }
      }
    }),
  );
});

test('a mix dominates only if it is strictly better', () => {
  const rowsLeft = (safe, mixed) => {
    const game = fromPairs([
      [
        [safe, 0],
        [safe, 0],
      ],
      [
        [0.3, 0],
        [0, 0],
      ],
      [
        [0, 0],
        [0.6, 0],
      ],
    ]);
    return undominated(game, { mixed }, ample())[0].length;
  };
  expect([rowsLeft(0.1999999, true), rowsLeft(0.2, true), rowsLeft(0.1, false)]).toEqual([2, 3, 3]);
});

test('at the least discount, deviating earns just what cooperating does', () => {
  const dilemma = { cooperation: 3, deviation: 5, punishment: 1 };
  expect(leastDiscount(dilemma, Infinity)).toBe(0.5);
  expect(leastDiscount(dilemma, 2)).toBeCloseTo((Math.sqrt(5) - 1) / 2, 12);
  expect(leastDiscount(dilemma, 1)).toBeUndefined();
  expect(discountedPayoffs(dilemma, 0.5, Infinity)).toEqual({ cooperate: 6, deviate: 6 });
  expect(discountedPayoffs(dilemma, 0.5, 1).deviate).toBe(5 + 0.5 * 1 + 0.25 * 6);
});

test('a deviation that gains nothing needs no patience, even with no punishment', () => {
  expect(leastDiscount({ cooperation: 3, deviation: 3, punishment: 3 }, Infinity)).toBe(0);
});

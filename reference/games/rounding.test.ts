import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ample } from '../budget.testing.js';
import { makeGame } from './game.js';
import { fromPairs, games, mapPayoffs, regret, tables, zeroSum } from './game.testing.js';
import { maximin, pureMix } from './maximin.js';
import { allNash } from './nash.js';
import { isNearNash, isNearSecuring } from './rounding.js';

const rounded = (mix) => mix.map((weight) => Number(weight.toFixed(3)));
const within = (mix) => mix.map((weight) => ({ low: weight - 0.001, high: weight + 0.001 }));
const accepts = (game, row, column) => isNearNash(game, [row, column].map(within), ample());
const scales = fc.constantFrom(1e-9, 1, 1e9);

test.each([2, 999])('every equilibrium passes once rounded, at any scale of payoffs up to %d', async (max) => {
  await fc.assert(
    fc.property(tables(5, max), scales, (both, scale) => {
      const game = makeGame(...both.map((table) => mapPayoffs(table, (payoff) => payoff * scale)));
      for (const mixes of allNash(game, ample())) expect(accepts(game, ...mixes.map(rounded))).toBe(true);
    }),
  );
});

test('a cell passes only if nobody gains by leaving it', async () => {
  await fc.assert(
    fc.property(games(4, 5), fc.nat(), fc.nat(), (game, i, j) => {
      const mixes = [i, j].map((action, player) => pureMix(game[player].length, action % game[player].length));
      expect(accepts(game, ...mixes)).toBe(regret(game, mixes) === 0);
    }),
  );
});

test.each([1e-9, 1, 1e9])('the edge of the tolerance is the same at stakes of %d', (k) => {
  const pennies = zeroSum([
    [k, -k],
    [-k, k],
  ]);
  expect(accepts(pennies, [0.501, 0.499], [0.499, 0.499])).toBe(true);
  expect(accepts(pennies, [0.5011, 0.4989], [0.5, 0.5])).toBe(false);
  expect(accepts(pennies, [1, 1], [0.5, 0.5])).toBe(false);
  expect(accepts(pennies, [0, 0], [0, 0])).toBe(false);
});

test('a huge payoff in a column that is never played excuses nothing', () => {
  const game = fromPairs([
    [
      [1, 1],
      [1e9, 0],
    ],
    [
      [2, 1],
      [0, 0],
    ],
  ]);
  expect(accepts(game, [1, 0], [1, 0])).toBe(false);
  expect(accepts(game, [0, 1], [1, 0])).toBe(true);
});

test('a rare action may be rounded to 0', () => {
  expect(
    accepts(
      zeroSum([
        [9999, 0],
        [0, 1],
      ]),
      [0, 1],
      [0, 1],
    ),
  ).toBe(true);
});

test('a maximin mix passes once rounded, and an action passes only if it secures the value', async () => {
  await fc.assert(
    fc.property(tables(4, 3), scales, ([table], scale) => {
      const [payoffs] = zeroSum(mapPayoffs(table, (payoff) => payoff * scale));
      const { mix, value } = maximin(payoffs, ample());
      const passes = (answer) => isNearSecuring(payoffs, mix, within(answer), ample());
      expect(passes(rounded(mix))).toBe(true);
      expect(passes(pureMix(mix.length, 0))).toBe(Math.min(...payoffs[0]) > value - 1e-9 * scale);
    }),
    { numRuns: 300 },
  );
});

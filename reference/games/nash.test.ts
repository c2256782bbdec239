import * as fc from 'fast-check';
import { Matrix, determinant, solve } from 'ml-matrix';
import { expect, test } from 'vitest';
import { Budget, Unsolvable } from '../budget.js';
import { ample } from '../budget.testing.js';
import { makeGame } from './game.js';
import { fromPairs, games, mapPayoffs, regret, tables } from './game.testing.js';
import { allNash, someNash } from './nash.js';

const printed = (equilibria) =>
  equilibria
    .map((mixes) =>
      mixes
        .flat()
        .map((weight) => Math.abs(weight + 1e-10).toFixed(7))
        .join(),
    )
    .sort();
const square = (size, payoff) =>
  Array.from({ length: size }, (_, i) => Array.from({ length: size }, (_, j) => payoff(i, j)));

function subsets(size, from) {
  if (size === 0) return [[]];
  return from.flatMap((first, i) => subsets(size - 1, from.slice(i + 1)).map((rest) => [first, ...rest]));
}

/** Solves every square system of unused actions and best responses. */
function vertexMixes(othersPayoffs) {
  const size = othersPayoffs[0].length;
  const limits = mapPayoffs(othersPayoffs, (payoff) => payoff + 1);
  const equations = [
    ...square(size, (i, j) => Number(i === j)).map((row) => [row, 0]),
    ...limits.map((row) => [row, 1]),
  ];
  return subsets(size, equations).flatMap((system) => {
    const left = new Matrix(system.map(([row]) => row));
    if (Math.abs(determinant(left)) < 0.5) return [];
    const point = solve(left, Matrix.columnVector(system.map(([, right]) => right))).to1DArray();
    const total = point.reduce((a, b) => a + b);
    const inside = limits.every((row) => row.reduce((sum, x, j) => sum + x * point[j], 0) < 1 + 1e-9);
    return inside && total > 1e-9 && point.every((x) => x > -1e-9) ? [point.map((x) => x / total)] : [];
  });
}

function bruteForce(game) {
  const columnMixes = vertexMixes(game[0]);
  const pairs = vertexMixes(game[1]).flatMap((row) => columnMixes.map((column) => [row, column]));
  return [...new Set(printed(pairs.filter((mixes) => regret(game, mixes) < 1e-9)))];
}

test.each([1, 2, 4, 50])('the extreme equilibria are those found by brute force, for payoffs up to %d', async (max) => {
  await fc.assert(
    fc.property(games(5, max), (game) => void expect(printed(allNash(game, ample()))).toEqual(bruteForce(game))),
  );
});

test.each([2, 999])('every equilibrium survives every deviation, for payoffs up to %d', async (max) => {
  await fc.assert(
    fc.property(games(9, max), (game) => {
      const all = allNash(game, ample());
      expect(Math.max(...all.map((mixes) => regret(game, mixes)))).toBeLessThan(1e-9 * max);
      expect(printed(all)).toContain(printed([someNash(game, ample())])[0]);
    }),
    { numRuns: 40 },
  );
});

test('a game with no pure equilibrium gets a mixed one, despite ties', async () => {
  await fc.assert(
    fc.property(tables(7, 2), ([noise]) => {
      const size = noise.length + 1;
      const bonus = (i, j) => noise[i]?.[j] ?? 0;
      const chase = makeGame(
        square(size, (i, j) => (i === j ? 3 : bonus(i, j))),
        square(size, (i, j) => ((i + 1) % size === j ? 3 : bonus(j, i))),
      );
      expect(regret(chase, someNash(chase, ample()))).toBeLessThan(1e-9);
    }),
  );
});

test.each([
  ['tenths', (x) => x * 0.1 + 0.2],
  ['thirds', (x) => x / 3 - 1 / 7],
  ['terms that cancel', (x) => 100.1 + x * 0.7 - 100],
  ['tiny stakes', (x) => (x / 3) * 1e-12],
  ['huge stakes', (x) => x * 1e40],
  ['a large constant', (x) => x + 1e12],
])('%s leave the ties as they were', async (_, change) => {
  await fc.assert(
    fc.property(tables(4, 4), ([a, b]) => {
      const changed = makeGame(mapPayoffs(a, change), mapPayoffs(b, change));
      expect(printed(allNash(changed, ample()))).toEqual(printed(allNash(makeGame(a, b), ample())));
    }),
    { numRuns: 50 },
  );
});

test('a difference that was typed is no tie, however small', () => {
  const count = (payoff) => allNash(fromPairs([[[0.3, 0]], [[payoff, 0]]]), ample()).length;
  expect([0.1 + 0.2, 0.300000000001].map(count)).toEqual([2, 1]);
});

test('a coordination game has an equilibrium for each set of actions, pure ones first', () => {
  const identity = square(6, (i, j) => Number(i === j));
  const all = allNash(makeGame(identity, identity), ample());
  expect(all).toHaveLength(63);
  expect(all.slice(0, 6).map(([row]) => row)).toEqual(identity);
});

test('a game of nothing but ties has only its cells as extreme equilibria', () => {
  const zeros = square(12, () => 0);
  expect(allNash(makeGame(zeros, zeros), ample())).toHaveLength(144);
});

test('a game past the budget is refused', () => {
  const identity = square(30, (i, j) => Number(i === j));
  expect(() => allNash(makeGame(identity, identity), new Budget(1e7))).toThrow(Unsolvable);
});

import * as fc from 'fast-check';
import loadHighs from 'highs';
import { expect, test } from 'vitest';
import { Budget, Unsolvable } from '../budget.js';
import { dot } from '../../common/numbers.js';
import { GAP, solveZeroSum } from './simplex.js';

const highs = await loadHighs();
const solve = (matrix) => solveZeroSum(matrix.flat(), matrix.length, matrix[0].length, new Budget(1e8));

const matrices = (entry, maxRows, maxColumns) =>
  fc
    .integer({ min: 1, max: maxColumns })
    .chain((length) =>
      fc.array(fc.array(entry, { minLength: length, maxLength: length }), { minLength: 1, maxLength: maxRows }),
    );

function valueByHighs(matrix) {
  const sum = (weight) =>
    matrix.map((row, i) => `${weight(row) < 0 ? '-' : '+'} ${Math.abs(weight(row))} x${i}`).join(' ');
  const secures = matrix[0].map((_, j) => `${sum((row) => row[j])} - v >= 0`);
  const program = ['Maximize', 'v', 'Subject To', ...secures, `${sum(() => 1)} = 1`, 'Bounds', 'v free', 'End'];
  return highs.solve(program.join('\n')).ObjectiveValue;
}

test('two-finger Morra is worth -1/12, with 7/12 on one finger', () => {
  const { value, row, column } = solve([
    [2, -3],
    [-3, 4],
  ]);
  expect(value).toBeCloseTo(-1 / 12, 14);
  expect(row[0]).toBeCloseTo(7 / 12, 14);
  expect(column[0]).toBeCloseTo(7 / 12, 14);
});

test.each([1, 100])('the value agrees with HiGHS, for payoffs up to %d', async (max) => {
  await fc.assert(
    fc.property(matrices(fc.integer({ min: -max, max }), 8, 8), (matrix) => {
      expect(solve(matrix).value).toBeCloseTo(valueByHighs(matrix), 7);
    }),
  );
});

test('the two mixes prove each other optimal, even where payoffs nearly tie', async () => {
  const nearTie = fc
    .tuple(fc.integer({ min: -1, max: 1 }), fc.integer({ min: -3, max: 3 }), fc.integer({ min: 5, max: 14 }))
    .map(([whole, nudge, digits]) => whole + nudge * 10 ** -digits);
  await fc.assert(
    fc.property(matrices(nearTie, 6, 30), (matrix) => {
      const { value, column } = solve(matrix);
      const conceded = Math.max(...matrix.map((row) => dot(row, column)));
      expect(Math.abs(conceded - value)).toBeLessThan(2.1 * GAP);
    }),
    { numRuns: 500 },
  );
});

test('a program past the budget is refused', () => {
  expect(() => solveZeroSum([2, -3, -3, 4], 2, 2, new Budget(20))).toThrow(Unsolvable);
});

import { expect, test } from 'vitest';
import { polynomialFinder } from './polynomial.js';
import { type Interval, samplePoints } from './sample-points.js';

function derive(f: (...point: number[]) => number, ranges: Interval[] = [[0, 1]]) {
  const points = samplePoints(ranges);
  return polynomialFinder(points, ['x', 'y', 'z'].slice(0, ranges.length))(points.map((point) => f(...point)));
}

test('coefficients come out as a person would write them', () => {
  expect(derive(() => 0)).toBe('0');
  expect(derive(() => -1)).toBe('-1');
  expect(derive((x) => 5 * (1 - x) + (22 / 3) * x)).toBe('5 + 7/3*x');
  expect(derive((x) => -x + 0.8 ** 5 * x ** 5 - 0.04 * x ** 11)).toBe('-x + 0.32768*x^5 - 0.04*x^11');
  expect(derive((x) => (x - 100) ** 3, [[50, 200]])).toBe('-1000000 + 30000*x - 300*x^2 + x^3');
});

test('several params give mixed terms', () => {
  const box: Interval[] = [
    [0, 1],
    [-2, 2],
    [1, 5],
  ];
  expect(derive((x, y, z) => (1 - x) * y * y + z / 7, box)).toBe('1/7*z + y^2 - x*y^2');
});

test('what a polynomial only approximates is not passed off as one', () => {
  expect(derive((x) => 1 / (1 - 0.1 * x))).toBeUndefined();
  expect(derive((x) => 1 / (1 - x))).toBeUndefined();
  expect(derive((x) => Math.max(x, 0.002))).toBeUndefined();
  expect(derive((x) => x ** 100)).toBeUndefined();
});

test('the points come very near every corner, and touch no end', () => {
  const points = samplePoints([
    [0, 1],
    [2, 4],
  ]);
  expect(points.every(([x, y]) => x > 0 && x < 1 && y > 2 && y < 4)).toBe(true);
  for (const [x, y] of [
    [0, 2],
    [0, 4],
    [1, 2],
    [1, 4],
  ]) {
    expect(Math.min(...points.map((point) => Math.hypot(point[0] - x, point[1] - y)))).toBeLessThan(1e-3);
  }
});

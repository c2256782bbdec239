import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { argmaxAll } from '../../reference/ties.js';
import { bestStretches } from './best-stretches.js';

const stretchesOf = (worthsAt: (x: number) => number[]) =>
  bestStretches([0, 1], (x) => ({ worths: worthsAt(x), best: argmaxAll(worthsAt(x)) }));
const rounded = (worthsAt: (x: number) => number[]) =>
  stretchesOf(worthsAt).map(({ to, best }) => `${best} to ${Number(to.toFixed(5))}`);

test('a narrow range is found between two others, inside one, and at an end', () => {
  expect(rounded((x) => [1 - x, 0.5001, x])).toEqual(['0 to 0.4999', '1 to 0.5001', '2 to 1']);
  expect(rounded((x) => [1, 1.0002 - Math.abs(x - 0.3)])).toEqual(['0 to 0.2998', '1 to 0.3002', '0 to 1']);
  expect(rounded((x) => [0, 1e-8 - (x - 0.77) ** 2])).toEqual(['0 to 0.7699', '1 to 0.7701', '0 to 1']);
  expect(rounded((x) => [0.99997, x])).toEqual(['0 to 0.99997', '1 to 1']);
});

test('a lasting tie is a stretch, and a single point is not', () => {
  expect(rounded((x) => [Math.max(x, 0.25), 0.25])).toEqual(['0,1 to 0.25', '0 to 1']);
  expect(rounded((x) => [1 - x, 0.5, x])).toEqual(['0 to 0.5', '2 to 1']);
});

test('of any parabolas, the one named is on top', async () => {
  const parabola = fc.tuple(...[0, 1, 2].map(() => fc.integer({ min: -9, max: 9 })));
  await fc.assert(
    fc.property(fc.array(parabola, { minLength: 1, maxLength: 5 }), (parabolas) => {
      const worthsAt = (x: number) => parabolas.map(([a, b, c]) => a / 4 + b * x + c * x * x);
      const stretches = stretchesOf(worthsAt);
      for (let x = 0.00137; x < 1; x += 0.02) {
        const worths = worthsAt(x);
        expect(worths[stretches.find(({ to }) => x <= to)!.best[0]]).toBeCloseTo(Math.max(...worths), 4);
      }
    }),
  );
});

test('a best choice that changes hundreds of times is refused', () => {
  const nearest = (x: number) => Array.from({ length: 300 }, (_, i) => -Math.abs(x - i / 300));
  expect(() => stretchesOf(nearest)).toThrow(/too often/);
});

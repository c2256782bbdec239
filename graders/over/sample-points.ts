import { cached } from '../../common/collections.js';

export type Interval = readonly [from: number, to: number];

/** What a free param may be. A whole one takes only whole numbers, both ends included. */
export type FreeRange = readonly [from: number, to: number, only?: 'whole'];

export const MAX_FREE_PARAMS = 6;

const INNER_POINTS = 48;
/** As shares of the range. A term such as γ¹⁰⁰ shows only this near an end; at the end itself, 0/0 is common. */
const END_GAPS = [1e-2, 3e-3, 1e-3, 1e-4];
/** Irrational strides miss round numbers, where a right formula may divide by zero or a wrong one agree by luck. */
const STRIDES = [(Math.sqrt(5) - 1) / 2, ...[2, 3, 7, 11, 13].map(Math.sqrt)];

const scattered = (index: number, axis: number) => ((index + 1) * STRIDES[axis]) % 1;

/** Points all across a box, each with a value for every range: inside it, near each face and near each corner. */
export function samplePoints(ranges: readonly FreeRange[]): number[][] {
  const shares: number[][] = [];
  const add = (fixed: (axis: number) => number | undefined) =>
    shares.push(ranges.map((_, axis) => fixed(axis) ?? scattered(shares.length, axis)));

  for (let i = 0; i < INNER_POINTS * (2 * ranges.length - 1); i++) add(() => undefined);
  ranges.forEach((_, face) => {
    for (const share of END_GAPS.flatMap((gap) => [gap, 1 - gap])) add((axis) => (axis === face ? share : undefined));
  });
  for (let corner = 0; ranges.length > 1 && corner < 2 ** ranges.length; corner++) {
    add((axis) => {
      // The gaps differ, so that no two params are ever equal.
      const gap = END_GAPS.at(-1)! * (1 + scattered(0, axis));
      return corner & (1 << axis) ? 1 - gap : gap;
    });
  }
  const points = shares.map((point) => point.map((share, axis) => pointAlong(ranges[axis], share)));
  return [...new Map(points.map((point) => [point.join(), point])).values()];
}

export const pointAlong = ([from, to, only]: FreeRange, share: number) =>
  only ? from + Math.floor(share * (to + 1 - from)) : from + share * (to - from);

/** The whole numbers in an interval, each as the stretch of width 1 around it. */
export const aroundWholes = ([from, to]: Interval): Interval => [Math.ceil(from) - 0.5, Math.floor(to) + 0.5];

const known = new WeakMap<object, number[][]>();

/** The sample points of a formula's shape, in the order of its params. */
export function pointsOf(over: Readonly<Record<string, FreeRange>>): number[][] {
  return cached(known, over, () => samplePoints(Object.values(over)));
}

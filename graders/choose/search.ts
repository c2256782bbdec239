import { cached } from '../../common/collections.js';
import { toDigits } from '../../common/numbers.js';
import { Random } from '../../spec/random.js';
import type { FreeRange } from '../over/sample-points.js';

const TRIES = 1500;
const REFINED = 4;
const HALVINGS = 30;
const MOST_MOVES = 400;
/** Students would choose round numbers, so those are tried first. A whole number may be the only sort that fits. */
const DIGITS = [0, 1, 1, 2];

const inside = ([from, to, whole]: FreeRange, value: number) =>
  Math.min(to, Math.max(from, whole ? Math.round(value) : value));

/** A point at which `miss` is 0. It tries points all over the ranges, and then moves the nearest few nearer. */
export function searchFor(ranges: readonly FreeRange[], miss: (point: number[]) => number): number[] | undefined {
  const random = new Random('choose');
  const tried = new Map<string, { point: number[]; by: number }>();
  for (let turn = 0; turn < TRIES; turn++) {
    const point = ranges.map(([from, to], i) => {
      const decimals = Math.max(0, DIGITS[random.integer(0, DIGITS.length - 1)] - Math.floor(Math.log10(to - from)));
      // A little of the draw lies past each end, since an end such as "no noise" is often the answer.
      return (
        inside(
          ranges[i],
          Number((from + (1.2 * random.share() - 0.1) * (to - from)).toFixed(Math.min(decimals, 100))),
        ) + 0
      );
    });
    if (cached(tried, point.join(), () => ({ point, by: miss(point) })).by === 0) return point;
  }
  const nearest = [...tried.values()].filter(({ by }) => Number.isFinite(by)).sort((a, b) => a.by - b.by);
  return nearest
    .values()
    .take(REFINED)
    .map(({ point }) => refine(ranges, point, miss, [4, HALVINGS]))
    .find(Boolean);
}

/** Moves a point until `miss` is 0, by steps that start and end at the ranges halved so many times. */
export function refine(
  ranges: readonly FreeRange[],
  start: number[],
  miss: (point: number[]) => number,
  [first, last]: readonly [number, number],
): number[] | undefined {
  let best = { point: start, by: miss(start) };
  for (let halved = first, moves = 0; halved < last && moves < MOST_MOVES; moves++) {
    const { point } = best;
    const steps = ranges.flatMap(([from, to], i) =>
      [1, -1].map((way) =>
        point.with(i, inside(ranges[i], toDigits(point[i] + (way * (to - from)) / 2 ** halved, 10))),
      ),
    );
    const [next] = steps.map((step) => ({ point: step, by: miss(step) })).sort((a, b) => a.by - b.by);
    if (next.by === 0) return next.point;
    if (next.by < best.by) best = next;
    else halved++;
  }
  return undefined;
}

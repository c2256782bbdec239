import type { Mark, Tally } from '../forms/form.js';
import type { Ranges, RangesShape } from '../shapes.js';
import { within, type Tolerance } from '../tolerance.js';
import { NARROWEST, type Stretch } from './best-stretches.js';
import { aroundWholes, type Interval } from './sample-points.js';

/** Joins the intervals that overlap, or whose gap `closes`. */
export function merged(
  intervals: readonly Interval[],
  closes = (end: number, start: number) => start <= end,
): Interval[] {
  const joined: [number, number][] = [];
  for (const [from, to] of intervals.toSorted((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && closes(last[1], from)) last[1] = Math.max(last[1], to);
    else joined.push([from, to]);
  }
  return joined;
}

const atMost = (a: number, b: number, tolerance: Tolerance) => a <= b || within(a, b, tolerance);

const covers = (outer: readonly Interval[], [from, to]: Interval, tolerance: Tolerance) =>
  outer.some(([start, end]) => atMost(start, from, tolerance) && atMost(to, end, tolerance));

/** An author's anticipated answer can stand as a key too. It has no ties. */
function stretchesOf({ stretches, intervals }: Ranges, covered: (interval: Interval) => Interval): readonly Stretch[] {
  return (
    stretches ??
    intervals.flatMap((own, choice) => own.map(covered).map(([from, to]) => ({ from, to, best: [choice] })))
  );
}

/**
 * A choice is right if it is claimed wherever it alone is best, and nowhere that it is not among the best.
 * A tie may go to any of its choices, but must go to one. Single points and what lies outside the range are free.
 */
export function compareRanges(
  { range: [first, last, whole] }: RangesShape,
  key: Ranges,
  answer: Ranges,
  tally: Tally,
): Mark {
  const covered = whole ? aroundWholes : (interval: Interval) => interval;
  const range = covered([first, last]);
  // The solver's own ends are this far off at most.
  const precision = NARROWEST * (range[1] - range[0]);
  const tolerance = whole ? { abs: 0, rel: 0 } : { ...tally.tolerance, abs: tally.tolerance.abs + precision };
  // Two ends that are each within the tolerance of one point.
  const nearly = (end: number, start: number) => atMost((start + end) / 2, end, tolerance);

  const stretches = stretchesOf(key, covered);
  const claims = answer.intervals.map((own) =>
    merged(own.map(covered))
      .map(([from, to]): Interval => [Math.max(from, range[0]), Math.min(to, range[1])])
      .filter(([from, to]) => from <= to),
  );
  const part = tally.part();
  const marks = claims.map((claimed, choice) => {
    if (answer.unread?.includes(choice)) return part.count(false);
    const among = stretches.filter(({ best }) => best.includes(choice));
    const alone = among.filter(({ best }) => best.length === 1);
    const wide = claimed.filter(([from, to]) => !atMost(to, from, tolerance));
    if (alone.length === 0 && wide.length === 0) return undefined;
    const allowed = merged(
      among.map(({ from, to }) => [from, to]),
      nearly,
    );
    const complete = alone.every(({ from, to }) => covers(claimed, [from, to], tolerance));
    return part.count(complete && wide.every((claim) => covers(allowed, claim, tolerance)));
  });

  const isLeftOut = ({ from, to, best }: Stretch) =>
    best.length > 1 &&
    !nearly(from, to) &&
    !best.some((choice) => marks[choice]) &&
    !covers(
      merged(
        best.flatMap((choice) => claims[choice]),
        nearly,
      ),
      [from, to],
      tolerance,
    );
  if (stretches.some(isLeftOut)) part.count(false);
  for (const choice of answer.unread ?? []) if (choice < 0) part.count(false);
  return tally.count(part.total > 0 && part.share) && (marks.includes(true) ? marks : true);
}

import { Unsolvable } from '../../reference/budget.js';
import { type Interval, pointAlong } from './sample-points.js';

/** The choices at one value of the param. */
interface Standing {
  readonly worths: readonly number[];
  /** The indices of those that tie for best, rising. */
  readonly best: readonly number[];
}

/** A part of the range in which the same choices are best. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly best: readonly number[];
}

/** The most values of the param that are tried for one choice. */
export const MAX_PROBES = 2000;
/** As a share of the range: a stretch narrower than this counts as a single point. */
export const NARROWEST = 1e-6;

const RESOLUTION = NARROWEST / 10;
const EVEN_PROBES = 40;
const END_GAPS = [NARROWEST, 1e-5, 1e-4, 1e-3, 3e-3, 1e-2];
/** How much faster than between the last two probes a choice is allowed to gain on the best. */
const CAUTION = 2;

interface Probe extends Standing {
  /** As a share of the range. */
  readonly at: number;
}

const sameBest = (a: Pick<Standing, 'best'>, b: Pick<Standing, 'best'>) => a.best.join() === b.best.join();
const shortfall = ({ worths, best }: Probe, choice: number) => worths[best[0]] - worths[choice];

/** Whether a choice that gains on the best from `far` to `near` would, at that pace, catch up by `target`. */
function catchesUp(choice: number, far: Probe | undefined, near: Probe, target: Probe): boolean {
  if (!far) return true;
  const pace = (shortfall(far, choice) - shortfall(near, choice)) / Math.abs(near.at - far.at);
  return CAUTION * pace * Math.abs(target.at - near.at) > shortfall(near, choice);
}

/** Whether the best choice changes after probe `i`, or another closes in from both sides and may lead in between. */
function hidesChange(probes: readonly Probe[], i: number): boolean {
  const [left, right] = [probes[i], probes[i + 1]];
  if (right.at - left.at <= RESOLUTION) return false;
  if (!sameBest(left, right)) return true;
  return left.worths.some(
    (_, choice) =>
      !left.best.includes(choice) &&
      catchesUp(choice, probes[i - 1], left, right) &&
      catchesUp(choice, probes[i + 2], right, left),
  );
}

function stretchesOf(probes: readonly Probe[], range: Interval): Stretch[] {
  const stretches: Stretch[] = [];
  let start = 0;
  probes.forEach(({ at, best }, i) => {
    const next = probes.at(i + 1);
    if (next && sameBest(probes[i], next)) return;
    const end = next ? (at + next.at) / 2 : 1;
    const last = stretches.at(-1);
    const to = next ? pointAlong(range, end) : range[1];
    if (last && (end - start < NARROWEST || sameBest(last, { best })))
      stretches[stretches.length - 1] = { ...last, to };
    else stretches.push({ from: last?.to ?? range[0], to, best });
    start = end;
  });
  return stretches;
}

/** Splits the range by which choices are best, from their worths at a bounded number of points, none at an end. */
export function bestStretches(range: Interval, standingAt: (value: number) => Standing): Stretch[] {
  let count = 0;
  const probe = (at: number): Probe => {
    if (++count > MAX_PROBES)
      throw new Unsolvable(`the best choice changes too often to follow in ${MAX_PROBES} solves`);
    return { at, ...standingAt(pointAlong(range, at)) };
  };
  // The offset keeps the probes off round numbers, where choices tend to tie.
  const even = Array.from({ length: EVEN_PROBES }, (_, i) => (i + Math.SQRT1_2 - 0.2) / EVEN_PROBES);
  let probes = [...END_GAPS, ...even, ...END_GAPS.map((gap) => 1 - gap).reverse()].map(probe);
  for (let before = 0; before < probes.length;) {
    before = probes.length;
    probes = probes.flatMap((left, i, all) =>
      i + 1 < all.length && hidesChange(all, i) ? [left, probe((left.at + all[i + 1].at) / 2)] : left,
    );
  }
  return stretchesOf(probes, range);
}

/** The same for a param that takes only whole numbers, each of which is tried. */
export function wholeStretches([from, to]: Interval, standingAt: (value: number) => Standing): Stretch[] {
  const stretches: Stretch[] = [];
  for (let value = from; value <= to; value++) {
    const { best } = standingAt(value);
    const start = stretches.length > 0 && sameBest(stretches.at(-1)!, { best }) ? stretches.pop()!.from : value - 0.5;
    stretches.push({ from: start, to: value + 0.5, best });
  }
  return stretches;
}

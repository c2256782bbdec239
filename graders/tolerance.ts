export interface Tolerance {
  readonly abs: number;
  readonly rel: number;
}

export const DEFAULT_TOLERANCE: Tolerance = { abs: 0.001, rel: 0 };

/** A key smaller than this is rounding error. */
export const NEGLIGIBLE = 1e-12;

/** A student's rounded probabilities may miss 1 by this much. */
export const ROUNDED_SUM_SLACK = 0.02;

/** An answer that gives one thing in more than this share of its entries takes no work. */
export const MOST_ENTRIES = 0.85;

/** The default, narrowed so that 0 never passes for a small key. */
export function narrowedDefault(largestEntry: number): Tolerance {
  return largestEntry < NEGLIGIBLE
    ? DEFAULT_TOLERANCE
    : { abs: Math.min(DEFAULT_TOLERANCE.abs, largestEntry / 20), rel: 0 };
}

/** The edge is included: 1.01 is within 0.01 of 1, whatever floating point makes of the difference. */
export function within(answer: number, key: number, { abs, rel }: Tolerance): boolean {
  const size = Math.abs(key);
  if (size === Infinity) return answer === key;
  const allowed = Math.max(abs, rel * size) * (1 + 1e-9) + size * 1e-13;
  // A negligible key counts as 0, but it may be a true product of small odds, which is right too.
  return Math.abs(answer - key) <= allowed || (size < NEGLIGIBLE && Math.abs(answer) <= allowed);
}

/* Arithmetic on lists of any length, for which a spread into Math.max would overflow the stack. */

export function sumOf<T>(items: Iterable<T>, numberOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += numberOf(item);
  return total;
}

export const sum = (values: Iterable<number>): number => sumOf(values, (value) => value);

export function dot(first: ArrayLike<number>, second: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < first.length; i++) total += first[i] * second[i];
  return total;
}

export function greatest(values: ArrayLike<number>): number {
  let most = -Infinity;
  for (let i = 0; i < values.length; i++) most = Math.max(most, values[i]);
  return most;
}

export function largestMagnitude(values: ArrayLike<number>): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  return largest;
}

const LARGEST_DENOMINATOR = 100;

/** Such as 1/6, for a number that `decimal` does not state exactly and a small fraction does. */
export function asFraction(value: number, decimal: number): string | undefined {
  const isExact = (candidate: number) => Math.abs(candidate - value) <= 1e-12 * Math.abs(value);
  for (let below = 3; below <= LARGEST_DENOMINATOR && Number.isFinite(value) && !isExact(decimal); below++) {
    if (isExact(Math.round(value * below) / below)) return `${Math.round(value * below)}/${below}`;
  }
  return undefined;
}

/** Rounds to so many significant digits. */
export const toDigits = (value: number, digits: number): number => Number(value.toPrecision(digits));

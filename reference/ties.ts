import { greatest, largestMagnitude } from '../common/numbers.js';

/** Two values tie when they differ by no more than this share of the numbers that they were computed from. */
export const TIE = 1e-9;

/** Every index whose value ties for the greatest. Pass `scale` where the values may be sums that cancel. */
export function argmaxAll(values: ArrayLike<number>, scale = largestMagnitude(values)): number[] {
  const best = greatest(values);
  const indices: number[] = [];
  for (let i = 0; i < values.length; i++) if (values[i] >= best - TIE * scale) indices.push(i);
  return indices;
}

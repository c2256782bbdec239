/** Two values tie when they differ by no more than this share of the numbers that they were computed from. */
export const TIE = 1e-9;

export function largestMagnitude(values: ArrayLike<number>): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  return largest;
}

/** Every index whose value ties for the greatest. Pass `scale` where the values may be sums that cancel. */
export function argmaxAll(values: ArrayLike<number>, scale = largestMagnitude(values)): number[] {
  let best = -Infinity;
  for (let i = 0; i < values.length; i++) best = Math.max(best, values[i]);
  const indices: number[] = [];
  for (let i = 0; i < values.length; i++) if (values[i] >= best - TIE * scale) indices.push(i);
  return indices;
}

import { largestMagnitude } from '../../common/numbers.js';

/** The x with `rows · x = right`, by elimination. Undefined if the rows do not settle it. For small systems. */
export function solveDense(rows: readonly (readonly number[])[], right: readonly number[]): number[] | undefined {
  const size = right.length;
  const system = rows.map((row, i) => [...row, right[i]].map((term) => term / (largestMagnitude(row) || 1)));
  for (let column = 0; column < size; column++) {
    const pivot = system.reduce(
      (best, row, i) => (i > column && Math.abs(row[column]) > Math.abs(system[best][column]) ? i : best),
      column,
    );
    if (!(Math.abs(system[pivot][column]) > 1e-11)) return undefined;
    [system[column], system[pivot]] = [system[pivot], system[column]];
    for (const row of system) {
      const factor = row === system[column] ? 0 : row[column] / system[column][column];
      if (factor !== 0) for (let j = column; j <= size; j++) row[j] -= factor * system[column][j];
    }
  }
  return system.map((row, i) => row[size] / row[i]);
}

const MOST_NEWTON_STEPS = 30;

/** A root near `start`, by Newton's method with differences of this width. Undefined if it does not settle. */
export function rootNear(
  residuals: (point: number[]) => number[],
  start: readonly number[],
  width = 1e-6,
): number[] | undefined {
  let point = [...start];
  for (let step = 0; step < MOST_NEWTON_STEPS; step++) {
    const here = residuals(point);
    if (largestMagnitude(here) === 0) return point;
    const slopes = point.map((x, j) =>
      residuals(point.with(j, x + width)).map((value, i) => (value - here[i]) / width),
    );
    const change = solveDense(
      here.map((_, i) => slopes.map((column) => column[i])),
      here,
    );
    if (!change) return undefined;
    point = point.map((x, j) => x - change[j]);
    if (largestMagnitude(change) <= 1e-5 * width) return point;
  }
  return undefined;
}

import type { Budget } from '../budget.js';
import { ExactTableau } from './exact-tableau.js';
import { Tableau } from './tableau.js';

/** Rounding error in a tableau whose entries start between 1 and 2. */
const NOISE = 1e-14;

/** A value falls short of the true one by at most this share of the payoffs' range. */
export const GAP = 1e-12;

interface ZeroSumSolution {
  /** What `row` secures against every column, worked out from the payoffs as given. */
  value: number;
  row: Float64Array;
  column: Float64Array;
}

/** Shared between calls, since plan pruning solves thousands of tiny games. */
const tableau = new Tableau();

/**
 * Solves max_x min_j Σ_i x_i · payoffs[i · columns + j] over distributions x. With the payoffs moved into [1, 2]
 * as A, this is the linear program max Σ y subject to A y ≤ 1: y is the column player's mix, and its dual the row's.
 * The two mixes must prove each other optimal. Where doubles lose too many digits for that, whole numbers take over.
 */
export function solveZeroSum(
  payoffs: ArrayLike<number>,
  rows: number,
  columns: number,
  budget: Budget,
): ZeroSumSolution {
  const range = loadTableau(payoffs, rows, columns);
  if (optimise(budget)) {
    const solution = read(tableau, payoffs);
    if (concededBy(solution.column, payoffs, rows) - solution.value <= GAP * range) return solution;
  }
  loadTableau(payoffs, rows, columns);
  return read(exactOptimum(budget), payoffs);
}

/** Returns the range of the payoffs. */
function loadTableau(payoffs: ArrayLike<number>, rows: number, columns: number): number {
  let least = Infinity;
  let most = -Infinity;
  for (let i = 0; i < rows * columns; i++) {
    least = Math.min(least, payoffs[i]);
    most = Math.max(most, payoffs[i]);
  }
  const range = most - least || 1;
  tableau.reset(rows, columns);
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < columns; c++) {
      tableau.cells[r * (columns + 1) + c] = 1 + (payoffs[r * columns + c] - least) / range;
    }
  }
  return range;
}

/** Pivots in doubles. Gives up where they stall or fail, so that it cannot cycle. */
function optimise(budget: Budget): boolean {
  const { rows, columns } = tableau;
  for (let best = 0, stalls = 0; stalls <= rows + columns;) {
    budget.spend((rows + 2) * (columns + 2), 'a linear program');
    const column = steepestColumn(tableau);
    if (tableau.cell(rows, column) >= -NOISE) return true;
    const row = leavingRow(column);
    if (row < 0) return false;
    tableau.pivot(row, column);
    const objective = tableau.cell(rows, columns);
    stalls = objective > best ? 0 : stalls + 1;
    best = Math.max(best, objective);
  }
  return false;
}

/** Solves the loaded program with no rounding. A double in [1, 2] is a whole number of 2⁻⁵². */
function exactOptimum(budget: Budget): Tableau {
  const { rows, columns } = tableau;
  const matrix = Array.from({ length: rows }, (_, r) =>
    Array.from({ length: columns }, (_, c) => BigInt(tableau.cell(r, c) * 2 ** 52)),
  );
  const origin = ExactTableau.atOrigin(matrix, budget);
  for (let vertex = origin; ;) {
    vertex.exact();
    const column = steepestColumn(vertex);
    if (vertex.sign(rows, column) >= 0) return vertex;
    vertex = vertex.step(vertex.leavingRow(column, origin), column);
  }
}

function steepestColumn(at: Tableau): number {
  let best = 0;
  for (let c = 1; c < at.columns; c++) if (at.cell(at.rows, c) < at.cell(at.rows, best)) best = c;
  return best;
}

/** Harris's ratio test: of the rows that block first, up to noise, the largest pivot loses the fewest digits. */
function leavingRow(column: number): number {
  const { rows, columns } = tableau;
  let reach = Infinity;
  for (let r = 0; r < rows; r++) {
    const rate = tableau.cell(r, column);
    if (rate > NOISE) reach = Math.min(reach, (Math.max(0, tableau.cell(r, columns)) + NOISE) / rate);
  }
  let best = -1;
  for (let r = 0; r < rows; r++) {
    const rate = tableau.cell(r, column);
    if (rate <= NOISE || tableau.cell(r, columns) / rate > reach) continue;
    if (best < 0 || rate > tableau.cell(best, column)) best = r;
  }
  return best;
}

function read(optimum: Tableau, payoffs: ArrayLike<number>): ZeroSumSolution {
  const { rows, columns, basic, nonbasic } = optimum;
  const total = optimum.cell(rows, columns);
  const row = new Float64Array(rows);
  const column = new Float64Array(columns);
  for (let c = 0; c < columns; c++)
    if (nonbasic[c] >= columns) row[nonbasic[c] - columns] = optimum.cell(rows, c) / total;
  for (let r = 0; r < rows; r++) if (basic[r] < columns) column[basic[r]] = optimum.cell(r, columns) / total;
  normalise(row);
  normalise(column);
  return { value: securedBy(row, payoffs, columns), row, column };
}

function normalise(weights: Float64Array): void {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) {
    if (weights[i] < NOISE) weights[i] = 0;
    sum += weights[i];
  }
  for (let i = 0; i < weights.length; i++) weights[i] /= sum;
}

function securedBy(mix: Float64Array, payoffs: ArrayLike<number>, columns: number): number {
  let least = Infinity;
  for (let c = 0; c < columns; c++) {
    let payoff = 0;
    for (let r = 0; r < mix.length; r++) payoff += mix[r] * payoffs[r * columns + c];
    least = Math.min(least, payoff);
  }
  return least;
}

function concededBy(mix: Float64Array, payoffs: ArrayLike<number>, rows: number): number {
  let most = -Infinity;
  for (let r = 0; r < rows; r++) {
    let payoff = 0;
    for (let c = 0; c < mix.length; c++) payoff += mix[c] * payoffs[r * mix.length + c];
    most = Math.max(most, payoff);
  }
  return most;
}

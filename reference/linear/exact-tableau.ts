import type { Budget } from '../budget.js';
import { IntegerTableau, quotient, signOf } from './integers.js';
import { Tableau } from './tableau.js';

/** More than the relative error of the few operations that make one cell. */
const ROUNDING = 2 * Number.EPSILON;
/** More than any error from underflow. */
const UNDERFLOW = 1e-150;
/** An error bound is itself rounded, so it is trusted only with room to spare. */
const MARGIN = 2;

/**
 * A tableau whose every decision is exact, at nearly the speed of doubles. Each cell carries a bound on its error.
 * Where the bounds leave a sign in doubt, as at a tie, the pivots that led here are repeated on whole numbers.
 */
export class ExactTableau extends Tableau {
  private readonly errors: Float64Array;
  private integers?: IntegerTableau;
  private next?: ExactTableau;
  private lastRow = 0;
  private lastColumn = 0;

  private constructor(
    rows: number,
    columns: number,
    private readonly budget: Budget,
    private readonly previous?: ExactTableau,
  ) {
    super();
    this.reset(rows, columns);
    this.errors = new Float64Array(this.cells.length);
  }

  /** The matrix must be positive, so that the polytope is bounded. */
  static atOrigin(matrix: readonly (readonly bigint[])[], budget: Budget): ExactTableau {
    const origin = new ExactTableau(matrix.length, matrix[0].length, budget);
    origin.adopt(IntegerTableau.atOrigin(matrix));
    return origin;
  }

  /** The tableau one pivot away. It is overwritten by this one's next step, as suits a depth-first search. */
  step(row: number, column: number): ExactTableau {
    this.budget.spend(12 * this.cells.length + 200, 'the walk over mixed strategies');
    const next = (this.next ??= new ExactTableau(this.rows, this.columns, this.budget, this));
    next.cells.set(this.cells);
    next.basic.set(this.basic);
    next.nonbasic.set(this.nonbasic);
    next.pivot(row, column);
    next.integers = undefined;
    next.lastRow = row;
    next.lastColumn = column;
    next.boundErrors(this, row, column);
    return next;
  }

  sign(row: number, column: number): number {
    const at = row * (this.columns + 1) + column;
    const cell = this.cells[at];
    const doubt = MARGIN * this.errors[at];
    if (Math.abs(cell) > doubt) return cell > 0 ? 1 : -1;
    return this.exactSign(row, column);
  }

  /** The sign of cell(r, c) · cell(s, d) − cell(r, d) · cell(s, c). */
  minorSign(r: number, s: number, c: number, d: number): number {
    const { cells } = this;
    const first = r * (this.columns + 1);
    const second = s * (this.columns + 1);
    const minor = cells[first + c] * cells[second + d] - cells[first + d] * cells[second + c];
    const doubt = MARGIN * (this.productError(first + c, second + d) + this.productError(first + d, second + c));
    if (Math.abs(minor) > doubt) return minor > 0 ? 1 : -1;
    const exact = this.exact().cells;
    return signOf(exact[r][c] * exact[s][d] - exact[r][d] * exact[s][c]);
  }

  /** The lexicographic ratio test. It breaks ties as if A y ≤ 1 + (ε, ε², …), a polytope on which no walk cycles. */
  leavingRow(column: number): number {
    let best = -1;
    for (let r = 0; r < this.rows; r++) {
      if (this.sign(r, column) <= 0) continue;
      if (best < 0 || (this.minorSign(r, best, this.columns, column) || this.breakTie(r, best, column)) < 0) best = r;
    }
    return best;
  }

  /** Also resets the doubles to the nearest, so that later steps start from small errors. */
  exact(): IntegerTableau {
    return this.integers ?? this.adopt(this.previous!.exact().pivoted(this.lastRow, this.lastColumn, this.budget));
  }

  private exactSign(row: number, column: number): number {
    return signOf(this.exact().cells[row][column]);
  }

  private breakTie(r: number, s: number, column: number): number {
    for (let slack = this.columns; ; slack++) {
      if (this.basic[r] === slack) return 1;
      if (this.basic[s] === slack) return -1;
      const c = this.nonbasic.indexOf(slack);
      const order = c < 0 ? 0 : this.minorSign(r, s, c, column);
      if (order !== 0) return order;
    }
  }

  private adopt(integers: IntegerTableau): IntegerTableau {
    let at = 0;
    for (const line of integers.cells) {
      for (const cell of line) {
        this.cells[at] = quotient(cell, integers.denominator);
        this.errors[at] = ROUNDING * Math.abs(this.cells[at]) + UNDERFLOW;
        at++;
      }
    }
    return (this.integers = integers);
  }

  private productError(i: number, j: number): number {
    const a = Math.abs(this.cells[i]);
    const b = Math.abs(this.cells[j]);
    return a * (this.errors[j] + ROUNDING * b) + this.errors[i] * (b + this.errors[j]);
  }

  /** Follows `pivot` line by line, in the arithmetic of intervals. */
  private boundErrors(before: ExactTableau, row: number, column: number): void {
    const { cells, errors, rows } = this;
    const inherited = before.errors;
    const width = this.columns + 1;
    const pivotRow = row * width;
    const pivotError = inherited[pivotRow + column];
    const leastPivot = Math.max(0, Math.abs(before.cells[pivotRow + column]) - pivotError);
    for (let c = 0; c < width; c++) {
      const size = Math.abs(cells[pivotRow + c]);
      const own = c === column ? 0 : inherited[pivotRow + c];
      errors[pivotRow + c] = (own + size * pivotError) / leastPivot + ROUNDING * size + UNDERFLOW;
    }
    for (let r = 0, start = 0; r <= rows; r++, start += width) {
      if (r === row) continue;
      const factorError = inherited[start + column];
      const factor = Math.abs(before.cells[start + column]) + factorError;
      for (let c = 0; c < width; c++) {
        const own = c === column ? 0 : inherited[start + c];
        const product = factor * errors[pivotRow + c] + factorError * Math.abs(cells[pivotRow + c]);
        errors[start + c] = own + product + ROUNDING * Math.abs(cells[start + c]) + UNDERFLOW;
      }
    }
  }
}

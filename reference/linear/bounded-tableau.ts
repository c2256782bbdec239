import { Tableau } from './tableau.js';

/** More than the relative error of the few operations that make one cell. */
export const ROUNDING = 2 * Number.EPSILON;
/** More than any error from underflow. */
export const UNDERFLOW = 1e-150;

/** A tableau in doubles that knows how far each cell may be from the truth. */
export class BoundedTableau extends Tableau {
  protected readonly errors: Float64Array;

  constructor(rows: number, columns: number) {
    super();
    this.reset(rows, columns);
    this.errors = new Float64Array(this.cells.length);
  }

  /** Becomes `before` after a pivot. The bounds follow `pivot` line by line, in the arithmetic of intervals. */
  protected pivotFrom(before: BoundedTableau, row: number, column: number): void {
    const { cells, errors, rows } = this;
    cells.set(before.cells);
    this.basic.set(before.basic);
    this.nonbasic.set(before.nonbasic);
    this.pivot(row, column);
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

  /**
   * Intervals widen at each pivot, far faster than the true errors. This bounds them afresh. With B and N the basic
   * and other columns at the origin, the cells should be T = B⁻¹N, so they are off by B⁻¹(B T − N).
   */
  protected tighten(origin: Tableau): void {
    const { cells, errors, basic, nonbasic, rows, columns } = this;
    const width = columns + 1;
    const residuals = new Float64Array(rows);
    for (let c = 0; c < width; c++) {
      this.boundResiduals(origin, c, residuals);
      for (let r = 0, start = 0; r < rows; r++, start += width) {
        // The columns of the slack variables are B⁻¹.
        let error = basic[r] < columns ? UNDERFLOW : UNDERFLOW + residuals[basic[r] - columns];
        for (let d = 0; d < columns; d++) {
          if (nonbasic[d] < columns) continue;
          error += (Math.abs(cells[start + d]) + errors[start + d]) * residuals[nonbasic[d] - columns];
        }
        if (error < errors[start + c]) errors[start + c] = error;
      }
    }
  }

  /** Bounds one column of B T − N. */
  private boundResiduals(origin: Tableau, column: number, residuals: Float64Array): void {
    const { basic, rows, columns } = this;
    const variable = column < columns ? this.nonbasic[column] : -1;
    for (let i = 0; i < rows; i++) {
      let sum = variable < 0 ? -1 : variable < columns ? -origin.cell(i, variable) : variable === columns + i ? -1 : 0;
      let size = Math.abs(sum);
      for (let r = 0; r < rows; r++) {
        if (basic[r] >= columns && basic[r] !== columns + i) continue;
        const term = basic[r] < columns ? origin.cell(i, basic[r]) * this.cell(r, column) : this.cell(r, column);
        sum += term;
        size += Math.abs(term);
      }
      residuals[i] = Math.abs(sum) + (rows + 2) * ROUNDING * size;
    }
  }

  /** Bounds the error in the product of two cells, given by their places in `cells`. */
  protected productError(i: number, j: number): number {
    const a = Math.abs(this.cells[i]);
    const b = Math.abs(this.cells[j]);
    return a * (this.errors[j] + ROUNDING * b) + this.errors[i] * (b + this.errors[j]);
  }
}

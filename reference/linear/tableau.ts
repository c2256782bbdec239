/**
 * A vertex of the polytope {y ≥ 0 : A y ≤ 1}, as a condensed simplex tableau with the objective Σ y.
 *
 * Variables 0 to columns − 1 are y, and the rest are the slacks of A's rows. Row r says
 * basic[r] + Σ_c cell(r, c) · nonbasic[c] = cell(r, columns). Row `rows` says the same of the objective,
 * so a negative cell there marks a variable that raises it.
 */
export class Tableau {
  rows = 0;
  columns = 0;
  cells = new Float64Array(0);
  basic = new Int32Array(0);
  nonbasic = new Int32Array(0);

  /** Stands at y = 0, with A left for the caller to write. Storage is kept from one use to the next. */
  reset(rows: number, columns: number): void {
    const width = columns + 1;
    this.rows = rows;
    this.columns = columns;
    if (this.cells.length < (rows + 1) * width) this.cells = new Float64Array((rows + 1) * width);
    if (this.basic.length < rows) this.basic = new Int32Array(rows);
    if (this.nonbasic.length < columns) this.nonbasic = new Int32Array(columns);
    for (let r = 0; r < rows; r++) {
      this.basic[r] = columns + r;
      this.cells[r * width + columns] = 1;
    }
    for (let c = 0; c < columns; c++) {
      this.nonbasic[c] = c;
      this.cells[rows * width + c] = -1;
    }
    this.cells[rows * width + columns] = 0;
  }

  cell(row: number, column: number): number {
    return this.cells[row * (this.columns + 1) + column];
  }

  /** Exchanges the variables of a row and a column. */
  pivot(row: number, column: number): void {
    const { cells, rows } = this;
    const width = this.columns + 1;
    const pivotRow = row * width;
    const pivot = cells[pivotRow + column];
    cells[pivotRow + column] = 1;
    for (let c = 0; c < width; c++) cells[pivotRow + c] /= pivot;
    for (let r = 0, start = 0; r <= rows; r++, start += width) {
      if (r === row) continue;
      const factor = cells[start + column];
      cells[start + column] = 0;
      for (let c = 0; c < width; c++) cells[start + c] -= factor * cells[pivotRow + c];
    }
    const leaving = this.basic[row];
    this.basic[row] = this.nonbasic[column];
    this.nonbasic[column] = leaving;
  }
}

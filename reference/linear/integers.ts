import type { Budget } from '../budget.js';

/** a / b as a double, also where a or b alone is too large for one. */
export function quotient(a: bigint, b: bigint): number {
  const top = Number(a);
  const bottom = Number(b);
  return Number.isFinite(top) && Number.isFinite(bottom) ? top / bottom : Number((a << 512n) / b) / 2 ** 512;
}

export const signOf = (n: bigint): number => (n > 0n ? 1 : n < 0n ? -1 : 0);

/** The cells of a `Tableau` with no rounding: whole numbers over one denominator. */
export class IntegerTableau {
  private constructor(
    readonly cells: readonly (readonly bigint[])[],
    readonly denominator: bigint,
  ) {}

  static atOrigin(matrix: readonly (readonly bigint[])[]): IntegerTableau {
    return new IntegerTableau([...matrix.map((row) => [...row, 1n]), [...matrix[0].map(() => -1n), 0n]], 1n);
  }

  /** Integer pivoting (Edmonds): every cell is a minor of the matrix, so each division is exact. */
  pivoted(row: number, column: number, budget: Budget): IntegerTableau {
    const { cells, denominator } = this;
    const pivotRow = cells[row];
    const pivot = pivotRow[column];
    const words = pivot.toString(16).length / 16;
    budget.spend(
      cells.length * pivotRow.length * (60 + 50 * words + 4 * words ** 2),
      'exact arithmetic on the payoffs',
    );
    const next = cells.map((line, r) => {
      if (r === row) return line.with(column, denominator);
      const factor = line[column];
      return line.map((cell, c) => (c === column ? -factor : (cell * pivot - factor * pivotRow[c]) / denominator));
    });
    return new IntegerTableau(next, pivot);
  }
}

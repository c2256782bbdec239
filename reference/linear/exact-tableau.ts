import type { Budget } from '../budget.js';
import { BoundedTableau, ROUNDING, UNDERFLOW } from './bounded-tableau.js';
import { IntegerTableau, quotient, signOf } from './integers.js';
import type { Tableau } from './tableau.js';

/** An error bound is itself rounded, so it is trusted only with room to spare. */
const MARGIN = 2;
/** The share by which a weight that is handed out may be off. */
const PRECISION = 1e-11;
/** A walk holds every tableau on its path. Charging for them lets the budget bound its memory too. */
const STEPS_TO_HOLD_CELL = 200;
/** Whole numbers take far more room, so a walk over larger tableaus keeps only the latest. */
const MOST_CELLS_KEPT = 2000;

/**
 * A tableau whose every decision is exact, at nearly the speed of doubles. Where the bounds on their errors leave a
 * sign in doubt, as at a tie, the pivots that led here are repeated on whole numbers.
 */
export class ExactTableau extends BoundedTableau {
  private readonly origin: ExactTableau;
  private integers?: IntegerTableau;
  private next?: ExactTableau;
  private tightened = false;
  private lastRow = 0;
  private lastColumn = 0;

  private constructor(
    rows: number,
    columns: number,
    private readonly budget: Budget,
    private readonly previous?: ExactTableau,
  ) {
    super(rows, columns);
    this.origin = previous?.origin ?? this;
  }

  /** The matrix must be positive, so that the polytope is bounded. */
  static atOrigin(matrix: readonly (readonly bigint[])[], budget: Budget): ExactTableau {
    const origin = new ExactTableau(matrix.length, matrix[0].length, budget);
    origin.adopt(IntegerTableau.atOrigin(matrix));
    return origin;
  }

  /** The tableau one pivot away. It is overwritten by this one's next step, as suits a depth-first search. */
  step(row: number, column: number): ExactTableau {
    this.budget.spend(12 * this.cells.length + 400, 'the walk over mixed strategies');
    if (!this.next) this.budget.spend(STEPS_TO_HOLD_CELL * this.cells.length, 'the walk over mixed strategies');
    const next = (this.next ??= new ExactTableau(this.rows, this.columns, this.budget, this));
    next.pivotFrom(this, row, column);
    next.integers = undefined;
    next.tightened = false;
    next.lastRow = row;
    next.lastColumn = column;
    return next;
  }

  sign(row: number, column: number): number {
    const at = row * (this.columns + 1) + column;
    const cell = this.cells[at];
    if (Math.abs(cell) > MARGIN * this.errors[at]) return cell > 0 ? 1 : -1;
    return this.tightenOnce() ? this.sign(row, column) : signOf(this.exact().cells[row][column]);
  }

  /**
   * The lexicographic ratio test. It breaks ties as if the basic variables had been larger by ε, ε², … at the `start`
   * of the walk, which makes a polytope on which no walk cycles.
   */
  leavingRow(column: number, start: Tableau): number {
    let best = -1;
    for (let r = 0; r < this.rows; r++) {
      if (this.sign(r, column) <= 0) continue;
      if (best < 0 || (this.minorSign(r, best, this.columns, column) || this.breakTie(r, best, column, start)) < 0)
        best = r;
    }
    return best;
  }

  /** The vertex y, scaled to sum to 1. The origin gives zeros. */
  direction(): number[] {
    const { basic, columns } = this;
    const used = [...basic.keys()].filter((r) => basic[r] < columns && this.sign(r, columns) > 0);
    this.tightenOnce();
    const precise = used.every((r) => this.errors[r * (columns + 1) + columns] < PRECISION * this.cell(r, columns));
    const exact = precise ? undefined : this.exact().cells;
    const total = used.reduce((sum, r) => sum + this.cell(r, columns), 0);
    const weights = new Array<number>(columns).fill(0);
    for (const r of used) {
      weights[basic[r]] = exact
        ? quotient(exact[r][columns], exact[this.rows][columns])
        : this.cell(r, columns) / total;
    }
    return weights;
  }

  /** Also resets the doubles to the nearest, so that later steps start from small errors. */
  exact(): IntegerTableau {
    if (this.integers) return this.integers;
    const trail: ExactTableau[] = [this];
    for (let at = this.previous!; !at.integers; at = at.previous!) trail.push(at);
    for (const at of trail.reverse()) {
      const previous = at.previous!;
      at.adopt(previous.integers!.pivoted(at.lastRow, at.lastColumn, at.budget));
      if (previous !== this.origin && this.cells.length > MOST_CELLS_KEPT) previous.integers = undefined;
    }
    return this.integers!;
  }

  /** The sign of cell(r, c) · cell(s, d) − cell(r, d) · cell(s, c). */
  private minorSign(r: number, s: number, c: number, d: number): number {
    const { cells } = this;
    const first = r * (this.columns + 1);
    const second = s * (this.columns + 1);
    const minor = cells[first + c] * cells[second + d] - cells[first + d] * cells[second + c];
    const doubt = MARGIN * (this.productError(first + c, second + d) + this.productError(first + d, second + c));
    if (Math.abs(minor) > doubt) return minor > 0 ? 1 : -1;
    if (this.tightenOnce()) return this.minorSign(r, s, c, d);
    const exact = this.exact().cells;
    return signOf(exact[r][c] * exact[s][d] - exact[r][d] * exact[s][c]);
  }

  /** Returns whether the bounds are new. */
  private tightenOnce(): boolean {
    if (this.tightened || this.integers) return false;
    this.budget.spend(3 * this.cells.length * (this.rows + this.columns), 'the walk over mixed strategies');
    this.tighten(this.origin);
    return (this.tightened = true);
  }

  private breakTie(r: number, s: number, column: number, start: Tableau): number {
    for (let i = 0; ; i++) {
      const enlarged = start.basic[i];
      if (this.basic[r] === enlarged) return 1;
      if (this.basic[s] === enlarged) return -1;
      const c = this.nonbasic.indexOf(enlarged);
      const order = c < 0 ? 0 : this.minorSign(r, s, c, column);
      if (order !== 0) return order;
    }
  }

  private adopt(integers: IntegerTableau): void {
    let at = 0;
    for (const line of integers.cells) {
      for (const cell of line) {
        this.cells[at] = quotient(cell, integers.denominator);
        this.errors[at] = ROUNDING * Math.abs(this.cells[at]) + UNDERFLOW;
        at++;
      }
    }
    this.integers = integers;
  }
}

import type { ExactTableau } from './exact-tableau.js';

/** The points of a polytope at which some variables are 0, and one vertex among them. */
export class Face {
  private constructor(
    readonly vertex: ExactTableau,
    /** Variables that are 0 all over the face. Those outside the basis never enter it. */
    private readonly zero: readonly boolean[],
  ) {}

  static whole(vertex: ExactTableau): Face {
    return new Face(vertex, new Array<boolean>(vertex.rows + vertex.columns).fill(false));
  }

  /** True only if the variable is 0 all over the face. On a degenerate polytope a few such variables go unnoticed. */
  holdsAtZero(variable: number): boolean {
    return this.zero[variable];
  }

  /** The part of the face where `variable` is 0, if any. The simplex method drives the variable down. */
  where(variable: number): Face | undefined {
    const zero = this.zero.with(variable, true);
    let at = this.vertex;
    const row = at.basic.indexOf(variable);
    while (row >= 0 && at.basic[row] === variable) {
      const column = steepestDescent(at, row, zero);
      if (column < 0) {
        if (at.sign(row, at.columns) > 0) return undefined;
        holdTerms(at, row, zero);
        break;
      }
      at = at.step(at.leavingRow(column, this.vertex), column);
    }
    holdImplied(at, zero);
    return new Face(at, zero);
  }

  /** Walks along every edge. A degenerate vertex may come more than once, and each is valid only until the next. */
  *vertices(): Generator<ExactTableau> {
    const seen = new Set([basisOf(this.vertex.basic)]);
    const path = [{ at: this.vertex, column: 0 }];
    yield this.vertex;
    while (path.length > 0) {
      const last = path[path.length - 1];
      const { at } = last;
      const column = last.column++;
      if (column === at.columns) path.pop();
      else if (!this.zero[at.nonbasic[column]]) {
        const row = at.leavingRow(column, this.vertex);
        const basis = basisOf(at.basic.with(row, at.nonbasic[column]));
        if (seen.has(basis)) continue;
        seen.add(basis);
        const next = at.step(row, column);
        path.push({ at: next, column: 0 });
        yield next;
      }
    }
  }
}

const basisOf = (basic: Int32Array): string => basic.toSorted().join();

/** The free column that lowers the row's variable fastest, or -1 if none lowers it. */
function steepestDescent(at: ExactTableau, row: number, zero: readonly boolean[]): number {
  let best = -1;
  for (let c = 0; c < at.columns; c++) {
    if (zero[at.nonbasic[c]] || at.sign(row, c) <= 0) continue;
    if (best < 0 || at.cell(row, c) > at.cell(row, best)) best = c;
  }
  return best;
}

/** Terms of one sign that sum to 0 are each 0. */
function holdTerms(at: ExactTableau, row: number, zero: boolean[]): void {
  zero[at.basic[row]] = true;
  for (let c = 0; c < at.columns; c++) zero[at.nonbasic[c]] ||= at.sign(row, c) !== 0;
}

/** A basic variable that is 0, and that no free column raises, stays 0. */
function holdImplied(at: ExactTableau, zero: boolean[]): void {
  for (let r = 0; r < at.rows; r++) {
    if (zero[at.basic[r]] || at.sign(r, at.columns) > 0) continue;
    if (at.nonbasic.some((variable, c) => !zero[variable] && at.sign(r, c) < 0)) continue;
    holdTerms(at, r, zero);
    r = -1;
  }
}

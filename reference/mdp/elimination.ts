import type { Budget } from '../budget.js';
import { dissectionOrder } from './dissection.js';
import { isTerminal, statesWhere, type Mdp } from './mdp.js';

/** What keeping one entry costs, in steps of a budget, so that the budget bounds memory too. */
const ENTRY_COST = 40;

/** With one outcome a state, nothing fills in, and finding an order would be most of the work. */
const needsNoOrder = ({ stateCount, next }: Mdp) => stateCount <= 1000 && next.length <= stateCount;

/** A sparse matrix, written row by row. */
class Rows {
  readonly first = [0];
  column = new Int32Array(8);
  value = new Float64Array(8);
  size = 0;

  add(column: number, value: number): void {
    if (this.size === this.column.length) {
      const full = { column: this.column, value: this.value };
      (this.column = new Int32Array(2 * this.size)).set(full.column);
      (this.value = new Float64Array(2 * this.size)).set(full.value);
    }
    this.column[this.size] = column;
    this.value[this.size++] = value;
  }

  endRow(): void {
    this.first.push(this.size);
  }

  dot(row: number, vector: Float64Array): number {
    let sum = 0;
    for (let j = this.first[row]; j < this.first[row + 1]; j++) sum += this.value[j] * vector[this.column[j]];
    return sum;
  }

  /** Adds a multiple of a row to the vector, and lists the columns past `after` that were 0 until now. */
  addTo(vector: Float64Array, row: number, factor: number, after = Infinity, filled: number[] = []): void {
    const { column, value } = this;
    for (let j = this.first[row], end = this.first[row + 1]; j < end; j++) {
      const before = vector[column[j]];
      if (before === 0 && column[j] > after) filled.push(column[j]);
      vector[column[j]] = before + factor * value[j];
    }
  }
}

/**
 * I − γP over a chain's non-terminal states, factored by removing one state at a time (Grassmann, Taksar and Heyman).
 * A pivot is the sum of the ways to leave a state, never 1 minus the chance to stay. Nothing is subtracted, so no
 * digits are lost however near 1 the discount is. At discount 1 the chain must be proper.
 */
export class Elimination {
  private readonly order: number[];
  private readonly pivot: Float64Array;
  /** The weights of earlier states, and the chances of later states once the earlier ones are removed. */
  private readonly lower = new Rows();
  private readonly upper = new Rows();

  constructor(chain: Mdp, discount: number, budget: Budget) {
    const { firstMove, firstOutcome, next, probability } = chain;
    const { lower, upper } = this;
    const order = (this.order = needsNoOrder(chain)
      ? statesWhere(chain, (s) => !isTerminal(chain, s))
      : dissectionOrder(chain, budget));
    const rank = new Int32Array(chain.stateCount).fill(-1);
    order.forEach((state, i) => (rank[state] = i));
    this.pivot = new Float64Array(order.length);
    const chanceToEnd = new Float64Array(order.length);
    const row = new Float64Array(order.length);
    for (let i = 0; i < order.length; i++) {
      const later: number[] = [];
      let ending = 1 - discount;
      let earliest = i;
      for (let o = firstOutcome[firstMove[order[i]]]; o < firstOutcome[firstMove[order[i]] + 1]; o++) {
        const k = rank[next[o]];
        if (k < 0) {
          ending += discount * probability[o];
          continue;
        }
        if (k > i && row[k] === 0) later.push(k);
        earliest = Math.min(earliest, k);
        row[k] += discount * probability[o];
      }
      let work = i - earliest;
      for (let k = earliest; k < i; k++) {
        const weight = row[k];
        if (weight === 0) continue;
        row[k] = 0;
        lower.add(k, weight);
        ending += weight * chanceToEnd[k];
        upper.addTo(row, k, weight, i, later);
        work += ENTRY_COST + upper.first[k + 1] - upper.first[k];
      }
      row[i] = 0;
      chanceToEnd[i] = ending / this.finishRow(i, row, later, ending);
      budget.spend(work + ENTRY_COST * later.length, 'solving the linear equations');
    }
  }

  /** x = b + γPx: the discounted sum of b over the states that lie ahead of each. It is 0 at terminals. */
  sumAhead(b: Float64Array): Float64Array {
    const { order, pivot, lower, upper } = this;
    const x = new Float64Array(order.length);
    for (let i = 0; i < x.length; i++) x[i] = (b[order[i]] + lower.dot(i, x)) / pivot[i];
    for (let i = x.length - 1; i >= 0; i--) x[i] += upper.dot(i, x);
    return this.byState(x, b.length);
  }

  /** x = start + γxP: the discounted number of visits to each state. It is 0 at terminals. */
  visitsFrom(start: Float64Array): Float64Array {
    const { order, pivot, lower, upper } = this;
    const x = Float64Array.from(order, (state) => start[state]);
    for (let i = 0; i < x.length; i++) upper.addTo(x, i, x[i]);
    for (let i = x.length - 1; i >= 0; i--) lower.addTo(x, i, (x[i] /= pivot[i]));
    return this.byState(x, start.length);
  }

  /** Moves the rest of the row into `upper`, and returns its pivot. A weight that underflows may be listed twice. */
  private finishRow(i: number, row: Float64Array, later: readonly number[], ending: number): number {
    const { lower, upper } = this;
    let pivot = ending;
    for (const k of later) {
      if (row[k] > 0) upper.add(k, row[k]);
      pivot += row[k];
      row[k] = 0;
    }
    for (let j = upper.first[i]; j < upper.size; j++) upper.value[j] /= pivot;
    lower.endRow();
    upper.endRow();
    return (this.pivot[i] = pivot);
  }

  private byState(x: Float64Array, stateCount: number): Float64Array {
    const table = new Float64Array(stateCount);
    this.order.forEach((state, i) => (table[state] = x[i]));
    return table;
  }
}

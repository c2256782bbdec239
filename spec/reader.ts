import { sum } from '../common/numbers.js';
import type { Path } from '../common/data.js';
import { SpecError, type Fault } from './faults.js';
import { FormulaError } from './formula.js';
import { indexOfName, unknownName, type Names } from './names.js';
import type { Params } from './params.js';
import { quote, tidy } from '../common/phrases.js';

export interface Bounds {
  min?: number;
  max?: number;
  whole?: boolean;
}

export const SHARE: Bounds = { min: 0, max: 1 };

/** How far from 1 a distribution's sum may be. */
export const SUM_SLACK = { typed: 1e-9, imported: 1e-5, any: Infinity };

const MAX_FAULTS = 50;

/**
 * Turns an author's text into numbers and indices at one place of the assignment.
 * It notes a fault and goes on with a stand-in, so that one run finds many. `settle` then throws them all.
 */
export class Reader {
  constructor(
    readonly params: Params,
    readonly path: Path = [],
    readonly sumSlack = SUM_SLACK.typed,
    readonly faults: Fault[] = [],
  ) {}

  at(...keys: Path): Reader {
    return new Reader(this.params, [...this.path, ...keys], this.sumSlack, this.faults);
  }

  fault(message: string, atKey = false): void {
    this.faults.push({ message, path: this.path, atKey });
    if (this.faults.length >= MAX_FAULTS) this.settle();
  }

  /** For a fault that leaves nothing to go on with. */
  stop(message: string): never {
    throw new SpecError([...this.faults, { message, path: this.path }]);
  }

  settle(): void {
    if (this.faults.length > 0) throw new SpecError([...this.faults]);
  }

  /** A finite number, from a formula over the params. NaN after a fault. */
  number(text: string, { min = -Infinity, max = Infinity, whole = false }: Bounds = {}, what?: string): number {
    let value: number;
    try {
      value = this.params.evaluate(text);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      this.fault(`${quote(text)} is not a number: ${error.message}`);
      return NaN;
    }
    // Formulas such as `1 - 0.7 - 0.3` miss a bound or a whole number by a rounding error.
    const snapped = [min, max, ...(whole ? [Math.round(value)] : [])].find((edge) => Math.abs(value - edge) < 1e-14);
    value = snapped ?? value;
    const subject = what ?? this.path.findLast((key) => typeof key === 'string') ?? 'the number';
    if (!Number.isFinite(value)) this.fault(`${quote(text)} has no finite value`);
    else if (whole && !Number.isInteger(value)) this.fault(`${subject} must be a whole number, not ${tidy(value)}`);
    else if (value < min) this.fault(`${subject} must be at least ${min}, not ${tidy(value)}`);
    else if (value > max) this.fault(`${subject} must be at most ${max}, not ${tidy(value)}`);
    else return value;
    return NaN;
  }

  probability(text: string): number {
    return this.number(text, { min: 0, max: 1 + this.sumSlack }, 'a probability');
  }

  /** Checks that probabilities sum to 1, and scales away the slack that is allowed. */
  normalized(probabilities: readonly number[]): number[] {
    const total = sum(probabilities);
    if (total === 0 || Math.abs(total - 1) > this.sumSlack + 1e-14)
      this.fault(`probabilities sum to ${tidy(total)}, not 1`);
    return probabilities.map((p) => (Math.abs(total - 1) < 1e-15 ? p : p / total));
  }

  /** Reads `{name: p}` as pairs of an index and its probability, in written order. */
  distribution(written: Readonly<Record<string, string>>, names: Names): [index: number, p: number][] {
    const entries = this.entries(written, names);
    const complete = entries.length === Object.keys(written).length;
    const odds = entries.map(([, text, reader]) => reader.probability(text));
    const scaled = complete ? this.normalized(odds) : odds;
    return entries.map(([index], i) => [index, scaled[i]]);
  }

  /** The index of a known name. -1 after a fault. */
  index(names: Names, name: string, atKey = false): number {
    const index = indexOfName(names, name);
    if (index < 0) this.fault(unknownName(names, name), atKey);
    return index;
  }

  /** The entries of a map whose keys must be known names, each once. Those at fault are left out. */
  entries<T>(written: Readonly<Record<string, T>>, names: Names): [index: number, value: T, reader: Reader][] {
    const entries: [number, T, Reader][] = [];
    const seen = new Set<number>();
    for (const name of Object.keys(written)) {
      const reader = this.at(name);
      const index = reader.index(names, name, true);
      if (seen.has(index)) reader.fault(`${names.noun} ${quote(names.list[index])} is given twice`, true);
      else if (index >= 0) {
        seen.add(index);
        entries.push([index, written[name], reader]);
      }
    }
    return entries;
  }
}

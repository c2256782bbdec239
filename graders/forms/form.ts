import { NUMBERINGS, squareOf } from '../../spec/cell-numbering.js';
import { unknownName, type Names } from '../../spec/names.js';
import type { Params } from '../../spec/params.js';
import type { Shape, Value } from '../shapes.js';
import type { Tolerance } from '../tolerance.js';
import { AS_STATED, Leeway, type Layout } from './layout.js';

/** A student's JSON, or an author's YAML with its scalars as text. */
export type Written = unknown;

/** Stands in a parsed file for a key that was given twice, with different values. */
export const CLASH = Symbol('a key given twice');

/** Stands in an answer for a part that could not be read. It is graded as a wrong entry. */
export class Flaw {
  constructor(
    readonly message: string,
    /** The same for each repeat of one flaw. */
    readonly about: string,
    /** The keys that lead to the part, as they were written. */
    readonly path: (string | number)[] = [],
  ) {}
}

/** What is learnt while one answer is read. */
export class Reading {
  readonly flaws: Flaw[] = [];
  /** How many numbers and names could be read. An answer with flaws and none of these is invalid. */
  understood = 0;
  /** Set when the answer is ambiguous as a whole, which makes it invalid. */
  clash?: Flaw;
  /** Set when the answer could be in another layout. */
  leeway?: Leeway;

  /** An author's answer may use the params. */
  constructor(
    readonly params?: Params,
    readonly layout: Layout = AS_STATED,
  ) {}

  allow(): Leeway {
    return (this.leeway ??= new Leeway());
  }

  flaw(message: string, about = message): Flaw {
    const flaw = new Flaw(message, about);
    this.flaws.push(flaw);
    return flaw;
  }

  /** Looking for the nearest name is slow, and only the first few flaws are told. */
  unknown(names: Names, name: string): Flaw {
    const { grid } = names;
    if (grid && squareOf(grid, name) < 0) {
      for (const other of NUMBERINGS) if (squareOf(grid, name, other) >= 0) this.allow().numberings.add(other);
    }
    return this.flaw(unknownName(this.flaws.length < 50 ? names : { ...names, list: [] }, name), name);
  }
}

/** Undefined where an answer is right, and true where it is wrong. An array marks the parts of the answer, by index. */
export type Mark = undefined | true | Mark[];

/** Counts entries while one answer is compared with a key. */
export class Tally {
  right = 0;
  total = 0;

  /** With `firstFaultOnly`, comparing may stop early, and only the mark's presence counts. */
  constructor(
    readonly tolerance: Tolerance,
    readonly firstFaultOnly = false,
  ) {}

  get share(): number {
    return this.total === 0 ? 1 : this.right / this.total;
  }

  /** Counts one entry, with a share of its credit or all or none. */
  count(share: number | boolean): true | undefined {
    this.total++;
    this.right += Number(share);
    return Number(share) === 1 ? undefined : true;
  }

  /** A new tally for a part that weighs as one entry. */
  part(firstFaultOnly = this.firstFaultOnly): Tally {
    return new Tally(this.tolerance, firstFaultOnly);
  }
}

/** Reads, compares and writes the values of one sort of shape. */
export interface Form<S extends Shape = Shape, V = Value> {
  /** `written` is not null or empty text. Undefined means that it was left blank. It never sees the key. */
  read(shape: S, written: Written, reading: Reading): V | Flaw | undefined;
  /** Adds to the tally. Neither value is a Flaw or undefined, though parts of them may be. */
  compare(shape: S, key: V, answer: V, tally: Tally): Mark;
  /** JSON that reads back as the same value. */
  write(shape: S, value: V): Written;
  /** For the template. Null if left out. */
  blank?(shape: S): Written;
  /** How to write an answer, as a noun phrase: "a number". */
  describe(shape: S): string;
  /** The size of a key's largest number, which may narrow the default tolerance. */
  largest?(shape: S, key: V): number;
}

/** What was written, for a message about something else being wanted. */
export function describeWritten(written: Written): string {
  if (Array.isArray(written)) return 'a list';
  return typeof written === 'object' ? 'a map' : typeof written === 'string' ? 'text' : String(written);
}

import { TextError } from '../../faults.js';
import type { Entry } from './entries.js';
import { ALL, type Items } from './preamble.js';

/** The most cells in T, O or R. */
const MAX_CELLS = 10_000_000;

/** The most cells that one table's entries may set in all, since a short entry with `*` can set every one. */
const MAX_WRITES = 5 * MAX_CELLS;

/** T, O or R. Unset cells are 0, and the last entry to cover a cell wins. */
export class Table {
  /** By axis. It is 1 where no entry tells the items apart, which keeps R small. */
  readonly sizes: number[];
  private readonly cells: Float64Array;
  /** By row: the offset of the last entry that wrote to it, or -1. */
  private readonly writers: Int32Array;

  constructor(axes: readonly Items[], entries: readonly Entry[]) {
    const varies = (axis: number) => entries.some((entry) => entry.selectors[axis] !== ALL);
    this.sizes = axes.map((items, axis) => (varies(axis) ? items.names.length : 1));
    const cellCount = this.sizes.reduce((product, size) => product * size);
    if (cellCount > MAX_CELLS) {
      const message = `this table has ${this.sizes.join(' × ')} cells, past the limit of ${MAX_CELLS}`;
      throw new TextError(message, entries[0].offset);
    }
    this.requireFewWrites(entries);
    this.cells = new Float64Array(cellCount);
    this.writers = new Int32Array(cellCount / this.sizes.at(-1)!).fill(-1);
    for (const entry of entries) this.write(entry, 0, 0);
  }

  /** `at` has an index for each axis but the last. The row has one cell if the last axis does not vary. */
  row(...at: number[]): Float64Array {
    const width = this.sizes.at(-1)!;
    const first = this.rowIndex(at) * width;
    return this.cells.subarray(first, first + width);
  }

  writerOf(...at: number[]): number | undefined {
    const offset = this.writers[this.rowIndex(at)];
    return offset < 0 ? undefined : offset;
  }

  private rowIndex(at: number[]): number {
    return at.reduce((row, index, axis) => row * this.sizes[axis] + (index % this.sizes[axis]), 0);
  }

  private requireFewWrites(entries: readonly Entry[]): void {
    let writes = 0;
    for (const { selectors, offset } of entries) {
      writes += this.sizes.reduce((count, size, axis) => ((selectors[axis] ?? ALL) === ALL ? count * size : count), 1);
      if (writes > MAX_WRITES) throw new TextError(`the entries so far set more than ${MAX_WRITES} cells`, offset);
    }
  }

  /** `block` numbers the part of the table that the axes before `axis` have picked out. */
  private write(entry: Entry, axis: number, block: number): void {
    const { sizes, cells, writers } = this;
    if (axis < entry.selectors.length) {
      const selector = entry.selectors[axis];
      const [first, end] = selector === ALL ? [0, sizes[axis]] : [selector, selector + 1];
      for (let i = first; i < end; i++) this.write(entry, axis + 1, block * sizes[axis] + i);
      return;
    }
    let length = 1;
    for (let rest = axis; rest < sizes.length; rest++) length *= sizes[rest];
    const width = sizes[sizes.length - 1];
    for (let place = 0, cell = block * length; place < length; place++, cell++) {
      cells[cell] = entry.data(place);
      writers[Math.floor(cell / width)] = entry.offset;
    }
  }
}

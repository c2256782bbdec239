import { record } from '../../common/data.js';
import {
  askedEntries,
  entryShape,
  ZERO_FORMULA,
  type FormulaValue,
  type RecordShape,
  type Shape,
  type TableShape,
  type Value,
} from '../shapes.js';
import { NEGLIGIBLE, within } from '../tolerance.js';
import { Flaw, type Form, type Mark, type Tally, type Written } from './form.js';
import { sameFormula } from './formula.js';
import { blankOf, compareValues, describeShape, writeValue } from './index.js';
import { statedOrders } from './layout.js';
import { sameNumber, toleranceFor } from './number.js';
import { readTable } from './table-reading.js';

const NO_ENTRIES: Value[] = [];

export const isQuantity = ({ form }: Shape) => form === 'number' || form === 'formula';

/** Each payoff of a tuple is an entry of its own. */
function compareTuple({ fields }: RecordShape, key: Value, answer: Value, tally: Tally): Mark {
  const part = (tuple: Value, name: string) =>
    tuple instanceof Flaw ? tuple : (tuple as Record<string, Value> | undefined)?.[name];
  const marks = Object.keys(fields).map((name) =>
    compareEntry(fields[name], part(key, name), part(answer, name), tally),
  );
  return marks.some(Boolean) ? answer === undefined || answer instanceof Flaw || marks : undefined;
}

/** An absent number is 0, and one that is near 0 in both key and answer earns nothing and costs nothing. */
export function compareEntry(shape: Shape, key: Value, answer: Value, tally: Tally): Mark {
  if (shape.form === 'number') {
    if (answer instanceof Flaw) return tally.count(false);
    const wanted = (key ?? 0) as number;
    const given = (answer ?? 0) as number;
    const tolerance = toleranceFor(shape, tally.tolerance);
    if (within(wanted, 0, tolerance) && within(given, 0, tolerance)) return undefined;
    return tally.count(sameNumber(shape, wanted, given, tolerance));
  }
  if (shape.form === 'formula' && !(answer instanceof Flaw)) {
    const [wanted, given] = [key ?? ZERO_FORMULA, answer ?? ZERO_FORMULA] as FormulaValue[];
    const nothing = [wanted, given].every((formula) => sameFormula(formula, ZERO_FORMULA, tally.tolerance));
    return nothing ? undefined : compareValues(shape, wanted, given, tally);
  }
  if (shape.form === 'record' && shape.tuple && Object.values(shape.fields).every(isQuantity))
    return compareTuple(shape, key, answer, tally);
  if (shape.form !== 'table') return compareValues(shape, key, answer, tally);
  const flawed = answer instanceof Flaw;
  const mark = compareValues(shape, key ?? NO_ENTRIES, flawed ? NO_ENTRIES : (answer ?? NO_ENTRIES), tally);
  if (!flawed) return mark;
  return mark ? true : tally.count(false);
}

/** A grid of numbers with more cells than this is written as rows, which is half the text and far quicker. */
const MOST_NAMED_CELLS = 10_000;

function isLargeGrid(shape: TableShape): boolean {
  const { names, only, sparse } = shape;
  return (
    !!names.grid && names.list.length > MOST_NAMED_CELLS && !only && !sparse && entryShape(shape, 0).form === 'number'
  );
}

function asRows(shape: TableShape, entries: ArrayLike<Value>): Written[][] {
  const { width, height, cells } = shape.names.grid!;
  const written = (index: number) => (index < 0 ? null : writeValue(entryShape(shape, index), entries[index]));
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).map(written));
}

export const tableForm: Form<TableShape, ArrayLike<Value>> = {
  read: readTable,
  compare(shape, key, answer, tally) {
    const size = shape.names.list.length;
    let marks: Mark[] | undefined;
    for (let i = 0; i < Math.max(size, answer.length); i++) {
      if (shape.free?.[i]) continue;
      const mark = i < size ? compareEntry(entryShape(shape, i), key[i], answer[i], tally) : tally.count(false);
      if (!mark) continue;
      if (tally.firstFaultOnly) return true;
      marks ??= [];
      // Where the names are part of the question, marking an absent one would give it away. A mark past the end says only that one is.
      marks[shape.optional && answer[i] === undefined ? Math.max(size, answer.length) : i] = mark;
    }
    return marks;
  },
  write(shape, entries) {
    if (isLargeGrid(shape)) return asRows(shape, entries);
    const isZero = (entry: Value) => typeof entry === 'number' && Math.abs(entry) < NEGLIGIBLE;
    const indices = [...(shape.only ?? shape.names.list.keys())].filter((index) => entries[index] !== undefined);
    const notZero = shape.sparse ? indices.filter((index) => !isZero(entries[index])) : indices;
    const shown = notZero.length > 0 ? notZero : indices;
    return record(
      shown.map((index) => [shape.names.list[index], writeValue(entryShape(shape, index), entries[index])]),
    );
  },
  blank(shape) {
    if (shape.optional) return null;
    const [, , graded] = statedOrders(shape);
    const indices = shape.sparse ? [] : graded;
    return record(indices.map((index) => [shape.names.list[index], blankOf(entryShape(shape, index))]));
  },
  describe(shape) {
    const { names, optional, distribution } = shape;
    const entry = distribution ? 'its probability' : describeShape(entryShape(shape, askedEntries(shape)[0] ?? 0));
    return `a map from each ${names.noun}${optional ? ' that has an entry' : ''} to ${entry}`;
  },
};

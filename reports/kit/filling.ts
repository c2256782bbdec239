import { cached } from '../../common/collections.js';
import { readAnswer } from '../../graders/answer.js';
import { flattened } from '../../graders/forms/data.js';
import type { Written } from '../../graders/forms/form.js';
import { isBlank, writeValue } from '../../graders/forms/index.js';
import {
  entryShape,
  fields,
  list,
  NUMBER,
  NUMBER_OR_INFINITY,
  table,
  type DataShape,
  type RangesShape,
  type Shape,
  type TableShape,
} from '../../graders/shapes.js';
import { EMPTY_BOARD } from '../../spec/boards.js';
import { isRecord, record } from '../../common/data.js';
import { isPlainNumber } from '../../spec/formula.js';
import { findName, type GridLayout, type Names } from '../../spec/names.js';
import { spellsBoards } from '../../spec/spellings.js';
import { parseTyped, typedFrom } from './json-text.js';

/** "There are none", which is an answer, unlike a blank. */
export const NONE = Symbol('none');

/** What the inputs hold: text as typed, a picked name, or the parts of an answer by their index. */
export type Filling = undefined | string | boolean | typeof NONE | Filling[];

export const partsOf = (filling: Filling): Filling[] => (Array.isArray(filling) ? filling : []);

/** Ranges are typed in just as this table is. */
export function rangesAsTable({ names }: RangesShape): TableShape {
  return table(names, list(fields({ from: NUMBER_OR_INFINITY, to: NUMBER_OR_INFINITY }, { tuple: true }), 'range'));
}

class Misfit extends Error {}

function misfit(): never {
  throw new Misfit();
}

const asText = (written: Written) =>
  typeof written === 'string' || typeof written === 'number' ? String(written) : misfit();
const asList = (written: Written): Written[] => (Array.isArray(written) ? written : misfit());
const asName = (names: Names, written: Written) => names.list[findName(names, asText(written))] ?? misfit();

function fitEntries(names: Names, shapeAt: (index: number) => Shape, written: Written): Filling[] {
  const entries: Filling[] = [];
  for (const [name, entry] of Object.entries(isRecord(written) ? written : misfit())) {
    if (isBlank(entry)) continue;
    const index = findName(names, name);
    if (index < 0 || entries[index] !== undefined) misfit();
    entries[index] = fit(shapeAt(index), entry);
  }
  return entries;
}

function fitRows(shape: TableShape, { width, height, cells }: GridLayout, rows: Written[]): Filling[] {
  if (rows.length !== height || rows.some((row) => asList(row).length !== width)) misfit();
  const entries: Filling[] = [];
  rows.flat().forEach((entry, i) => {
    const index = cells[i];
    if (index >= 0 && !shape.free?.[index]) entries[index] = fit(entryShape(shape, index), entry);
  });
  return entries;
}

/** A row holds a place for each name, and then its value. */
function fitNested(depth: number, written: Written): Filling[] {
  return flattened(isRecord(written) ? written : misfit()).map((row) => {
    if (row.length > depth + 1) misfit();
    const names = Array.from({ length: depth }, (_, i) => (i < row.length - 1 ? asText(row[i]).trim() : undefined));
    return [...names, fit(NUMBER, row.at(-1))];
  });
}

function fit(shape: Shape, written: Written): Filling {
  if (isBlank(written)) return undefined;
  switch (shape.form) {
    case 'number':
    case 'formula':
    case 'equation':
    case 'text':
      return asText(written);
    case 'boolean':
      return typeof written === 'boolean' ? written : misfit();
    case 'choice':
      return asName(shape.names, written);
    case 'set': {
      const members = asList(written).map((member) => (shape.names ? asName(shape.names, member) : asText(member)));
      return members.length > 0 ? members : NONE;
    }
    case 'proof': {
      const labels = { noun: 'line', list: shape.lines.map(({ label }) => label) };
      const order = asList(written).map((label) => asName(labels, label));
      return new Set(order).size === order.length ? order : misfit();
    }
    case 'list': {
      const items = asList(written).map((item) => fit(shape.item, item));
      if (items.length > (shape.length ?? Infinity)) misfit();
      return items.length === 0 && shape.anyOrder ? NONE : items;
    }
    case 'record': {
      const shapes = Object.values(shape.fields);
      if (!Array.isArray(written))
        return fitEntries({ noun: 'field', list: Object.keys(shape.fields) }, (i) => shapes[i], written);
      return written.length === shapes.length ? shapes.map((field, i) => fit(field, written[i])) : misfit();
    }
    case 'table': {
      if (shape.names.grid && Array.isArray(written)) return fitRows(shape, shape.names.grid, written);
      const entries = fitEntries(shape.names, (index) => entryShape(shape, index), written);
      return entries.length === 0 && shape.optional ? NONE : entries;
    }
    case 'ranges':
      return fit(rangesAsTable(shape), written);
    case 'data': {
      const { entries, inputs, rows } = shape;
      if (inputs) return fit(inputs, written);
      if (rows) return fitNested(rows.names.length, written);
      if (!entries) return typedFrom(written);
      const named = Object.entries(isRecord(written) ? written : misfit());
      return named.map(([name, value]) => [name.trim(), fit(entries.value, value)]);
    }
  }
}

function tryFit(shape: Shape, written: Written): { filling: Filling } | undefined {
  try {
    return { filling: fit(shape, written) };
  } catch (error) {
    if (error instanceof Misfit) return undefined;
    throw error;
  }
}

/** Undefined if the inputs cannot show all of the answer. One that is written another way is read first. */
export function fillingOf(shape: Shape, written: Written): { filling: Filling } | undefined {
  const direct = tryFit(shape, written);
  if (direct) return direct;
  const { value, flaws, leeway } = readAnswer(shape, written);
  // Only the key can tell which layout is meant, so naming the entries could spoil a right answer.
  return flaws.length > 0 || leeway ? undefined : tryFit(shape, writeValue(shape, value));
}

const isGiven = (written: Written) => written !== null;

/** A name that is repeated gains a space, so that both its values are kept, and the check finds them. */
function writtenPairs({ entries }: DataShape, pairs: Filling[]): Written {
  const map = new Map<string, Written>();
  for (const [typed, filling] of Array.from(pairs, partsOf)) {
    const value = writtenOf(entries!.value, filling);
    let name = String(typed ?? '').trim();
    if (name === '' && !isGiven(value)) continue;
    if (name === '' && spellsBoards(entries!.spelling)) name = EMPTY_BOARD;
    while (map.has(name)) name += ' ';
    map.set(name, value);
  }
  return map.size > 0 ? record(map) : null;
}

/** Rows as maps within maps. As above, a row that another would replace gains a space. */
function writtenRows(depth: number, rows: Filling[][]): Written {
  const map = new Map<string, Filling[][]>();
  const isLast = (row: Filling[]) => row.slice(1, depth).every(isBlank);
  for (const row of rows.filter((one) => !one.every(isBlank))) {
    let name = String(row[0] ?? '').trim();
    while (map.has(name) && (isLast(row) || isLast(map.get(name)![0]))) name += ' ';
    cached(map, name, () => []).push(row);
  }
  const valueOf = (group: Filling[][]) =>
    isLast(group[0])
      ? writtenOf(NUMBER, group[0][depth])
      : writtenRows(
          depth - 1,
          group.map((row) => row.slice(1)),
        );
  return map.size > 0 ? record(Array.from(map, ([name, group]) => [name, valueOf(group)])) : null;
}

function writtenData(shape: DataShape, parts: Filling[]): Written {
  if (shape.rows) return writtenRows(shape.rows.names.length, Array.from(parts, partsOf));
  if (!shape.inputs) return writtenPairs(shape, parts);
  const written = writtenParts(shape.inputs, parts);
  return isRecord(written) ? record(Object.entries(written).filter(([, field]) => isGiven(field))) : written;
}

function writtenParts(shape: Shape, parts: Filling[]): Written {
  if (shape.form === 'data') return writtenData(shape, parts);
  if (shape.form === 'ranges') return writtenParts(rangesAsTable(shape), parts);
  if (shape.form === 'table') {
    const entries = parts
      .map((part, i) => [shape.names.list[i], writtenOf(entryShape(shape, i), part)] as const)
      .filter(([, entry]) => isGiven(entry));
    return entries.length > 0 ? record(entries) : null;
  }
  if (shape.form === 'record') {
    const values = Object.values(shape.fields).map((field, i) => writtenOf(field, parts[i]));
    if (!values.some(isGiven)) return null;
    return shape.tuple ? values : record(Object.keys(shape.fields).map((name, i) => [name, values[i]]));
  }
  const isList = shape.form === 'list';
  const items = Array.from(parts, (part) => writtenOf(isList ? shape.item : { form: 'text' }, part));
  if (!items.some(isGiven)) return null;
  return isList && !shape.anyOrder ? items.slice(0, items.findLastIndex(isGiven) + 1) : items.filter(isGiven);
}

/** The answer as a file holds it, or null for a blank. */
export function writtenOf(shape: Shape, filling: Filling): Written {
  if (isBlank(filling)) return null;
  if (filling === NONE) return shape.form === 'table' ? {} : [];
  if (Array.isArray(filling)) return writtenParts(shape, filling);
  if (shape.form === 'data') return parseTyped(String(filling)).written;
  const isNumber = shape.form === 'number' && isPlainNumber(String(filling)) && Number.isFinite(Number(filling));
  return isNumber ? Number(filling) : filling;
}

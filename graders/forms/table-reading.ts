import { isRecord } from '../../spec/data.js';
import { findName, seemsMisspelt, type GridLayout, type Names } from '../../spec/names.js';
import { plural, quote } from '../../spec/phrases.js';
import { spellings } from '../../spec/spellings.js';
import { askedEntries, entryShape, type Shape, type TableShape, type Value } from '../shapes.js';
import { Flaw, describeWritten, type Reading, type Written } from './form.js';
import { isBlank, readPart, readValue, writeValue } from './index.js';
import { nameIn, readName } from './name.js';

/** An entry for each name, and after them a Flaw for each name that is unknown. */
type Entries = Value[];

function isWall({ grid }: Names, name: string): boolean {
  const cell = grid && spellings.cell(name);
  if (!cell) return false;
  const [x, y] = cell.slice(1, -1).split(',').map(Number);
  return x >= 1 && x <= grid.width && grid.cells[(grid.height - y) * grid.width + x - 1] === -1;
}

const sameValue = (shape: Shape, a: Value, b: Value) =>
  JSON.stringify(writeValue(shape, a)) === JSON.stringify(writeValue(shape, b));

/** Where the names are open, an unknown one costs nothing. It is still told if it looks like a slip. */
function slipsIn({ names, free }: TableShape, written: Record<string, Written>): (name: string) => boolean {
  const knowsNone = Object.keys(written).every((name) => findName(names, name) < 0);
  const graded = names.list.filter((_, index) => !free?.[index]);
  return (name) => knowsNone || seemsMisspelt(name, graded, written);
}

const isPolicy = (shape: TableShape) => [shape.entry].flat().every(({ form }) => form === 'choice');

/** Gives one action to each state that has none yet. */
function fillOthers(shape: TableShape, entries: Entries, action: Written, reading: Reading): Entries {
  const read = new Map<Shape, Value>();
  for (const index of askedEntries(shape).filter((index) => entries[index] === undefined)) {
    const entry = entryShape(shape, index);
    if (!read.has(entry)) read.set(entry, readValue(entry, action, reading));
    entries[index] = read.get(entry);
  }
  return entries;
}

function readMap(shape: TableShape, written: Record<string, Written>, reading: Reading): Entries {
  const { names, free } = shape;
  const entries: Entries = new Array(names.list.length).fill(undefined);
  let others: Written;
  let isSlip: ((name: string) => boolean) | undefined;
  let index = -1;
  for (const name of Object.keys(written)) {
    // Most answers keep the written order, which saves looking the name up.
    index = names.list[index + 1] === name ? index + 1 : findName(names, name);
    if (index < 0 && name === '*' && isPolicy(shape)) others = written[name];
    else if (index < 0) {
      if (isBlank(written[name]) || isWall(names, name)) continue;
      const isOpen = names.open && !shape.distribution;
      if (isOpen && !(isSlip ??= slipsIn(shape, written))(name)) continue;
      const flaw = reading.unknown(names, name);
      if (!isOpen) entries.push(flaw);
      flaw.path.push(name);
    } else if (!free?.[index]) {
      const entry = entryShape(shape, index);
      const value = readPart(entry, written[name], reading, name);
      if (entries[index] === undefined) entries[index] = value;
      else if (value !== undefined && !sameValue(entry, entries[index], value)) {
        reading.clash = reading.flaw(`${quote(names.list[index])} is given twice, with different values`);
      }
    }
  }
  return others === undefined ? entries : fillOthers(shape, entries, others, reading);
}

/** `indices` tells whose entry each item is, with -1 for no one's. */
function readInOrder(shape: TableShape, items: Written[], indices: readonly number[], reading: Reading): Entries {
  const entries: Entries = new Array(shape.names.list.length).fill(undefined);
  indices.forEach((index, i) => {
    if (index < 0 || shape.free?.[index]) return;
    entries[index] = readPart(entryShape(shape, index), items[i], reading, shape.names.list[index]);
  });
  return entries;
}

function readRows(shape: TableShape, grid: GridLayout, rows: Written[], reading: Reading): Entries | Flaw {
  if (rows.length !== grid.height || !rows.every((row) => Array.isArray(row) && row.length === grid.width)) {
    const size = `${plural(grid.height, 'row')} of ${plural(grid.width, 'cell')}`;
    return reading.flaw(`a grid must be ${size}, top row first, or a map such as {"(1,1)": ...}`);
  }
  return readInOrder(shape, rows.flat(), grid.cells, reading);
}

function readList(shape: TableShape, items: Written[], reading: Reading): Entries | Flaw {
  const { names } = shape;
  if (items.length === 0) return [];
  if (names.grid) return readRows(shape, names.grid, items, reading);
  const orders = [shape.only ?? [], [...names.list.keys()], askedEntries(shape)];
  const order = orders.find(({ length }) => length === items.length);
  if (order) return readInOrder(shape, items, order, reading);
  const wanted = (shape.only ?? names.list).length;
  return reading.flaw(`expected an entry for each ${names.noun}: ${wanted} in all, not ${items.length}`);
}

function readCertainty({ names }: TableShape, written: Written, reading: Reading): Entries | Flaw {
  const certain = readName(names, written, reading);
  return certain instanceof Flaw ? certain : names.list.map((_, index) => (index === certain ? 1 : 0));
}

function readEntries(shape: TableShape, written: Written, reading: Reading): Entries | Flaw {
  if (isRecord(written)) return readMap(shape, written, reading);
  if (shape.distribution && nameIn(written, shape.names.spelling)) return readCertainty(shape, written, reading);
  if (Array.isArray(written)) return readList(shape, written, reading);
  if (typeof written === 'string' && isPolicy(shape)) return readMap(shape, { '*': written }, reading);
  return reading.flaw(`expected a map with an entry for each ${shape.names.noun}, not ${describeWritten(written)}`);
}

export function readTable(shape: TableShape, written: Written, reading: Reading): Entries | Flaw | undefined {
  const entries = readEntries(shape, written, reading);
  if (entries instanceof Flaw || entries.some((entry) => entry !== undefined)) return entries;
  if (!shape.optional) return undefined;
  reading.understood++;
  return entries;
}

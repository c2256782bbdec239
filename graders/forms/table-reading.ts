import { cached } from '../../common/collections.js';
import { cellName, squareOf } from '../../spec/cell-numbering.js';
import { isRecord } from '../../common/data.js';
import { findName, type GridLayout, isSink, type Names, seemsMisspelt } from '../../spec/names.js';
import { plural, quote } from '../../common/phrases.js';
import { statedOrder } from '../../spec/order.js';
import { indicesIn } from '../../spec/spellings.js';
import { askedEntries, entryShape, type Shape, type TableShape, type Value } from '../shapes.js';
import { Flaw, describeWritten, type Reading, type Written } from './form.js';
import { isBlank, readPart, readValue, writeValue } from './index.js';
import { ordersIn, writtenOrders } from './layout.js';
import { indexIn, nameIn, readName } from './name.js';
import { withPairsNested } from './pair-keys.js';

/** An entry for each name, and after them a Flaw for each name that is unknown. */
type Entries = Value[];

/** Whether it is a place in the grid or the array where there is no state. */
function isWall({ grid, arranged, list }: Names, name: string, { layout }: Reading): boolean {
  if (arranged === 'array') return indicesIn(name)?.length === indicesIn(list[0])!.length;
  return !!grid && grid.cells[squareOf(grid, name, layout.numbering)] === -1;
}

/** In a row that has a place for every action of the model, whether this is one that the state lacks. */
function isLacking({ among }: Names, name: string, written: object, reading: Reading): boolean {
  return (
    !!among && Object.keys(written).length === among.list.length && indexIn({ ...among, among }, name, reading) >= 0
  );
}

/** A sink is worth 0 and holds no mass. Its row, or its action, says nothing. */
const isNothing = (written: Written, shape: TableShape) =>
  entryShape(shape, 0).form !== 'number' || Number(written) === 0;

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
    index = names.list[index + 1] === name && !reading.layout.numbering ? index + 1 : indexIn(names, name, reading);
    if (index < 0 && name === '*' && isPolicy(shape)) others = written[name];
    else if (index < 0) {
      if (isSink(names, name) && isNothing(written[name], shape)) continue;
      if (isBlank(written[name]) || isWall(names, name, reading) || isLacking(names, name, written, reading)) continue;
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

function readGrid(shape: TableShape, grid: GridLayout, items: Written[], reading: Reading): Entries | Flaw {
  const { width, height, cells, numbering } = grid;
  const areRows = items.length === height && items.every((row) => Array.isArray(row) && row.length === width);
  if (areRows) return readInOrder(shape, items.flat(), cells, reading);
  if (numbering === 'index' && items.length === cells.length) return readInOrder(shape, items, cells, reading);
  const flat = numbering === 'index' ? ` one list of ${cells.length},` : '';
  const rows = `${plural(height, 'row')} of ${plural(width, 'cell')}, top row first`;
  const example = cellName(grid, numbering.startsWith('xy') ? cells.length - width : 0);
  return reading.flaw(`a grid must be ${rows},${flat} or a map such as {"${example}": ...}`);
}

const placesInArray = new WeakMap<Names, (number[] | undefined)[]>();

/** Nested lists, as in `V[3][4]`. They may have room for more states than there are. */
function readArray(shape: TableShape, items: Written[], reading: Reading): Entries | Flaw {
  const { names, free } = shape;
  const places = cached(placesInArray, names, () => names.list.map(indicesIn));
  const inner = (part: Written, index: number) => (Array.isArray(part) ? part[index] : undefined);
  const flat = places.map((place) => place?.reduce(inner, items));
  const lacking = flat.findIndex((item, index) => item === undefined && !free?.[index]);
  if (lacking < 0) return readInOrder(shape, flat, [...flat.keys()], reading);
  const size = statedOrder(names).length;
  return reading.flaw(`expected one list of ${size}, or nested lists with a place for ${names.list[lacking]}`);
}

function readList(shape: TableShape, items: Written[], reading: Reading): Entries | Flaw {
  const { names } = shape;
  if (items.length === 0) return [];
  if (names.grid) return readGrid(shape, names.grid, items, reading);
  const fits = ({ length }: readonly number[]) => length === items.length;
  const order = ordersIn(reading.layout, shape).find(fits);
  const holdsLists = Array.isArray(items[0]) && (!order || entryShape(shape, 0).form === 'number');
  if (names.arranged === 'array' && holdsLists) return readArray(shape, items, reading);
  if (!order) {
    const wanted = (shape.only ?? statedOrder(names)).length;
    return reading.flaw(`expected an entry for each ${names.noun}: ${wanted} in all, not ${items.length}`);
  }
  const entries = readInOrder(shape, items, order, reading);
  const differs = writtenOrders(shape)
    .find(fits)
    ?.some((index, i) => index !== order[i]);
  if (differs) reading.allow().reordered.add(names.noun);
  if (shape.anyColumnOrder && items.length > 1) reading.allow().rows.set(entries, { shape, items });
  return entries;
}

function readCertainty({ names }: TableShape, written: Written, reading: Reading): Entries | Flaw {
  const certain = readName(names, written, reading);
  return certain instanceof Flaw ? certain : names.list.map((_, index) => (index === certain ? 1 : 0));
}

function readEntries(shape: TableShape, written: Written, reading: Reading): Entries | Flaw {
  if (isRecord(written)) return readMap(shape, withPairsNested(shape, written), reading);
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

import type { Numbering } from '../../spec/cell-numbering.js';
import { cached } from '../../common/collections.js';
import type { Names } from '../../spec/names.js';
import { areNumbered, namesInOrder, placesOf, statedOrder, writtenOrder, type Order } from '../../spec/order.js';
import type { TableShape, Value } from '../shapes.js';
import type { Written } from './form.js';

/** How an answer is taken to be laid out. With no field, it is as the handout states. */
export interface Layout {
  /** An author's lists run as the names are written, unless the author set an order. */
  readonly authored?: true;
  /** The nouns of the names whose lists run in written order. */
  readonly written?: readonly string[];
  /** The order of the names in each row that allows another one. */
  readonly columns?: readonly string[];
  readonly numbering?: Numbering;
}

export const AS_STATED: Layout = {};

export interface BareRow {
  readonly shape: TableShape;
  readonly items: Written[];
}

/** What reading an answer showed about the other layouts that it could be in. */
export class Leeway {
  /** The nouns of the names that were given as a list, and whose written order is not the stated one. */
  readonly reordered = new Set<string>();
  /** The numberings that hold a cell which was named, and which the stated one cannot hold. */
  readonly numberings = new Set<Numbering>();
  /** The lists whose columns may stand in another order, by the value that each was read as. */
  readonly rows = new Map<Value, BareRow>();
}

/** The names that a full row has a place for. */
export const columnsOf = ({ names }: TableShape): Names => names.among ?? names;

/** `order` holds all the names. A list may also give just those that `at` picks, or just those that are graded. */
function withShorter({ only, free }: TableShape, order: Order, sortsOnly: boolean): Order[] {
  const picked = new Set(only);
  const asked = only && sortsOnly ? order.filter((index) => picked.has(index)) : only;
  return [asked ?? [], order, (asked ?? order).filter((index) => !free?.[index])];
}

/** `places` has one for each of the `columnsOf`, with -1 at a name that this table lacks. */
function withPlaces(shape: TableShape, places: Order): Order[] {
  const own = places.filter((index) => index >= 0);
  return [...withShorter(shape, own, areNumbered(shape.names)), places];
}

const known = { stated: new WeakMap<TableShape, Order[]>(), written: new WeakMap<TableShape, Order[]>() };

/** Each way to give a table as a list: whose entry each item is, with -1 for no one's. The first that fits counts. */
export function statedOrders(shape: TableShape): Order[] {
  const { names } = shape;
  return cached(known.stated, shape, () =>
    withPlaces(shape, names.among ? placesOf(names, namesInOrder(names.among)) : statedOrder(names)),
  );
}

export function writtenOrders(shape: TableShape): Order[] {
  const { names } = shape;
  return cached(known.written, shape, () => [
    ...withShorter(shape, writtenOrder(names), false),
    names.among ? placesOf(names, names.among.list) : [],
  ]);
}

export function ordersIn({ authored, written, columns }: Layout, shape: TableShape): Order[] {
  if (columns && shape.anyColumnOrder) return withPlaces(shape, placesOf(shape.names, columns));
  const isWritten = authored ? !columnsOf(shape).order : written?.includes(shape.names.noun);
  return isWritten ? writtenOrders(shape) : statedOrders(shape);
}

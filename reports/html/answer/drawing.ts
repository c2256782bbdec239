import { Flaw, type Mark } from '../../../graders/forms/form.js';
import { entryShape, type Shape, type TableShape, type Value } from '../../../graders/shapes.js';
import { sumOf } from '../../../common/numbers.js';
import type { Figure } from '../../../spec/figures.js';

/** How to draw the answers to one question. */
export interface Drawing {
  readonly figures: readonly Figure[];
  /** About how many entries of a long table or list are drawn. */
  readonly most: number;
  number(value: number): string;
}

/** An answer or a key, or a part of one, and where it is wrong. */
export interface Part<S extends Shape = Shape> {
  readonly shape: S;
  readonly value: Value;
  readonly mark?: Mark;
  /** In a key: the marks of the answer beside it, so that both show the same parts. */
  readonly focus?: Mark;
}

export const isAbsent = (value: Value) => value === undefined || value instanceof Flaw;

function partAt({ value, mark, focus }: Part, shape: Shape, key: number | string, index: number): Part {
  const inner = value instanceof Flaw ? value : (value as Record<string, Value> | undefined)?.[key];
  return {
    shape,
    value: inner,
    mark: Array.isArray(mark) ? mark[index] : undefined,
    focus: Array.isArray(focus) ? focus[index] : undefined,
  };
}

export function itemOf(list: Part, shape: Shape, index: number): Part {
  return partAt(list, shape, index, index);
}

/** Where most names have no entry, a mark on one that was left out would tell the key. */
export function entryOf(table: Part<TableShape>, index: number): Part {
  const { shape } = table;
  const entry = partAt(table, entryShape(shape, index), index, index);
  return entry.value === undefined && (shape.sparse || shape.optional) ? { ...entry, mark: undefined } : entry;
}

export function fieldsOf(record: Part, fields: Readonly<Record<string, Shape>>): [name: string, part: Part][] {
  return Object.keys(fields).map((name, index) => [name, partAt(record, fields[name], name, index)]);
}

/** Whether a table has anything to show for a name. */
export function isShown(table: Part<TableShape>, index: number): boolean {
  const { free, only, sparse, optional } = table.shape;
  if (index < 0 || (only && free?.[index])) return false;
  const { value, mark } = entryOf(table, index);
  if (value === undefined) return !free?.[index] && !sparse && !optional;
  return Boolean(mark) || !(sparse && value === 0);
}

export function shownEntries(table: Part<TableShape>): number[] {
  return (table.shape.only ?? [...table.shape.names.list.keys()]).filter((index) => isShown(table, index));
}

/** At most `most` of some indices, in order. Wrong ones are kept first. */
export function someOf(
  indices: readonly number[],
  { mark: own, focus: mark = own }: Part,
  most: number,
): readonly number[] {
  if (indices.length <= most) return indices;
  const isWrong = (index: number) => Array.isArray(mark) && Boolean(mark[index]);
  const kept = new Set([...indices.filter(isWrong), ...indices.filter((index) => !isWrong(index))].slice(0, most));
  return indices.filter((index) => kept.has(index));
}

export const indicesOf = (items: Value) => Array.from({ length: (items as Value[]).length }, (_, index) => index);

/** Roughly how many entries a value of this shape shows. */
export function entriesShown(shape: Shape): number {
  if (shape.form === 'record') return sumOf(Object.values(shape.fields), entriesShown);
  if (shape.form === 'list') return (shape.length ?? 4) * entriesShown(shape.item);
  if (shape.form !== 'table') return 1;
  return shape.sparse ? 3 : shape.names.list.length * entriesShown(entryShape(shape, 0)) || 1;
}

/** How many parts of a shape fit in a drawing. */
export const roomFor = (shape: Shape, { most }: Drawing) => Math.max(2, Math.floor(most / entriesShown(shape)));

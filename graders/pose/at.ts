import { distinct } from '../../common/collections.js';
import type { Reader } from '../../spec/reader.js';
import { entryShape, type Shape, type Value } from '../shapes.js';
import type { Problem } from './problem.js';

/** Narrows an answer to the entries that `at` names. */
interface Focus {
  readonly shape: Shape;
  /** From a value of the whole shape. */
  narrow(whole: Value): Value;
  /** To a value of the whole shape, whose other entries are absent. */
  widen(part: Value): Value;
  /** Where an entry of the whole stands in the narrowed answer. Undefined if it is not asked for. */
  place(at: readonly number[]): readonly number[] | undefined;
}

const same = <T>(value: T) => value;

export function focusOn(at: Problem['at'], shape: Shape, reader: Reader): Focus {
  if (at === undefined) return { shape, narrow: same, widen: same, place: same };
  if (shape.form === 'list' && !shape.anyOrder) {
    const item = focusOn(at, shape.item, reader);
    return {
      shape: { ...shape, item: item.shape },
      narrow: (whole) => Array.from(whole as Value[], item.narrow),
      widen: (part) => Array.from(part as Value[], item.widen),
      place(at) {
        const inner = item.place(at.slice(1));
        return inner && [...at.slice(0, 1), ...inner];
      },
    };
  }
  if (shape.form !== 'table') return reader.stop('"at" picks entries of a table, and this answer is not one');
  const paths = (typeof at === 'string' ? [at] : at).map((entry) => [entry].flat());
  const picked = paths.map(([name = ''], i) =>
    (typeof at === 'string' ? reader : reader.at(i)).index(shape.names, name),
  );
  const only = distinct(picked);
  if (only.length > 0 && only.every((index) => shape.free?.[index]))
    reader.fault(
      `the entry for ${shape.names.list[only[0]]} is not graded: it is terminal, or leaves nothing to work out`,
    );
  if (only.length === 0) reader.fault('"at" names no entry');
  reader.settle();
  if (typeof at !== 'string') {
    const asked = new Set(only);
    const free = shape.names.list.map((_, index) => !asked.has(index) || !!shape.free?.[index]);
    const entryAt = (index: number) => {
      const inner = paths.filter((_, i) => picked[i] === index).map((path) => path.slice(1));
      const isWhole = inner.length === 0 || inner.some(({ length }) => length === 0);
      return isWhole ? entryShape(shape, index) : focusOn(inner, entryShape(shape, index), reader).shape;
    };
    const entry = paths.some(({ length }) => length > 1)
      ? shape.names.list.map((_, index) => entryAt(index))
      : shape.entry;
    return {
      shape: { ...shape, entry, only, free, sparse: undefined },
      narrow: same,
      widen: same,
      place: (at) => (at.length === 0 || asked.has(at[0]) ? at : undefined),
    };
  }
  const entry = entryShape(shape, only[0]);
  return {
    shape: entry,
    narrow: (whole) => (whole as Value[])[only[0]] ?? (entry.form === 'number' ? 0 : undefined),
    widen: (part) => shape.names.list.map((_, index) => (index === only[0] ? part : undefined)),
    place: (at) => (at.length === 0 || at[0] === only[0] ? at.slice(1) : undefined),
  };
}

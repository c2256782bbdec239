import { sum } from '../../common/numbers.js';
import type { Written } from '../forms/form.js';
import { entryShape, type Shape, type Value } from '../shapes.js';
import type { Solution } from '../solve/solution.js';

/** An answer may take this many characters, and more for each entry that its question has. */
export const MAX_ANSWER_CHARACTERS = { base: 100_000, perEntry: 200 };

/** The characters of its names and text, and 1 for each value. Counting stops soon after `most`. */
function sizeOf(written: Written, most: number): number {
  if (typeof written === 'string') return 1 + written.length;
  if (typeof written !== 'object' || written === null) return 1;
  let size = 1;
  if (Array.isArray(written)) {
    for (let i = 0; i < written.length && size <= most; i++) size += sizeOf(written[i], most - size);
  } else {
    for (const key in written) {
      size += key.length + sizeOf(written[key as never], most - size);
      if (size > most) break;
    }
  }
  return size;
}

/** Entries that are 0, or not graded, count too: a student may write them out. */
function entriesOf(shape: Shape, key: Value): number {
  const parts = (key ?? []) as ArrayLike<Value> & Record<string, Value>;
  const withOwn = (counts: number[]) => 1 + sum(counts);
  switch (shape.form) {
    case 'table':
      return withOwn(shape.names.list.map((_, i) => entriesOf(entryShape(shape, i), parts[i])));
    case 'record':
      return withOwn(Object.keys(shape.fields).map((name) => entriesOf(shape.fields[name], parts[name])));
    case 'list':
      return withOwn(Array.from(parts, (item) => entriesOf(shape.item, item)));
    case 'set':
      return (shape.names?.list ?? parts).length;
    case 'data':
      return sizeOf(key, Infinity);
    default:
      return 1;
  }
}

const roomFor = new WeakMap<Solution, number>();

/** Whether reading an answer would take time and memory out of all proportion to its question. */
export function isTooLong(solution: Solution, written: Written): boolean {
  const { base, perEntry } = MAX_ANSWER_CHARACTERS;
  if (sizeOf(written, base) <= base) return false;
  if (!roomFor.has(solution)) roomFor.set(solution, base + perEntry * entriesOf(solution.shape, solution.value));
  const room = roomFor.get(solution)!;
  return sizeOf(written, room) > room;
}

export const TOO_LONG = `The answer is too long: the limit is ${MAX_ANSWER_CHARACTERS.base} characters, and ${MAX_ANSWER_CHARACTERS.perEntry} more for each entry.`;

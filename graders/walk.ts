import { mapRecord } from '../common/data.js';
import { Flaw } from './forms/form.js';
import { entryShape, ZERO_FORMULA, type Shape, type Value } from './shapes.js';

/* A leaf is any part of a value that is not a table, a record or a list. */

/** A copy with each leaf changed. Flaws and absent parts become undefined. */
export function mapLeaves(shape: Shape, value: Value, change: (leaf: Value, shape: Shape) => Value): Value {
  if (value === undefined || value instanceof Flaw) return undefined;
  const parts = value as ArrayLike<Value> & Record<string, Value>;
  switch (shape.form) {
    case 'table':
      return shape.names.list.map((_, i) => mapLeaves(entryShape(shape, i), parts[i], change));
    case 'record':
      return mapRecord(shape.fields, (field, name) => mapLeaves(field, parts[name], change));
    case 'list':
      return Array.from(parts, (item) => mapLeaves(shape.item, item, change));
    default:
      return change(value, shape);
  }
}

/** Visits each leaf that is graded and present. An absent number in a table is visited as 0. */
export function forEachLeaf(shape: Shape, value: Value, visit: (leaf: Value, shape: Shape) => void): void {
  if (value === undefined || value instanceof Flaw) return;
  const parts = value as ArrayLike<Value> & Record<string, Value>;
  if (shape.form === 'table') {
    for (let i = 0; i < shape.names.list.length; i++) {
      const entry = entryShape(shape, i);
      if (!shape.free?.[i]) forEachLeaf(entry, parts[i] ?? (entry.form === 'number' ? 0 : undefined), visit);
    }
  } else if (shape.form === 'record') {
    for (const name of Object.keys(shape.fields)) forEachLeaf(shape.fields[name], parts[name], visit);
  } else if (shape.form === 'list') {
    for (let i = 0; i < parts.length; i++) forEachLeaf(shape.item, parts[i], visit);
  } else visit(value, shape);
}

export function leavesOf(shape: Shape, value: Value): { leaf: Value; shape: Shape }[] {
  const leaves: { leaf: Value; shape: Shape }[] = [];
  forEachLeaf(shape, value, (leaf, shape) => leaves.push({ leaf, shape }));
  return leaves;
}

export function numbersIn(shape: Shape, value: Value): number[] {
  const numbers: number[] = [];
  forEachLeaf(shape, value, (leaf) => typeof leaf === 'number' && numbers.push(leaf));
  return numbers;
}

/** A copy of a shape with each leaf changed. */
export function mapLeafShapes(shape: Shape, change: (leaf: Shape) => Shape): Shape {
  const map = (part: Shape) => mapLeafShapes(part, change);
  switch (shape.form) {
    case 'table':
      return { ...shape, entry: 'form' in shape.entry ? map(shape.entry) : shape.entry.map(map) };
    case 'record':
      return { ...shape, fields: mapRecord(shape.fields, map) };
    case 'list':
      return { ...shape, item: map(shape.item) };
    default:
      return change(shape);
  }
}

const WHEN_ABSENT: Partial<Record<Shape['form'], Value>> = { number: 0, formula: ZERO_FORMULA, table: [] };

export function someLeafShape(shape: Shape, test: (leaf: Shape) => boolean): boolean {
  if (shape.form === 'table') {
    const { entry } = shape;
    if ('form' in entry) return someLeafShape(entry, test);
    return entry.some((each, i) => each !== entry[i - 1] && someLeafShape(each, test));
  }
  if (shape.form === 'record') return Object.values(shape.fields).some((field) => someLeafShape(field, test));
  return shape.form === 'list' ? someLeafShape(shape.item, test) : test(shape);
}

/** An answer with its absent table entries as 0, or undefined if any other part is absent or flawed. */
export function completed(shape: Shape, value: Value): Value {
  if (value === undefined || value instanceof Flaw) return undefined;
  const parts = value as Value[] & Record<string, Value>;
  let whole = true;
  const complete = (part: Shape, given: Value) => {
    const done = completed(part, given);
    whole &&= done !== undefined;
    return done;
  };
  let result = value;
  if (shape.form === 'table') {
    whole = parts.length <= shape.names.list.length;
    result = shape.names.list.map((_, i) => {
      const entry = entryShape(shape, i);
      const given = parts[i] ?? WHEN_ABSENT[entry.form];
      return shape.free?.[i] || (shape.optional && parts[i] === undefined) ? undefined : complete(entry, given);
    });
  } else if (shape.form === 'record') result = mapRecord(shape.fields, (field, name) => complete(field, parts[name]));
  else if (shape.form === 'list') result = Array.from(parts, (item) => complete(shape.item, item));
  else if (shape.form === 'set') whole = !parts.some((member) => member instanceof Flaw);
  return whole ? result : undefined;
}

/** An answer without the parts that could not be read. */
export function withoutFlaws(shape: Shape, answer: Value): Value {
  return mapLeaves(shape, answer, (leaf, { form }) =>
    form === 'set' ? (leaf as Value[]).filter((member) => !(member instanceof Flaw)) : leaf,
  );
}

/** Whether a value of this shape takes one line. */
export function isSmall(shape: Shape): boolean {
  if (shape.form === 'record') return Object.values(shape.fields).every(isSmall);
  return !['table', 'list', 'proof', 'text', 'ranges'].includes(shape.form);
}

/** Fills the entries that were not asked for, such as terminal values, from the key. Absent numbers are 0. */
export function withGivenEntries(shape: Shape, key: Value, answer: Value): Value {
  const [keys, parts] = [(key ?? []) as Value[], answer as Value[] | undefined];
  if (shape.form === 'number') return answer ?? 0;
  if (shape.form === 'list') return parts?.map((item, i) => withGivenEntries(shape.item, keys[i], item));
  if (shape.form !== 'table' || shape.optional) return answer;
  return shape.names.list.map((_, i) =>
    shape.free?.[i] ? keys[i] : withGivenEntries(entryShape(shape, i), keys[i], parts?.[i]),
  );
}

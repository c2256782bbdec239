import { shortened } from '../../common/phrases.js';
import { Flaw, type Mark } from '../forms/form.js';
import { entryShape, type Shape, type Value } from '../shapes.js';

const PLACES_TOLD = 6;

const isUnordered = (shape: Shape) => shape.form === 'set' || (shape.form === 'list' && shape.anyOrder);

function partOf(
  shape: Shape,
  answer: Value,
  index: number,
): [label: string, shape?: Shape, answer?: Value] | undefined {
  const part = (answer as Value[] | undefined)?.[index];
  if (part instanceof Flaw) return undefined;
  if (shape.form === 'table')
    return index >= shape.names.list.length ? undefined : [shape.names.list[index], entryShape(shape, index), part];
  if (part === undefined && isUnordered(shape)) return undefined;
  if (shape.form === 'list') return [`${shape.noun} ${index + 1}`, shape.item, part];
  if (shape.form === 'set') return [shortened(part as string)];
  if (shape.form === 'ranges') return [shape.names.list[index]];
  if (shape.form !== 'record') return undefined;
  const name = Object.keys(shape.fields)[index];
  return [name, shape.fields[name], (answer as Record<string, Value> | undefined)?.[name]];
}

/** The labels of the wrong parts. Where only one part is wrong, it goes on into that one. */
function wrongParts(shape: Shape, answer: Value, marks: Mark[]): string[] {
  const labels: string[] = [];
  let last = -1;
  for (let i = 0; i < marks.length && labels.length <= PLACES_TOLD; i++) {
    const part = marks[i] && partOf(shape, answer, i);
    if (!part) continue;
    labels.push(part[0]);
    last = i;
  }
  if (labels.length !== 1 || !Array.isArray(marks[last])) return labels;
  const [label, innerShape, innerAnswer] = partOf(shape, answer, last)!;
  const inner = innerShape ? wrongParts(innerShape, innerAnswer, marks[last] as Mark[]) : [];
  return inner.length > 0 ? [`${label} at ${inner[0]}`, ...inner.slice(1)] : labels;
}

/** Keeps the marks on what the student wrote. Where the blank is hidden, naming the rest would show it. */
export function onGivenParts(shape: Shape, answer: Value, mark: Mark): Mark {
  if (!Array.isArray(mark)) return mark;
  return mark.map((inner, i) => {
    const [, innerShape, given] = (inner && partOf(shape, answer, i)) || [];
    return innerShape ? (given === undefined ? undefined : onGivenParts(innerShape, given, inner)) : inner;
  });
}

const fewOf = (parts: string[]) =>
  `${parts.slice(0, PLACES_TOLD).join(', ')}${parts.length > PLACES_TOLD ? ' and more' : ''}`;

export const placesIn = (shape: Shape, answer: Value, marks: Mark[]): string => fewOf(wrongParts(shape, answer, marks));

/** Whether a part is marked that the answer does not have, and that `shown` does not name. */
function lacksUnnamed(shape: Shape, answer: Value, mark: Mark, shown: Mark): boolean {
  if (!Array.isArray(mark)) return false;
  return mark.some((inner, i) => {
    if (!inner) return false;
    if (isUnordered(shape) || (shape.form === 'table' && i >= shape.names.list.length))
      return (answer as Value[])[i] === undefined;
    const [, innerShape, given] = partOf(shape, answer, i) ?? [];
    const innerShown = Array.isArray(shown) ? shown[i] : undefined;
    return given === undefined ? !!innerShape && !innerShown : lacksUnnamed(innerShape!, given, inner, innerShown);
  });
}

/** Tells a student where to look, and nothing of what belongs there. `shown` is the part of `mark` that they may see. */
export function whereToLook(shape: Shape, answer: Value, mark: Mark, shown = mark): string {
  const parts = Array.isArray(shown) ? wrongParts(shape, answer, shown) : [];
  const where = parts.length > 0 ? [`Look again at: ${fewOf(parts)}.`] : [];
  return [...where, ...(lacksUnnamed(shape, answer, mark, shown) ? ['Something is missing.'] : [])].join(' ');
}

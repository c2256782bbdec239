import { shortened } from '../../common/phrases.js';
import { Flaw, type Mark } from '../forms/form.js';
import { entryShape, type Shape, type Value } from '../shapes.js';

const PLACES_TOLD = 6;

function partOf(
  shape: Shape,
  answer: Value,
  index: number,
): [label: string, shape?: Shape, answer?: Value] | undefined {
  const part = (answer as Value[] | undefined)?.[index];
  if (part instanceof Flaw) return undefined;
  if (shape.form === 'table') return [shape.names.list[index], entryShape(shape, index), part];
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

/** Tells a student where to look, and nothing of what belongs there. */
export function whereToLook(shape: Shape, answer: Value, mark: Mark): string {
  if (!Array.isArray(mark)) return '';
  const parts = wrongParts(shape, answer, mark);
  const isSet =
    shape.form === 'set' || (shape.form === 'table' && shape.optional) || (shape.form === 'list' && shape.anyOrder);
  if (parts.length === 0) return isSet && !mark.some(Boolean) ? 'Something is missing.' : '';
  return `Look again at: ${fewOf(parts)}.`;
}

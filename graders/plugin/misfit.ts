/* Plain JavaScript has no type checker, so what a course's plug-in returns is checked as it runs. */
import { distinct } from '../../common/collections.js';
import { isRecord } from '../../common/data.js';
import { shortened } from '../../common/phrases.js';
import { inWords } from '../../common/prose.js';
import type { Figure } from '../../spec/figures.js';
import type { Names } from '../../spec/names.js';
import { formOf } from '../forms/index.js';
import { askedEntries, entryShape, type Choice, type Shape, type Value } from '../shapes.js';

const shown = (value: unknown) => (value === undefined ? 'nothing' : shortened(JSON.stringify(value) ?? typeof value));
const isList = (value: unknown): value is ArrayLike<unknown> => Array.isArray(value) || ArrayBuffer.isView(value);
const areNames = (names: Names | undefined) =>
  typeof names?.noun === 'string' && Array.isArray(names.list) && names.list.every((name) => typeof name === 'string');

/** What is wrong with a shape, if anything. */
export function faultInShape(shape: Shape): string | undefined {
  if (!isRecord(shape) || !formOf(shape)) return `${shown(shape)} is no shape`;
  const needsNames = shape.form === 'choice' || shape.form === 'table' || (shape.form === 'set' && shape.names);
  if (needsNames && !areNames(shape.names))
    return `the names of a ${shape.form} must be {noun, list}, with text in the list`;
  const parts =
    shape.form === 'table'
      ? distinct([shape.entry].flat())
      : shape.form === 'record'
        ? Object.values(shape.fields)
        : shape.form === 'list'
          ? [shape.item]
          : [];
  return parts.map(faultInShape).find(Boolean);
}

function faultInParts(parts: [label: string, shape: Shape, value: Value][]): string | undefined {
  for (const [label, shape, value] of parts) {
    const fault = faultInKey(shape, value);
    if (fault) return `at ${label}, ${fault}`;
  }
  return undefined;
}

/** Why a key does not fit its shape, if it does not. */
export function faultInKey(shape: Shape, key: Value): string | undefined {
  const unless = (fits: unknown, wanted: string) => (fits ? undefined : `expected ${wanted}, not ${shown(key)}`);
  switch (shape.form) {
    case 'number':
      return shape.count
        ? unless(Number.isInteger(key), 'a whole number')
        : unless(typeof key === 'number', 'a number');
    case 'boolean':
      return unless(typeof key === 'boolean', 'true or false');
    case 'text':
      return unless(typeof key === 'string', 'text');
    case 'choice': {
      const picks = (key as Choice | undefined)?.picks;
      const fits =
        Array.isArray(picks) && picks.length > 0 && picks.every((i) => Number.isInteger(i) && i in shape.names.list);
      return unless(fits, `{picks: [...]}, with the index of each right ${shape.names.noun}`);
    }
    case 'set': {
      const isName = (name: unknown) => typeof name === 'string' && (shape.names?.list.includes(name) ?? true);
      return unless(Array.isArray(key) && key.every(isName), 'a list of known names');
    }
    case 'table': {
      const { list, noun } = shape.names;
      if (!isList(key) || key.length !== list.length) return unless(false, `a list with an entry for each ${noun}`);
      const graded = askedEntries(shape).filter((i) => key[i] !== undefined || !(shape.optional || shape.sparse));
      return faultInParts(graded.map((i) => [list[i], entryShape(shape, i), key[i]]));
    }
    case 'record':
      if (!isRecord(key)) return unless(false, `an object with ${inWords(Object.keys(shape.fields))}`);
      return faultInParts(Object.entries(shape.fields).map(([name, field]) => [name, field, key[name]]));
    case 'list':
      if (!isList(key) || key.length !== (shape.length ?? key.length))
        return unless(false, `a list with an item for each ${shape.noun}`);
      return faultInParts(Array.from(key, (item, i) => [`${shape.noun} ${i + 1}`, shape.item, item]));
    default:
      return unless(key !== undefined, 'a key');
  }
}

export const faultInText = (text: unknown) =>
  typeof text === 'string' ? undefined : `expected text, not ${shown(text)}`;

export const faultInSentences = (texts: unknown) =>
  Array.isArray(texts) ? texts.map(faultInText).find(Boolean) : `expected a list of sentences, not ${shown(texts)}`;

export function faultInJudgement(judgement: unknown): string | undefined {
  const fits =
    judgement === true ||
    typeof (isRecord(judgement) ? (judgement.invalid ?? judgement.reason) : judgement) === 'string';
  return fits ? undefined : `expected true, or a sentence that says what fails, not ${shown(judgement)}`;
}

export function faultInFigures(figures: unknown): string | undefined {
  const isFigure = (figure: Figure) =>
    figure?.type === 'table'
      ? !faultInText(figure.title) &&
        Array.isArray(figure.rows) &&
        ![figure.headings, ...figure.rows].some(faultInSentences)
      : ['grid', 'tree', 'matrix'].includes(figure?.type);
  const fits = Array.isArray(figures) && figures.every(isFigure);
  return fits
    ? undefined
    : 'expected a list of figures, such as {type: "table", title, headings, rows}, which hold only text';
}

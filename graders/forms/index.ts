import type { Shape, Value } from '../shapes.js';
import { booleanForm } from './boolean.js';
import { choiceForm } from './choice.js';
import { dataForm } from './data.js';
import { equationForm } from './equation.js';
import { CLASH, Flaw, type Form, type Mark, type Reading, type Tally, type Written } from './form.js';
import { formulaForm } from './formula.js';
import { listForm } from './list.js';
import { numberForm } from './number.js';
import { proofForm } from './proof.js';
import { rangesForm } from './ranges.js';
import { recordForm } from './record.js';
import { setForm } from './set.js';
import { tableForm } from './table.js';
import { textForm } from './text.js';

/** A function, since forms that hold other forms import this file in turn. */
export function formOf(shape: Shape): Form {
  switch (shape.form) {
    case 'number':
      return numberForm;
    case 'table':
      return tableForm;
    case 'choice':
      return choiceForm;
    case 'list':
      return listForm;
    case 'record':
      return recordForm;
    case 'set':
      return setForm;
    case 'boolean':
      return booleanForm;
    case 'text':
      return textForm;
    case 'proof':
      return proofForm;
    case 'data':
      return dataForm;
    case 'formula':
      return formulaForm;
    case 'equation':
      return equationForm;
    case 'ranges':
      return rangesForm;
  }
}

export function isBlank(written: Written): boolean {
  return written === undefined || written === null || (typeof written === 'string' && written.trim() === '');
}

/** The value, a Flaw, or undefined if it was left blank. */
export function readValue(shape: Shape, written: Written, reading: Reading): Value {
  if (written === CLASH) return (reading.clash = reading.flaw('it is given twice, with different values'));
  return isBlank(written) ? undefined : formOf(shape).read(shape, written, reading);
}

/** Reads the part of an answer that stands under `key`, so that its flaws know their place. */
export function readPart(shape: Shape, written: Written, reading: Reading, key: string | number): Value {
  const known = reading.flaws.length;
  const value = readValue(shape, written, reading);
  for (let i = known; i < reading.flaws.length; i++) reading.flaws[i].path.unshift(key);
  return value;
}

/** Either value may be undefined, and the answer may be a Flaw. */
export function compareValues(shape: Shape, key: Value, answer: Value, tally: Tally): Mark {
  if (key === undefined && answer === undefined) return undefined;
  if (key === undefined || answer === undefined || answer instanceof Flaw) return tally.count(false);
  return formOf(shape).compare(shape, key, answer, tally);
}

/** Compares a part that weighs as one entry, however many it holds. */
export function compareAsOne(shape: Shape, key: Value, answer: Value, tally: Tally): Mark {
  const part = tally.part();
  const mark = compareValues(shape, key, answer, part);
  tally.count(part.share);
  return mark;
}

export function agrees(shape: Shape, key: Value, answer: Value, tally: Tally): boolean {
  return compareValues(shape, key, answer, tally.part(true)) === undefined;
}

export function writeValue(shape: Shape, value: Value): Written {
  return value === undefined || value instanceof Flaw ? null : formOf(shape).write(shape, value);
}

export function blankOf(shape: Shape): Written {
  return formOf(shape).blank?.(shape) ?? null;
}

export function describeShape(shape: Shape): string {
  return formOf(shape).describe(shape);
}

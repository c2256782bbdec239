import { isPlainNumber } from '../../spec/formula.js';
import { squareOf } from '../../spec/cell-numbering.js';
import { findName, type Names } from '../../spec/names.js';
import { fold, spellings, spellsPaths, wholeNumber, withoutNumpy, type Spelling } from '../../spec/spellings.js';
import { booleanIn } from './boolean.js';
import { describeWritten, type Flaw, type Reading, type Written } from './form.js';

const isScalar = (written: Written) => ['string', 'number', 'boolean'].includes(typeof written);

/** The text of a name. JSON may hold one as a number, and a cell as `[1, 2]`. */
export function nameIn(written: Written, spelling?: Spelling): string | undefined {
  if (isScalar(written)) return String(written);
  const isCell = spelling === 'cell' && Array.isArray(written) && written.length === 2;
  return isCell && written.every((part) => isScalar(part) && /^\d+$/.test(String(part))) ? `(${written})` : undefined;
}

const isDecimal = (text: string) => text.includes('.') && isPlainNumber(text);

/** A decimal may have other trailing zeros than its name, unless it is a path. And `true` may be `yes`. */
function nameWithValue({ list, spelling }: Names, written: Written): number {
  if (typeof written === 'boolean') return list.findIndex((name) => booleanIn(name) === written);
  const text = withoutNumpy(String(written));
  if (!isDecimal(text) || spellsPaths(spelling)) return -1;
  const equal = list.filter((name) => isDecimal(name) && Number(name) === Number(text));
  return equal.length === 1 ? list.indexOf(equal[0]) : -1;
}

/** Where the author listed the model's actions and none is a number, a whole number counts along them from 0. */
function nameAtIndex({ list, among }: Names, name: string): number {
  if (!among?.order || among.list.some(wholeNumber)) return -1;
  return list.indexOf(among.list[among.order[Number(wholeNumber(name))]]);
}

function nameMeaning({ meanings }: Names, name: string): number {
  const word = (text: string) => spellings.move(text) ?? fold(text).replace(/[-_ ]/g, '');
  return meanings?.map(word).indexOf(word(name)) ?? -1;
}

/** The index of what a student's text names in the reading's layout, or -1. */
export function indexIn(names: Names, name: string, { layout }: Reading): number {
  if (names.grid && layout.numbering) return names.grid.cells[squareOf(names.grid, name, layout.numbering)] ?? -1;
  const index = findName(names, name);
  return index >= 0 ? index : Math.max(nameAtIndex(names, name), nameMeaning(names, name));
}

export function readName(names: Names, written: Written, reading: Reading): number | Flaw {
  const name = nameIn(written, names.spelling);
  if (name === undefined)
    return reading.flaw(`expected the name of one ${names.noun}, not ${describeWritten(written)}`);
  const found = indexIn(names, name, reading);
  const index = found >= 0 ? found : nameWithValue(names, written);
  if (index < 0) return reading.unknown(names, name);
  reading.understood++;
  return index;
}

export function someNames({ list }: Names): string {
  return list.length <= 8 ? list.join(', ') : `${list.slice(0, 3).join(', ')}, ...`;
}

import { isRecord, mapRecord, record } from '../../common/data.js';
import { table, type RecordShape, type TableShape, type Value } from '../shapes.js';
import { Flaw, type Form, type Written } from './form.js';
import { blankOf, compareAsOne, describeShape, writeValue } from './index.js';
import { readTable } from './table-reading.js';

const tables = new WeakMap<RecordShape, TableShape>();

/** A record is written just as a table over its fields is. */
export function recordAsTable(shape: RecordShape): TableShape {
  let found = tables.get(shape);
  if (!found)
    tables.set(
      shape,
      (found = table(
        { noun: 'field', spelling: 'greek', list: Object.keys(shape.fields) },
        Object.values(shape.fields),
      )),
    );
  return found;
}

/** The parts of a tuple that is written as text, as in `"(top, left)"`, or the one number of a record. */
function partsIn({ tuple, fields }: RecordShape, written: Written): Written {
  const [only, second] = Object.values(fields);
  if (!second && only?.form === 'number' && typeof written !== 'object') return [written];
  return tuple && typeof written === 'string'
    ? written
        .trim()
        .replace(/^[([](.*)[)\]]$/s, '$1')
        .split(',')
    : written;
}

/** Whether this is one record, where a list of them was expected. */
export function isLoneRecord({ fields, tuple }: RecordShape, written: Written): boolean {
  if (isRecord(written)) return Object.keys(fields).some((name) => Object.hasOwn(written, name));
  if (!tuple) return false;
  if (typeof written === 'string') return written.includes(',');
  const isPart = (part: Written) => typeof part === 'number' || (typeof part === 'string' && !part.includes(','));
  return Array.isArray(written) && written.length === Object.keys(fields).length && written.every(isPart);
}

export const recordForm: Form<RecordShape, Record<string, Value>> = {
  read(shape, written, reading) {
    const fields = recordAsTable(shape);
    const entries = readTable(fields, partsIn(shape, written), reading);
    if (entries === undefined || entries instanceof Flaw) return entries;
    // A field that nobody asked for is reported among the flaws, but costs nothing.
    return record(fields.names.list.map((name, i) => [name, entries[i]]));
  },
  compare(shape, key, answer, tally) {
    const part = tally.part();
    const marks = recordAsTable(shape).names.list.map((name) =>
      compareAsOne(shape.fields[name], key[name], answer[name], part),
    );
    return tally.count(part.share) && marks;
  },
  write(shape, value) {
    const written = mapRecord(shape.fields, (field, name) => writeValue(field, value[name]));
    return shape.tuple ? Object.values(written) : written;
  },
  blank: (shape) => (shape.tuple ? Object.values(shape.fields).map(blankOf) : mapRecord(shape.fields, blankOf)),
  describe(shape) {
    if (shape.tuple) return `[${Object.keys(shape.fields).join(', ')}]`;
    const fields = Object.entries(shape.fields).map(([name, field]) => `"${name}" (${describeShape(field)})`);
    return `a map with ${fields.join(' and ')}`;
  },
};

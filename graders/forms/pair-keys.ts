import { addTo } from '../../common/collections.js';
import { record } from '../../common/data.js';
import { findName } from '../../spec/names.js';
import { withoutNumpy } from '../../spec/spellings.js';
import { entryShape, type TableShape } from '../shapes.js';
import { CLASH, type Written } from './form.js';

const unquoted = (text: string) => text.trim().replace(/^(['"])(.*)\1$/s, '$2');

/** The two names in a key such as `((1, 2), 'up')`. */
function pairIn(key: string): [string, string] | undefined {
  const inner = withoutNumpy(key)
    .trim()
    .replace(/^[([](.*)[)\]]$/s, '$1');
  const comma = inner.lastIndexOf(',');
  return comma < 0 ? undefined : [unquoted(inner.slice(0, comma)), unquoted(inner.slice(comma + 1))];
}

/** In a table of tables, gathers into rows the entries whose keys name both a row and a column. */
export function withPairsNested(shape: TableShape, written: Record<string, Written>): Record<string, Written> {
  const row = entryShape(shape, 0);
  if (row?.form !== 'table') return written;
  const holdsNumbers = 'form' in row.entry && row.entry.form === 'number';
  const rows = new Map<string, [string, Written][]>();
  const whole = new Map<string, Written>();
  for (const key of Object.keys(written)) {
    const value = written[key];
    const mayBeEntry = key.includes(',') && !(holdsNumbers && typeof value === 'object');
    const pair = mayBeEntry && findName(shape.names, key) < 0 && pairIn(key);
    if (pair) addTo(rows, pair[0], [pair[1], value]);
    else whole.set(key, value);
  }
  if (rows.size === 0) return written;
  for (const [name, entries] of rows) {
    const cells = new Map<string, Written>();
    for (const [column, value] of entries) cells.set(column, (cells.get(column) ?? value) === value ? value : CLASH);
    whole.set(name, whole.has(name) ? CLASH : record(cells));
  }
  return record(whole);
}

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listOf } from '../../reference/arbitraries.testing.js';
import { parseTyped } from './json-text.js';
import { parsePasted } from './pasted.js';

const tables = fc.tuple(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: 4 })).chain(([height, width]) =>
  listOf(
    listOf(
      fc.integer({ min: -999, max: 999 }).map((n) => n / 8),
      width,
    ),
    height,
  ),
);

const printers = fc.constantFrom<(rows: number[][]) => string>(
  (rows) => rows.map((row) => `${row.join('\t')}\r\n`).join(''),
  (rows) => rows.map((row) => row.join('  ').replaceAll('-', '−')).join('\n'),
  (rows) => `[${rows.map((row) => `[ ${row.join(' ')}]`).join('\n ')}]`,
  (rows) => `array(${JSON.stringify(rows)}, dtype=float32)`,
  (rows) => `tensor(${JSON.stringify(rows)})`,
);

test('a table is read back, however it was printed', async () => {
  await fc.assert(
    fc.property(tables, printers, (rows, print) => {
      expect(parsePasted(print(rows))).toEqual(rows);
    }),
  );
});

test('any damaged table gives entries or is left as text, whether pasted or typed', async () => {
  const piece = fc.constantFrom('', ...' \t\r\n[](){},:\'"-.e9\\\0é', '...', 'nan', '1e999', 'np.float64(', '[[[[[[[[');
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(60)), fc.nat(4), piece), { minLength: 1, maxLength: 4 });
  const isEntry = (cell) =>
    cell === null || typeof cell === 'string' || (typeof cell === 'number' && !Number.isNaN(cell));
  const seen = new Set<boolean>();
  await fc.assert(
    fc.property(tables, printers, edits, (rows, print, changes) => {
      const text = changes.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), print(rows));
      const table: unknown[] | undefined = parsePasted(text);
      seen.add(table === undefined);
      expect(table?.flat(Infinity).filter((cell) => !isEntry(cell)) ?? []).toEqual([]);
      const { written, fault } = parseTyped(text);
      if (fault !== undefined) expect([written, fault]).toEqual([text, expect.stringMatching(/^JSON:\d+:\d+: /)]);
    }),
    { numRuns: 2000 },
  );
  expect(seen.size).toBe(2);
});

import { expect, test } from 'vitest';
import { fileWith } from './files.testing.js';
import { readRoster } from './roster/roster.js';
import { readSheet } from './sheet.js';

const rowsIn = (text: string) =>
  readSheet(fileWith('sheet.csv', text), (headings) => headings.includes('id'), 'an id').rows.map(({ cells }) => cells);

test.each(['\n', '\r\n'])('a quote that is left open does not swallow the rows below it (%j)', (ending) => {
  const text = ['id,comment', 's1,fine', 's2,"open', 's3,lost', 's4,"closed"', ''].join(ending);
  expect(() => rowsIn(text)).toThrow(/sheet\.csv:3:1: a quote opens/);
});

test('a cell may run over lines, and a stray quote may stand within one', () => {
  expect(rowsIn('id,comment\n\ns1,"""Best"" is,\nwrong"\ns2,5" nails\n')).toEqual([
    ['s1', '"Best" is,\nwrong'],
    ['s2', '5" nails'],
  ]);
});

test('an id is read without what keeps it text in a spreadsheet', () => {
  const { entries } = readRoster(fileWith('roster.csv', 'id\n="001"\n"=""002"""\n\'003\n004\u200B\n'));
  expect(entries.map(({ id }) => id)).toEqual(['001', '002', '003', '004']);
});

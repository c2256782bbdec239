import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { asData } from '../../../common/data.js';
import { TextError } from '../../faults.js';
import { parseNfg } from './nfg.js';

const HEAD = 'NFG 1 R "A game" { "Row" "Column" }';
const WITH_PAYOFFS = `${HEAD} { 3 2 }\n1 -1 .5 +2 5/2 1e-3\n0 0 3. 4 -7/4 6`;
const WITH_OUTCOMES = `${HEAD}\n{ { "up" "down" } { "left" "right" } }\n"Two\nlines"\n{ { "win" 1, -1 } { "" -2 2, } }\n1 2 0 1\n`;

test("the first player's strategy changes fastest", () => {
  expect(parseNfg(WITH_PAYOFFS)).toEqual(
    asData({
      type: 'matrix',
      rows: ['1', '2', '3'],
      columns: ['1', '2'],
      payoffs: [
        [
          [1, -1],
          [0, 0],
        ],
        [
          [0.5, 2],
          [3, 4],
        ],
        [
          [2.5, 0.001],
          [-1.75, 6],
        ],
      ],
    }),
  );
});

test('outcomes may be reused, and outcome 0 pays nothing', () => {
  const { rows, payoffs } = parseNfg(WITH_OUTCOMES);
  expect(rows).toEqual(['up', 'down']);
  expect(payoffs).toEqual(
    asData([
      [
        [1, -1],
        [0, 0],
      ],
      [
        [-2, 2],
        [1, -1],
      ],
    ]),
  );
});

test('line ends and spacing do not matter', () => {
  const tight = WITH_OUTCOMES.replace(/ ?([{}]) ?/g, '$1').replaceAll('\n', '\r\n');
  expect(parseNfg(tight)).toEqual(parseNfg(WITH_OUTCOMES));
});

test.each([
  [String.raw`"a \"b\"" "c\\" "d\e" "{,}"`, ['a "b"', 'c\\', 'd\\e', '{,}']],
  ['"x" "x" "x_1" ""', ['x_2', 'x_3', 'x_1', '4']],
  ['"" "1" "__proto__" "y"', ['1_1', '1_2', '__proto__', 'y']],
])('the labels %s become distinct names', (labels, names) => {
  expect(parseNfg(`${HEAD} { { ${labels} } { "" } } 0 0 0 0 0 0 0 0`).rows).toEqual(names);
});

function faultIn(text) {
  try {
    parseNfg(text);
  } catch (fault) {
    expect(fault).toBeInstanceOf(TextError);
    return fault;
  }
}

// ^ marks the place of the fault.
test.each([
  ['^', 'begin with NFG 1 R'],
  ['^EFG 2 R "" { "a" "b" }', 'extensive form'],
  ['NFG 1 R ^“A game”', 'straight double quotes'],
  ['NFG 1 R ^"A game', 'never closed'],
  [`${HEAD} { 2 ^0 }`, 'has 0 strategies'],
  [`${HEAD} { ^99999999999 2 }`, 'limits'],
  [`${HEAD} { 2 2 } 1 1 2 2^\n`, 'after 2 of the 4 cells'],
  [`${HEAD} { 1 1 } 1 1 ^2`, 'nothing more'],
  [`${HEAD} { 1 1 } 0^,5 1`, 'a payoff'],
  [`${HEAD} { 1 1 } ^1/0 1`, 'divides by 0'],
  [`${HEAD} { 1 1 } ^1e999 1`, 'too large'],
  [`${HEAD} { 1 1 } { { "" 1 2 ^3 } } 1`, '2 payoffs'],
  [`${HEAD} { 1 1 } { { "" 1 2 } } ^2`, 'from 0 to 1'],
])('%s is refused', (marked, cause) => {
  const { message, offset } = faultIn(marked.replace('^', ''));
  expect(message).toContain(cause);
  expect(offset).toBe(marked.indexOf('^'));
});

test('any damaged file gives a whole game or a located fault', async () => {
  const piece = fc.constantFrom('', ' ', '{', '}', '"', '\\', ',', '0', '9', '-', '/', '.', 'e', '\0', 'é');
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(130)), fc.nat(4), piece), { maxLength: 3 });
  await fc.assert(
    fc.property(fc.constantFrom(WITH_PAYOFFS, WITH_OUTCOMES), edits, (sound, changes) => {
      const text = changes.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), sound);
      const fault = faultIn(text);
      if (fault) return fault.offset >= 0 && fault.offset <= text.length;
      const { rows, columns, payoffs } = parseNfg(text);
      return (
        payoffs.flat(2).map(Number).filter(Number.isFinite).length === 2 * new Set(rows).size * new Set(columns).size
      );
    }),
    { numRuns: 2000 },
  );
});

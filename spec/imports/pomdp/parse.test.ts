import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { TextError } from '../../faults.js';
import { parsePomdp } from './parse.js';

const PREAMBLE = 'discount: 0.9\nvalues: reward\nstates: a b c\nactions: go wait\nobservations: x y\n';
const DEFAULTS = 'T: * identity\nO: * uniform\n';
const withEntries = (entries: string) => parsePomdp(PREAMBLE + DEFAULTS + entries);

it.each([
  ['', { a: 1 / 3, b: 1 / 3, c: 1 / 3 }],
  ['start: uniform', { a: 1 / 3, b: 1 / 3, c: 1 / 3 }],
  ['start: .25 0 7.5e-1', { a: 0.25, c: 0.75 }],
  ['start: 0 1 0', { b: 1 }],
  ['start: b', { b: 1 }],
  ['start: 2', { c: 1 }],
  ['start include: a 2 a', { a: 0.5, c: 0.5 }],
  ['start exclude: a', { b: 0.5, c: 0.5 }],
])('reads the start "%s"', (start, belief) => {
  expect(parsePomdp(`${PREAMBLE}${start}\n${DEFAULTS}`).start).toEqual(belief);
});

it('reads cells, rows and matrices of T, and lets the last entry win', () => {
  const { transitions } = parsePomdp(`${PREAMBLE} start: c O: * uniform
    T: go  0 1 0  0 0 1  1 0 0   T:go:b reset # back to the start
    T: wait uniform  T: 1 : a : * 0  T: wait : a : b 1.  T: wait : b 0.5 0.5 0  T: go : c uniform`);
  const third = { a: 1 / 3, b: 1 / 3, c: 1 / 3 };
  expect(transitions).toEqual({
    a: { go: { b: 1 }, wait: { b: 1 } },
    b: { go: { c: 1 }, wait: { a: 0.5, b: 0.5 } },
    c: { go: third, wait: third },
  });
});

it('reads the sensor by the state reached', () => {
  const { sensor } = withEntries('O: go 1 0 0 1 .2 .8  O: wait : * : x 0  O: wait : * : y 1  O: wait : c uniform');
  expect(sensor).toEqual({
    a: { go: { x: 1 }, wait: { y: 1 } },
    b: { go: { y: 1 }, wait: { y: 1 } },
    c: { go: { x: 0.2, y: 0.8 }, wait: { x: 0.5, y: 0.5 } },
  });
});

it('averages rewards over observations', () => {
  const { rewards } = withEntries(`T: go : a 0 .5 .5  O: go : c .25 .75
    R: * : * : * : * - 1  R: go : a  9 9  2 4  4 8  R: wait : b : b +10 20  R: go : c : * : y 3`);
  expect(rewards).toEqual({ a: { go: { b: 3, c: 7 }, wait: -1 }, b: { go: -1, wait: 15 }, c: { go: 2, wait: -1 } });
});

it('reads a file with no observations as an MDP, and costs as negative rewards', () => {
  const text = 'actions: 1 states: 2 values: cost discount: 1 start: 1 T: 0 : * : * .5 R: 0 1 2 3 4 R: 0 : 1 5 0';
  const half = { 0: { 0: 0.5, 1: 0.5 } };
  expect(parsePomdp(text)).toEqual({
    type: 'mdp',
    discount: 1,
    note: expect.stringContaining('negative reward'),
    start: { 1: 1 },
    transitions: { 0: half, 1: half },
    rewards: { 0: { 0: { 0: -1, 1: -2 } }, 1: { 0: { 0: -5, 1: 0 } } },
  });
});

it('rescales a row that is within 1e-5 of 1', () => {
  expect(withEntries('T: go : a .33333 .33333 .33333').transitions.a.go.b).toBeCloseTo(1 / 3, 15);
});

it.each(['\r\n', '\r'])('reads the line ending %j', (ending) => {
  expect(parsePomdp(`# note\n${PREAMBLE}${DEFAULTS}`.replaceAll('\n', ending))).toEqual(withEntries(''));
});

const whole = PREAMBLE + DEFAULTS;
const large = (states: number) => `discount: 1 values: cost states: ${states} actions: 2 `;

// The caret marks where the fault must be reported.
it.each([
  ['^', /"discount:" line, but found the end/],
  ['discount: ^1.5', /from 0 to 1/],
  ['values: ^rewards', /"reward" or "cost"/],
  ['states: 2 ^states: 2', /twice/],
  ['states: a b ^a', /listed twice/],
  ['states: a b ^Actions: 2', /"Actions:" is none of/],
  ['states: ^0', /at least one/],
  ['states: ^99999999999', /at most 3000/],
  ['states: ^reset', /no reserved word/],
  [`${PREAMBLE}^start exclude: a b c`, /every state/],
  [`${PREAMBLE}start: ^0.5 0.5`, /3 probabilities/],
  [`${PREAMBLE}start: ^3`, /from 0 to 2/],
  [`${PREAMBLE}start: ^.5 .5 .5`, /sums to 1.5/],
  [`${PREAMBLE}T: * identity^\n`, /"O: go : a" sums to 0/],
  [`${whole}^start: a`, /then one start/],
  [`${whole}^T: go : b : a 0.1 R: * : * : * : * 1`, /"T: go : b" sums to 1.1/],
  [`${whole}T: ^run identity`, /unknown action "run"/],
  [`${whole}T: go : ^3 uniform`, /no state 3/],
  [`${whole}T: go : a : b ^1/3`, /decimal number/],
  [`${whole}T: go : a : b ^0,5`, /decimal number/],
  [`${whole}T: go : a : b ^-0.5`, /from 0 to 1/],
  [`${whole}T: go : a : b ^: 1`, /expected a number/],
  [`${whole}^T: go : a 1 0`, /needs 3 numbers, but has 2/],
  [`${whole}^O: go 1 0 1 0 1 0 1`, /3 rows of 2/],
  [`${whole}O: go ^identity`, /square/],
  [`${whole}T: go ^reset`, /a row of T/],
  [`${whole}R: go : a ^uniform`, /T or O/],
  [`${whole}R: go ^1`, /expected ":"/],
  [`${whole}R: go : a : a : x ^1e999`, /too large/],
  [`${large(2)}^O: * uniform`, /"observations:" line/],
  [`${large(3000)}^T: 0 identity`, /limit of 10000000/],
  [`${large(2000)}${'T: 0 identity '.repeat(12)}^T: 0 identity`, /more than 50000000 cells/],
  [`${large(1000)}^T: * uniform`, /more than 500000 probabilities/],
])('places fault %#', (marked, message) => {
  const fault = { offset: marked.indexOf('^'), message: expect.stringMatching(message) };
  expect(() => parsePomdp(marked.replace('^', ''))).toThrow(expect.objectContaining(fault));
});

it('gives any damaged file a sound model or a placed fault', async () => {
  const words = `${PREAMBLE}start: a ${DEFAULTS}T: go : a 0 .5 .5 R: go : * : b : x -2`.split(/\s+/);
  const anyWord = fc.oneof(fc.constantFrom(...words, '', '#', 'reset', 'constructor', '1e308'), fc.string());
  const anyEdits = fc.array(fc.tuple(fc.nat(words.length), fc.nat(1), anyWord), { maxLength: 3 });
  await fc.assert(
    fc.property(anyEdits, (edits) => {
      const text = edits.reduce((all, [at, dropped, word]) => all.toSpliced(at, dropped, word), words).join(' ');
      try {
        const model = parsePomdp(text);
        expect(JSON.stringify(model)).not.toContain(':null');
        for (const row of Object.values(model.transitions).flatMap((byAction) => Object.values(byAction))) {
          expect(Object.values(row).reduce((sum, p) => sum + p)).toBeCloseTo(1, 10);
        }
      } catch (error) {
        if (!(error instanceof TextError)) throw error;
        expect(error.offset).toBeLessThanOrEqual(text.length);
      }
    }),
    { numRuns: 1500 },
  );
});

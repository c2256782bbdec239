import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FormulaError, parseFormula } from './formula.js';

const scope = { gamma: 0.5, epsilon: 3, A: -2, d: 3 };
const evaluate = (text) => parseFormula(text, Object.keys(scope))((name) => scope[name]);

test.each([
  ['1/9', 1 / 9],
  ['−0.5', -0.5],
  ['25%', 0.25],
  ['25% + 1', 1.25],
  ['3^9', 19683],
  ['9!', 362880],
  ['9.178e-1', 0.9178],
  ['-2^2', -4],
  ['2^-1', 0.5],
  ['2^3^2', 512],
  ['14 + 7/3ε', 21],
  ['14(1 − ϵ) + (ϵ/3)×(14+19+16)', 21],
  ['γ**2', 0.25],
  ['γ²(1−γ)', 0.125],
  ['γ⁻¹', 2],
  ['γ^{2}', 0.25],
  ['εγ', 1.5],
  ['2·gamma', 1],
  ['|A|^d', 8],
  ['2|A||d|', 12],
  ['1½', 1.5],
  ['2 - sqrt(2)', 2 - Math.SQRT2],
  ['2√2/4', Math.SQRT1_2],
  ['-√4γ', -1],
  ['SQRT(9)^2', 9],
  ['2^√4', 4],
  ['exp(ln(9)/2)', 3],
  ['2pi - π', Math.PI],
  ['e^-1', 1 / Math.E],
  ['2e - 1', 2 * Math.E - 1],
  ['2e-1', 0.2],
  ['γ max(1, min(|A|, d), 0)', 1],
  ['np.float64(-2)^2', 4],
  ['\u202a0.5\u200b\u202c', 0.5],
  ['2\u20623', 6],
  ['2·3', 6],
  ['0.9·0.5', 0.45],
  ['0.9(10)', 9],
  ['-0.14 -0.84', -0.98],
  ['1 +\n2', 3],
])('%s is %d', (text, value) => expect(evaluate(text)).toBeCloseTo(value, 12));

test.each([
  ['0,5', 'comma'],
  ['sqrt(0,5)', 'comma'],
  ['ln 2', 'needs brackets'],
  ['min()', 'out of place'],
  ['-0.14\t−0.84', 'several numbers'],
  ['1\r\n+2', 'several numbers'],
  ['-0·25', 'decimal point'],
  ['0.(3)', 'repeating decimal'],
  ['1.5 e-3', 'power of ten'],
  ['√'.repeat(500), 'levels of nesting'],
  ['1 000', 'out of place'],
  ['1 1/2', 'out of place'],
  ['1.2.3', 'out of place'],
  ['gama', 'did you mean "gamma"'],
  ['process.exit(0)', 'unknown name'],
  ['d = 14', 'not arithmetic'],
  ['(1', 'never closed'],
  ['1 +', 'ends too soon'],
  ['('.repeat(500), 'levels of nesting'],
  ['('.repeat(10_000), 'characters'],
])('%s is refused', (text, cause) => expect(() => evaluate(text)).toThrow(cause));

test('a param hides the built-in of its name', () => {
  const params = { e: 2, pi: 3, max: 5 };
  expect(parseFormula('e + π + max(2)', Object.keys(params))((name) => params[name])).toBe(15);
});

test('huge results are infinite, not slow', () => {
  expect(['9^9^9^9', '100000!', '1e300!'].map(evaluate)).toEqual([Infinity, Infinity, Infinity]);
});

test('any text gives a number or a FormulaError', async () => {
  const notation = fc.string({
    unit: fc.constantFrom(...'0123456789.+-*/^!%|(){} eγεAd²⁻½√,', 'min(', 'ln', 'pi'),
    maxLength: 20,
  });
  const property = fc.property(fc.oneof(notation, fc.string({ unit: 'binary' })), (text) => {
    try {
      return typeof evaluate(text) === 'number';
    } catch (error) {
      return error instanceof FormulaError;
    }
  });
  await fc.assert(property, { numRuns: 3000 });
});

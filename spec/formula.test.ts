import fc from 'fast-check';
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
])('%s is %d', (text, value) => expect(evaluate(text)).toBeCloseTo(value, 12));

test.each([
  ['0,5', 'comma'],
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

test('huge results are infinite, not slow', () => {
  expect(['9^9^9^9', '100000!', '1e300!'].map(evaluate)).toEqual([Infinity, Infinity, Infinity]);
});

test('any text gives a number or a FormulaError', () => {
  const notation = fc.string({ unit: fc.constantFrom(...'0123456789.+-*/^!%|(){} eγεAd²⁻½'), maxLength: 20 });
  const property = fc.property(fc.oneof(notation, fc.string({ unit: 'binary' })), (text) => {
    try {
      return typeof evaluate(text) === 'number';
    } catch (error) {
      return error instanceof FormulaError;
    }
  });
  fc.assert(property, { numRuns: 3000 });
});

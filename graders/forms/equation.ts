import { cached } from '../../common/collections.js';
import { samplesOf } from '../../spec/equations/evaluate.js';
import { plainEquation } from '../../spec/equations/notation.js';
import { type Equation, parseEquation, type Vocabulary } from '../../spec/equations/parse.js';
import { declared, indexNamed, Symbols } from '../../spec/equations/symbols.js';
import { FormulaError } from '../../spec/formula-tokens.js';
import type { EquationShape, EquationValue } from '../shapes.js';
import { describeWritten, type Form } from './form.js';

const PRECISION = 1e-9;

const vocabularies = new WeakMap<EquationShape, Vocabulary>();

/** Throws a FormulaError if a declaration is faulty. */
export function vocabularyOf(shape: EquationShape): Vocabulary {
  return cached(vocabularies, shape, () => {
    const distributions = shape.distributions.map((text) => declared(text).name);
    const symbols = shape.symbols.map((text) => declared(text, distributions.includes(declared(text).name)));
    return {
      left: declared(shape.left),
      given: shape.given.map((text) => indexNamed(plainEquation(text))),
      symbols: new Symbols(symbols),
    };
  });
}

export const equationValue = (shape: EquationShape, equation: Equation, text: string): EquationValue => ({
  ...equation,
  text,
  samples: [equation.right, ...(equation.others ?? [])].map((right) =>
    samplesOf({ ...equation, right }, vocabularyOf(shape).symbols),
  ),
});

/** Where the key has no value, as for the logarithm of a negative entry, an equal form may still have one. */
const agreesAt = (key: number, answer: number) =>
  !Number.isFinite(key) || Math.abs(key - answer) <= PRECISION * Math.max(1, Math.abs(key));

export const areEqual = (key: readonly number[], answer: readonly number[]): boolean =>
  key.every((sample, i) => i >= answer.length || agreesAt(sample, answer[i]));

export const equationForm: Form<EquationShape, EquationValue> = {
  read(shape, written, reading) {
    if (typeof written !== 'string' && typeof written !== 'number')
      return reading.flaw(`expected an equation as text, not ${describeWritten(written)}`);
    const text = String(written).trim();
    try {
      const value = equationValue(shape, parseEquation(text, vocabularyOf(shape)), text);
      if (!value.samples[0].some(Number.isFinite)) return reading.flaw('it has no finite value');
      reading.understood++;
      return value;
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      return reading.flaw(error.message);
    }
  },
  compare: (_, key, answer, tally) => tally.count(answer.samples.some((samples) => areEqual(key.samples[0], samples))),
  write: (_, { text }) => text,
  describe: () => 'the right side of the equation, as text or TeX',
};

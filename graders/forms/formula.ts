import { largestMagnitude } from '../../common/numbers.js';
import { FormulaError, parseFormula, textOfToken, tokensOf } from '../../spec/formula.js';
import { quote } from '../../common/phrases.js';
import { pointsOf } from '../over/sample-points.js';
import type { FormulaShape, FormulaValue } from '../shapes.js';
import { within, type Tolerance } from '../tolerance.js';
import { describeWritten, type Form } from './form.js';

/** Near an end of the range, values such as 1/(1 − γ)² are huge, and neither side has more digits right than this. */
const PRECISION = 1e-8;

/** A cost may be written inside `O(...)`. */
export function withoutBigO(text: string): string {
  return /^\s*[OΘ𝒪]\s*\((.*)\)\s*$/su.exec(text)?.[1] ?? text;
}

export function sameFormula(key: FormulaValue, answer: FormulaValue, { abs, rel }: Tolerance): boolean {
  const tolerance = { abs, rel: Math.max(rel, PRECISION) };
  for (let i = 0; i < Math.max(key.samples.length, answer.samples.length); i++) {
    if (!within(answer.samples[i] ?? 0, key.samples[i] ?? 0, tolerance)) return false;
  }
  return true;
}

const namesIn = ({ over }: FormulaShape) => Object.keys(over).join(' and ');

/** Students type `e` for ε, so beside that param it is Euler's number only as the base of a power. */
function refuseEForEpsilon(text: string, names: readonly string[]): void {
  const epsilon = names.find((name) => /^(?:eps|[εϵ])/i.test(name));
  if (epsilon === undefined || names.includes('e')) return;
  const words = tokensOf(text, names).map(textOfToken);
  if (words.some((word, i) => word === 'e' && words[i + 1] !== '^'))
    throw new FormulaError(`"e" is unclear here; write ${epsilon}, or exp(1) for 2.718...`);
}

export const formulaForm: Form<FormulaShape, FormulaValue> = {
  read(shape, written, reading) {
    const wanted = `a formula in ${namesIn(shape)}`;
    if (typeof written !== 'string' && typeof written !== 'number') {
      return reading.flaw(`expected ${wanted}, not ${describeWritten(written)}`);
    }
    const names = Object.keys(shape.over);
    const typed = String(written).trim();
    try {
      const bare = names.includes('O') ? typed : withoutBigO(typed);
      // Students have only the free params, so the author's formula is shown without the others.
      const own = reading.params?.inTermsOf(names, bare) ?? bare;
      if (!reading.params) refuseEForEpsilon(own, names);
      const formula = parseFormula(own, names);
      const samples = pointsOf(shape.over).map((point) => formula((name) => point[names.indexOf(name)]));
      if (!samples.some(Number.isFinite)) return reading.flaw(`${quote(typed)} has no finite value`);
      reading.understood++;
      return { text: own === bare ? typed : own, samples };
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      return reading.flaw(`${quote(typed)} is not ${wanted}: ${error.message}`);
    }
  },
  compare: (_, key, answer, tally) => tally.count(sameFormula(key, answer, tally.tolerance)),
  write: (_, { text }) => text,
  describe: (shape) => `a formula in ${namesIn(shape)}, such as "1 + ${Object.keys(shape.over)[0]}/2"`,
  largest: (_, { samples }) => largestMagnitude(samples),
};

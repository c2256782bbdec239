import { FormulaError } from '../../spec/formula.js';
import { Params } from '../../spec/params.js';
import { quote } from '../../common/phrases.js';
import { fold, withoutNumpy } from '../../spec/spellings.js';
import type { NumberShape } from '../shapes.js';
import { NEGLIGIBLE, within, type Tolerance } from '../tolerance.js';
import { describeWritten, type Form } from './form.js';

const INFINITY = /^([-+]?)\s*(?:\.?inf|infinity|∞)$/;
const NO_PARAMS = new Params();
const EXACT: Tolerance = { abs: 0, rel: 0 };

function evaluate(text: string, params: Params): number {
  const infinity = INFINITY.exec(fold(withoutNumpy(text)));
  if (!infinity) return params.evaluate(text);
  return infinity[1] === '' || infinity[1] === '+' ? Infinity : -Infinity;
}

/** Rounds to 14 digits, which drops the noise of floating point. */
function withoutNoise(value: number): number {
  const size = Math.abs(value);
  if (size < NEGLIGIBLE) return 0;
  if (Number.isInteger(value)) return value;
  if (size < 1e-8 || size >= 1e13) return Number(value.toPrecision(14));
  const scale = 10 ** (13 - Math.floor(Math.log10(size)));
  return Math.round(value * scale) / scale;
}

export function toleranceFor(shape: NumberShape, tolerance: Tolerance): Tolerance {
  return shape.count || shape.exact ? EXACT : tolerance;
}

/** Whole counts are compared digit for digit: among large ones, 1 is less than the allowance for rounding. */
export function sameNumber(shape: NumberShape, key: number, answer: number, tolerance: Tolerance): boolean {
  const inForce = toleranceFor(shape, tolerance);
  const areCounts = inForce === EXACT && Number.isSafeInteger(key) && Number.isSafeInteger(answer);
  return areCounts ? answer === key : within(answer, key, inForce);
}

export const numberForm: Form<NumberShape, number> = {
  read(shape, written, reading) {
    let value = written;
    if (typeof written === 'string') {
      try {
        value = evaluate(written.trim(), reading.params ?? NO_PARAMS);
      } catch (error) {
        if (!(error instanceof FormulaError)) throw error;
        return reading.flaw(`${quote(written)} is not a number: ${error.message}`);
      }
    }
    if (typeof value !== 'number') return reading.flaw(`expected a number, not ${describeWritten(written)}`);
    if (Number.isNaN(value)) return reading.flaw('NaN is not a number');
    if (!shape.infinite && !Number.isFinite(value)) return reading.flaw('the number is infinite, or too large to read');
    reading.understood++;
    return value;
  },
  compare: (shape, key, answer, tally) => tally.count(sameNumber(shape, key, answer, tally.tolerance)),
  write: (_, value) => (Number.isFinite(value) ? withoutNoise(value) : value > 0 ? 'inf' : '-inf'),
  describe: (shape) => (shape.count ? 'a whole number' : shape.infinite ? 'a number, "inf" or "-inf"' : 'a number'),
  largest: (_, key) => (Number.isFinite(key) ? Math.abs(key) : 0),
};

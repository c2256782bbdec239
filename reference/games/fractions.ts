import Fraction from 'fraction.js';
import type { Budget } from '../budget.js';
import { largestMagnitude } from '../../common/numbers.js';

/** A number this short was typed, or is an exact result. Rounding error leaves 15 digits or more. */
const TYPED_DIGITS = 13;
/** A formula may be off by this share of the largest payoff, where its terms cancel. */
const CANCELLATION = 1e-12;
/** But no payoff moves by more than this share of itself, unless it is nothing but rounding error. */
const LARGEST_MOVE = 1e-9;
const ONLY_ERROR = 1e-14;
/** The error of a key that was printed to 14 digits. If the last is 0, it looks typed. */
const PRINTING = 5e-14;
/** Any number lies within 1/q² of some p/q. To be a thousand times nearer is no accident. */
const CONVINCING = 1e-3;

const powerOfTen = (exponent: number): Fraction => new Fraction(10).pow(exponent)!;

/**
 * The fraction that an author meant by `x`, among payoffs no larger than `largest`: 0.1 is a tenth,
 * 0.3333333333333333 a third, 0.1 + 0.2 three tenths, and 0.1 + 0.2 − 0.3 nothing.
 */
export function meantFraction(x: number, largest: number): Fraction {
  if (Number.isSafeInteger(x)) return new Fraction(BigInt(x));
  const rounded = x.toExponential(TYPED_DIGITS - 1);
  const [digits, exponent] = rounded.replace('.', '').split('e').map(Number);
  const decimal = powerOfTen(exponent - TYPED_DIGITS + 1).mul(digits);
  const typed = Number(rounded) === x;
  if (typed && digits % 100 === 0) return decimal;
  if (!typed && Math.abs(x) <= ONLY_ERROR * largest) return new Fraction(0);
  const shift = Math.max(0, -exponent);
  const share = typed ? PRINTING : Math.min(LARGEST_MOVE, (CANCELLATION * largest) / Math.abs(x));
  const simple = simpleFraction(Math.abs(x) * 10 ** shift, share);
  return simple?.mul(Math.sign(x)).div(powerOfTen(shift)) ?? decimal;
}

/** The first convergent of x's continued fraction that lies within `share` of it, if that is convincing. */
function simpleFraction(x: number, share: number): Fraction | undefined {
  let [p, q, earlierP, earlierQ] = [1, 0, 0, 1];
  for (let rest = x; q * q * x * Number.EPSILON < CONVINCING;) {
    const whole = Math.floor(rest);
    [p, q, earlierP, earlierQ] = [whole * p + earlierP, whole * q + earlierQ, p, q];
    const error = Math.abs(x - p / q);
    if (error <= share * x && q * q * Math.max(error, x * Number.EPSILON) < CONVINCING) return new Fraction(p, q);
    rest = 1 / (rest - whole);
  }
  return undefined;
}

/** The payoffs as meant, shifted and scaled to the smallest positive whole numbers. No preference changes. */
export function wholeNumbers(payoffs: readonly (readonly number[])[], budget: Budget): bigint[][] {
  const largest = largestMagnitude(payoffs.flat());
  const fractions = payoffs.map((row) => row.map((x) => meantFraction(x, largest)));
  const least = fractions.flat().reduce((a, b) => (b.lt(a) ? b : a));
  const gains = fractions.map((row) => row.map((x) => x.sub(least)));
  const unit = gains.flat().reduce((a, b) => a.gcd(b));
  budget.spend(
    payoffs.length * payoffs[0].length * 100 * unit.d.toString(16).length,
    'exact arithmetic on the payoffs',
  );
  return gains.map((row) => row.map((gain) => (gain.n === 0n ? 1n : 1n + gain.div(unit).n)));
}

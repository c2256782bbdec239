import { dot, largestMagnitude } from '../../common/numbers.js';
import { simplestNear } from './simplest-near.js';

const MAX_DEGREE = 12;

/** A fit must be this close, as a share of the largest value. */
const EXACT = 1e-9;
/** A true polynomial's last degree cuts the error at least this much. A mere approximation improves gradually. */
const SUDDEN = 1e3;
const ROUNDING = 1e-14;

type Points = readonly (readonly number[])[];

/** A monomial at the sample points, made orthogonal to those before it: one column of a QR factorisation. */
interface Column {
  readonly powers: readonly number[];
  readonly unit: number[];
  /** Its lengths along the earlier columns, then along its own. */
  readonly lengths: number[];
}

/** Takes the part along `unit` out of `rest`, and returns its length. */
function remove(rest: number[], unit: readonly number[]): number {
  const length = dot(rest, unit);
  unit.forEach((x, i) => (rest[i] -= length * x));
  return length;
}

/** Every list of `count` powers that sum to `degree`. */
function monomials(count: number, degree: number): number[][] {
  if (count === 1) return [[degree]];
  return Array.from({ length: degree + 1 }, (_, rest) =>
    monomials(count - 1, rest).map((powers) => [degree - rest, ...powers]),
  ).flat();
}

function factorise(points: Points, terms: readonly (readonly number[])[]): Column[] {
  const columns: Column[] = [];
  for (const powers of terms) {
    const rest = points.map((point) => point.reduce((product, x, axis) => product * x ** powers[axis], 1));
    const lengths = columns.map(({ unit }) => remove(rest, unit));
    // Monomials are nearly parallel, and one pass leaves too much rounding behind.
    columns.forEach(({ unit }, i) => (lengths[i] += remove(rest, unit)));
    const own = Math.hypot(...rest);
    columns.push({ powers, unit: rest.map((x) => x / own), lengths: [...lengths, own] });
  }
  return columns;
}

function termText(coefficient: string, powers: readonly number[], names: readonly string[]): string {
  const factors = names.flatMap((name, i) => (powers[i] === 0 ? [] : powers[i] === 1 ? name : `${name}^${powers[i]}`));
  return [coefficient, ...factors].join('*').replace(/^(-?)1\*/, '$1');
}

/** Solves from the last column back, so that the terms still to come make up for tidying a coefficient. */
function write(columns: readonly Column[], values: readonly number[], noise: number, names: readonly string[]): string {
  const rest = [...values];
  const along = columns.map(({ unit }) => remove(rest, unit));
  const terms: string[] = [];
  for (let k = columns.length - 1; k >= 0; k--) {
    const { powers, lengths } = columns[k];
    const { value, text } = simplestNear(along[k] / lengths[k], noise / lengths[k]);
    lengths.forEach((length, i) => (along[i] -= value * length));
    if (value !== 0) terms.push(termText(text, powers, names));
  }
  return terms.join(' + ').replaceAll('+ -', '- ') || '0';
}

/** Gives a function from the values at `points` to the polynomial that they come from, as text, if there is one. */
export function polynomialFinder(
  points: Points,
  names: readonly string[],
): (values: readonly number[]) => string | undefined {
  // For each degree, the columns of every term up to it. Low terms are the tidiest, so they come last.
  const bases: Column[][] = [];
  const termsUpTo = (degree: number) =>
    Array.from({ length: degree + 1 }, (_, sum) => monomials(names.length, sum)).flat();

  return (values) => {
    const scale = largestMagnitude(values);
    let previous = Infinity;
    // Half of the points are left over to check the fit.
    for (let degree = 0; degree <= MAX_DEGREE && termsUpTo(degree).length <= points.length / 2; degree++) {
      const columns = (bases[degree] ??= factorise(points, termsUpTo(degree).reverse()));
      const rest = [...values];
      for (const { unit } of columns) remove(rest, unit);
      const error = largestMagnitude(rest);
      if (error <= EXACT * scale && error * SUDDEN <= previous) {
        return write(columns, values, 10 * Math.max(error, ROUNDING * scale), names);
      }
      previous = error;
    }
    return undefined;
  };
}

import { isRecord, mapRecord } from '../../common/data.js';
import { polynomialFinder } from './polynomial.js';
import { samplePoints, type FreeRange } from './sample-points.js';

const POINTS_PER_PARAM = 16;
const FEWEST_WHOLES = 8;
/** A number as handouts print it, which may be a fraction. */
const PRINTED_NUMBER = /((?<![\w.)])[-+]?\d+(?:\.\d+)?(?:e-?\d+)?(?:\/\d+)?)/;

/** Values of the free params with few digits, so that the numbers which follow from them are printed in full. */
export function plainPoints(ranges: readonly FreeRange[]): number[][] {
  const decimals = ranges.map(([from, to]) => Math.max(0, 2 - Math.floor(Math.log10(to - from))));
  // A whole param starts past 1, since the words of "1 step" differ, and runs far enough to show its formula.
  const wide = ranges.map(([from, to, whole]): FreeRange =>
    whole ? [Math.max(from, 2), Math.max(to, from + FEWEST_WHOLES, FEWEST_WHOLES), whole] : [from, to],
  );
  const points = samplePoints(wide).slice(0, POINTS_PER_PARAM * ranges.length);
  return points.map((point) => point.map((x, axis) => Number(x.toFixed(decimals[axis]))));
}

function valueOf(printed: string): number {
  const [numerator, denominator = 1] = printed.split('/').map(Number);
  return numerator / denominator;
}

/**
 * Turns a handout, as written for each of the points, into one for all of them:
 * each number that varies becomes its formula. Undefined if more than the numbers varies.
 */
export function inSymbols<T>(
  versions: readonly T[],
  points: readonly number[][],
  names: readonly string[],
): T | undefined {
  const findPolynomial = polynomialFinder(points, names);
  let fits = true;

  function mergeText(texts: string[]): string {
    const pieces = texts.map((text) => text.split(PRINTED_NUMBER));
    fits &&= pieces.every(({ length }) => length === pieces[0].length);
    const merged = pieces[0].map((piece, i) => {
      if (!fits || pieces.every((other) => other[i] === piece)) return piece;
      const formula = i % 2 === 1 ? findPolynomial(pieces.map((other) => valueOf(other[i]))) : undefined;
      fits &&= formula !== undefined;
      const isAlone = piece === texts[0] || !formula?.includes(' ');
      return (isAlone ? `${formula}` : `(${formula})`).replaceAll('*', '·');
    });
    return merged.join('').replace(/(?<![\p{L}\d_])([\p{L}\d_]+) = \1(?![\p{L}\d_·^])/gu, '$1');
  }

  function merge(parts: unknown[]): unknown {
    const [first] = parts;
    if (parts.every((part) => part === first)) return first;
    if (parts.every((part) => typeof part === 'string')) return mergeText(parts);
    const inner = (_: unknown, key: string | number) =>
      merge(parts.map((part) => (part as Record<string, unknown> | undefined)?.[key]));
    if (Array.isArray(first) && parts.every((part) => Array.isArray(part) && part.length === first.length))
      return first.map(inner);
    if (isRecord(first)) return mapRecord(first, inner);
    fits = false;
    return first;
  }

  const merged = merge([...versions]) as T;
  return fits ? merged : undefined;
}

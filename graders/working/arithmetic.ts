/* Formulas as a person would write them, which Bellmark's own reader of answers can read back. */
import { asFraction, toDigits } from '../../common/numbers.js';
import { NEGLIGIBLE } from '../tolerance.js';

const DIGITS = 6;

/** A fraction stays a fraction, and a long decimal is rounded. */
export function shown(x: number): string {
  if (!Number.isFinite(x)) return x > 0 ? '∞' : '−∞';
  if (Math.abs(x) < NEGLIGIBLE) return '0';
  if (x < 0) return `−${shown(-x)}`;
  const rounded = Number.isInteger(x) ? x : toDigits(x, Math.max(DIGITS, Math.ceil(Math.log10(x)) + 4));
  return asFraction(x, rounded) ?? String(rounded);
}

/** A number, or a formula already written. */
export type Term = number | string;

const written = (term: Term) => (typeof term === 'number' ? shown(term) : term);

function outsideBrackets(text: string): string {
  const inner = text.replace(/\([^()]*\)/g, '_');
  return inner === text ? text : outsideBrackets(inner);
}

function bracketed(term: Term, isLoose: RegExp): string {
  const text = written(term);
  return isLoose.test(outsideBrackets(text)) ? `(${text})` : text;
}

const SUM = /^−| [+−] /;
const ANY_OPERATION = /[−+×/^]/;

export const times = (...factors: Term[]): string => factors.map((factor) => bracketed(factor, SUM)).join(' × ');

/** Leaves out a factor of 1, such as no discount. */
export const scaledBy = (factor: number, term: Term): string => (factor === 1 ? written(term) : times(factor, term));

export function plus(...terms: Term[]): string {
  return terms.length === 0
    ? '0'
    : terms.map((term, i) => (i === 0 ? written(term) : bracketed(term, /^−/))).join(' + ');
}

export const minus = (first: Term, second: Term): string => `${written(first)} − ${bracketed(second, SUM)}`;
export const divided = (above: Term, below: Term): string =>
  `${bracketed(above, /^−| [+−] |\//)} / ${bracketed(below, ANY_OPERATION)}`;
export const power = (base: Term, exponent: Term): string =>
  `${bracketed(base, ANY_OPERATION)}^${bracketed(exponent, ANY_OPERATION)}`;

export function call(name: 'max' | 'min' | 'sqrt' | 'ln' | 'exp', ...terms: Term[]): string {
  return terms.length === 1 && (name === 'max' || name === 'min')
    ? written(terms[0])
    : `${name}(${terms.map(written).join(', ')})`;
}

/** Σ weight × value, less the terms whose weight is 0. */
export function weighted(weights: ArrayLike<number>, values: ArrayLike<Term>): string {
  return plus(...Array.from(weights).flatMap((weight, i) => (weight === 0 ? [] : [scaledBy(weight, values[i])])));
}

export const mean = (terms: readonly Term[]): string =>
  terms.length === 1 ? written(terms[0]) : divided(plus(...terms), terms.length);

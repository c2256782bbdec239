import { shown } from './arithmetic.js';

/** One line of a worked solution. */
export interface Step {
  /** Markdown with `$maths$`. */
  readonly text: string;
  /** The numbers put in, in the arithmetic that students may write. It comes to `value`. */
  readonly formula?: string;
  readonly value?: number;
  /** The entry of the answer that it leads to, as indices from the outside in. */
  readonly at?: readonly number[];
  /** It starts a part, such as a sweep. */
  readonly isHeading?: true;
}

export const say = (text: string, at?: Step['at']): Step => ({ text, at });
export const heading = (text: string, at?: Step['at']): Step => ({ text, at, isHeading: true });

/** A formula that is one number, or that is too long to follow, is left out. */
export function compute(text: string, formula: string, value: number, at?: Step['at']): Step {
  const isWorthShowing = formula !== shown(value) && formula.length <= LONGEST_FORMULA && !formula.includes('∞');
  return { text, formula: isWorthShowing ? formula : undefined, value, at };
}

/** A number that takes no arithmetic to find. */
export const found = (text: string, value: number, at?: Step['at']): Step => ({ text, value, at });

const LONGEST_FORMULA = 600;

/** Where a step of a series stands: in a list with `each`, and otherwise in the answer only if it is the one asked for. */
export function placeIn(series: { each: boolean; time: number; isAnswer: boolean }, ...entry: number[]): Step['at'] {
  return series.each ? [series.time, ...entry] : series.isAnswer ? entry : undefined;
}

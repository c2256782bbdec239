/* Pieces of the messages that people read. */

import { asFraction, toDigits } from './numbers.js';

export const shortened = (text: string): string => (text.length > 60 ? `${text.slice(0, 57)}...` : text);

/** Someone's text inside a message: quoted, on one line and cut short. */
export function quote(text: string): string {
  return JSON.stringify(shortened(text));
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

/** A number inside a message, without the noise of floating point. A sixth is 1/6. */
export function tidy(value: number): string {
  const decimal = toDigits(value, 10);
  return (Math.abs(value) < 1e4 && asFraction(value, decimal)) || String(decimal);
}

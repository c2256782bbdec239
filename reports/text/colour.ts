import { WRONG } from './layout.js';

const paint = (code: number) => (text: string) => `\u001B[${code}m${text}\u001B[0m`;

const RULES: [RegExp, (text: string) => string][] = [
  [new RegExp(`^${WRONG} \\S+|\\S* ?${WRONG}`, 'gm'), paint(31)],
  [/^✓ \S+/gm, paint(32)],
  [/^[~?] \S+/gm, paint(33)],
  [/^(?:Score: |== ).*/gm, paint(1)],
];

/** Adds colour last, to text that is laid out and safe, by the symbols that carry the same meaning. */
export function coloured(text: string): string {
  return RULES.reduce((painted, [pattern, colour]) => painted.replace(pattern, colour), text);
}

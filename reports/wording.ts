/* Words and numbers that the terminal and the pages show alike. */

import type { RubricItem } from '../graders/assignment.js';
import { shownScore } from '../graders/result.js';
import type { Choice } from '../graders/shapes.js';
import type { QuestionKey } from '../graders/solve/question-key.js';
import { hasInexactNumbers, type QuestionView } from '../graders/view.js';
import { toDigits } from '../common/numbers.js';
import type { Names } from '../spec/names.js';
import { plural, tidy } from '../common/phrases.js';

/** Clockwise. */
export const ARROWS = new Map(
  Object.entries({
    up: '↑',
    'up-right': '↗',
    right: '→',
    'down-right': '↘',
    down: '↓',
    'down-left': '↙',
    left: '←',
    'up-left': '↖',
    stay: '○',
  }),
);

/** A column's wind, as it stands under a grid. */
export const windText = (lift: number) => (lift === 0 ? '0' : `${lift > 0 ? '↑' : '↓'}${Math.abs(lift)}`);

/** Moves on a grid are arrows. */
export function choiceText({ list, spelling, meanings }: Names, { picks }: Choice): string {
  if (meanings?.every((word) => ARROWS.has(word))) return picks.map((pick) => ARROWS.get(meanings[pick])).join('');
  const names = picks.map((pick) => list[pick]);
  return spelling === 'move' ? names.map((name) => ARROWS.get(name) ?? name).join('') : names.join(' or ');
}

/** A student's number, with enough digits to recognise it. */
export function asGiven(value: number): string {
  const text = String(value);
  return text.length <= 10 || Number.isInteger(value) ? text : String(toDigits(value, 8));
}

/** A key's number, with one decimal more than the tolerance needs. */
export function withinTolerance(abs: number): (value: number) => string {
  const decimals = Math.min(12, Math.max(4, Math.ceil(-Math.log10(abs) - 1e-9) + 1));
  return (value) => String(Number(value.toFixed(decimals)));
}

export function toleranceText({ solution: { shape, tolerance } }: QuestionKey): string {
  if (!hasInexactNumbers(shape)) return shape.form === 'number' ? 'exact' : 'none';
  if (shape.form === 'number' && shape.exact) return 'exact';
  return `±${toDigits(tolerance.abs, 2)}${tolerance.rel > 0 ? ` or ${tidy(tolerance.rel * 100)}%` : ''}`;
}

export function worthOf({ points, bonus }: Pick<QuestionView, 'points' | 'bonus'>): string {
  return plural(shownScore(points), bonus ? 'bonus point' : 'point');
}

/** "a, b and 3 more". */
export function firstFew(items: readonly string[], most: number): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}

export function rubricLine({ text, points }: RubricItem): string {
  return points === undefined ? text : `${text} (${shownScore(points)})`;
}

export const tickedLines = (rubric: readonly RubricItem[], ticked: readonly number[]): string[] =>
  rubric.map((item, i) => `${ticked.includes(i) ? '✓' : '✗'} ${rubricLine(item)}`);

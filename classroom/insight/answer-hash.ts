import type { Choice, FormulaValue, Shape, Value } from '../../graders/shapes.js';
import { forEachLeaf } from '../../graders/walk.js';

const float = new Float64Array(1);
const words = new Int32Array(float.buffer);
let low = 0;
let high = 0;
let scale = 0;

function mix(word: number): void {
  low = Math.imul(low ^ word, 0x9e3779b1);
  low ^= low >>> 15;
  high = Math.imul(high + word, 0x85ebca6b);
  high ^= high >>> 13;
}

function mixNumber(number: number): void {
  // Adding 0 turns -0 into 0.
  float[0] = (scale ? Math.round(number * scale) : number) + 0;
  mix(words[0]);
  mix(words[1]);
}

function mixLeaf(leaf: Value, { form }: Shape): void {
  if (typeof leaf === 'number') mixNumber(leaf);
  else if (form === 'choice') (leaf as Choice).picks.forEach(mix);
  else if (form === 'formula' || form === 'equation') (leaf as FormulaValue).samples.forEach(mixNumber);
  else {
    const text = form === 'set' ? (leaf as Value[]).map(String).sort().join() : JSON.stringify(leaf);
    for (let i = 0; i < text.length; i++) mix(text.charCodeAt(i));
  }
  mix(-1);
}

/** A 52-bit number that is the same for equal answers, however they were written. It may round numbers first. */
export function answerHash(shape: Shape, value: Value, decimals?: number): number {
  low = high = 1;
  scale = decimals === undefined ? 0 : 10 ** decimals;
  forEachLeaf(shape, value, mixLeaf);
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

/** Two people may well both guess 0.5 or 12. Three significant digits, over the distinct numbers, are rarely chance. */
export function areTelling(numbers: number[]): boolean {
  let digits = 0;
  for (const number of new Set(numbers.filter(Number.isFinite)))
    digits += number
      ? Math.abs(number)
          .toExponential()
          .replace(/\.|e.*/g, '').length
      : 0;
  return digits >= 3;
}

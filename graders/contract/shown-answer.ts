/* Whether a handout prints the answer to its own question. */
import { code } from '../../common/prose.js';
import type { Choice } from '../shapes.js';
import type { Solution } from '../solve/solution.js';
import { NEGLIGIBLE } from '../tolerance.js';
import { leavesOf, numbersIn } from '../walk.js';

const NUMBER_IN_TEXT = /(?<![\p{L}\d._])[-−]?\d+(?:\.\d+)?(?:e-?\d+)?(?:\/\d+)?/gu;
/** A number counts as printed if this many of its digits are. */
const NEAR = 5e-4;

function numbersInText(text: string): number[] {
  return (text.match(NUMBER_IN_TEXT) ?? []).map((printed) => {
    const [above, below = 1] = printed.replace('−', '-').split('/').map(Number);
    return above / below;
  });
}

export function textsIn(data: unknown): string[] {
  if (typeof data === 'string') return [data];
  return typeof data === 'object' && data !== null ? Object.values(data).flatMap(textsIn) : [];
}

/**
 * Whether the texts hold every number of the key but 0, or name its choices and no others.
 * Undefined for a key that has nothing to look for.
 */
export function printsKey(texts: readonly string[], { shape, value }: Solution): boolean | undefined {
  const text = texts.join('\n');
  const wanted = numbersIn(shape, value).filter((x) => Number.isFinite(x) && Math.abs(x) > NEGLIGIBLE);
  if (wanted.length > 0) {
    const printed = numbersInText(text);
    return wanted.every((x) => printed.some((y) => Math.abs(y - x) <= NEAR * Math.abs(x)));
  }
  const words = new Set(text.split(/[^\p{L}\d_-]+/u));
  const isNamed = (name: string) => words.has(name) || text.includes(code(name));
  const choices = leavesOf(shape, value).flatMap(({ leaf, shape }) => {
    if (shape.form === 'choice')
      return { all: shape.names.list, right: (leaf as Choice).picks.map((i) => shape.names.list[i]) };
    return shape.form === 'set' ? { all: shape.names?.list ?? [], right: leaf as string[] } : [];
  });
  if (!choices.some(({ right }) => right.length > 0)) return undefined;
  return choices.every(
    ({ all, right }) => right.some(isNamed) && !all.some((name) => isNamed(name) && !right.includes(name)),
  );
}

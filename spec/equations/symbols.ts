import { quote } from '../../common/phrases.js';
import { FormulaError } from '../formula-tokens.js';
import type { EquationSymbol, Expression } from './expression.js';
import { partsOfName, plainEquation } from './notation.js';

const MAX_ARGUMENTS = 6;
export const INDEX = String.raw`\p{L}[\p{L}\d]*(?:_(?:\{[^{}]*\}|[\p{L}\d]))?'*`;
const DECLARATION = /^(\p{L}[\p{L}\d]*(?:[*']|[_^](?:\{[^{}]*\}|[\p{L}\d*]+))*)\s*(?:\(([^()]*)\))?$/u;

/** `s_1`, `s_{1}` and `s1` are one index. */
export const indexNamed = (written: string): string => written.replace(/[_{}\s]/g, '');

/** Reads such as `P(s'|s,a)`. With `isDistribution`, it sums to 1 over its last index. Throws a FormulaError. */
export function declared(text: string, isDistribution = false): EquationSymbol {
  const [, name, inside] = DECLARATION.exec(plainEquation(text)) ?? [];
  const sides = inside?.split('|').map((side) => side.split(',').map((index) => index.trim())) ?? [];
  const indices = sides.flat();
  if (!name || sides.length > 2 || !indices.every((index) => new RegExp(`^${INDEX}$`, 'u').test(index)))
    throw new FormulaError(`${quote(text)} is no symbol; write it as gamma, V(s) or P(s'|s,a)`);
  if (indices.length > MAX_ARGUMENTS) throw new FormulaError(`the limit is ${MAX_ARGUMENTS} arguments`);
  const bar = sides.length > 1 ? sides[0].length : 0;
  const odds = bar > 0 ? [...sides[0].keys()] : isDistribution ? [indices.length - 1] : [];
  return { name, indices: indices.map(indexNamed), bar, odds };
}

export const signatureOf = ({ name, indices, bar }: EquationSymbol): string =>
  indices.length === 0
    ? name
    : `${name}(${indices.map((index, i) => (i === 0 ? '' : i === bar ? '|' : ',') + index).join('')})`;

/** On one side of a bar the order means nothing, so there arguments may be told by their first letters. */
export function inDeclaredOrder({ indices, bar }: EquationSymbol, parts: readonly Expression[]): readonly Expression[] {
  const left = new Map(parts.entries());
  const ordered = indices.flatMap((index, place) => {
    const fits = ([at, part]: [number, Expression]) =>
      at < bar === place < bar && part.is === 'index' && part.name[0] === index[0];
    const found = left.entries().find(fits);
    return found && left.delete(found[0]) ? [found[1]] : [];
  });
  return bar > 0 && left.size === 0 ? ordered : parts;
}

const escaped = (text: string) => text.replace(/[^\p{L}\d]/gu, (sign) => `\\u{${sign.codePointAt(0)!.toString(16)}}`);

/** Matches each way to write the symbol's name, and captures a * or π that it carries. */
function patternFor({ name, indices }: EquationSymbol): RegExp {
  const { stem, script, primes } = partsOfName(name);
  // Without arguments to follow, a bare * multiplies.
  const mark = String.raw`(?:[_^]([*π])|[_^][{(]([*π])[})]${indices.length > 0 ? String.raw`|([*π])(?=\s*\()` : ''})?`;
  const below = script && String.raw`[_^]?(?:\{${escaped(script)}\}|${escaped(script)})`;
  return new RegExp(`${stem}${mark}${below}${primes}${below || primes ? mark : ''}`, 'uy');
}

/** The symbols of one equation. */
export class Symbols {
  private readonly patterns: RegExp[];

  constructor(readonly all: readonly EquationSymbol[]) {
    this.patterns = all.map(patternFor);
  }

  /** Those with the longest name that starts at this place. One whose own mark is written comes before the others. */
  at(text: string, start: number): { end: number; fitting: EquationSymbol[] } | undefined {
    const found = this.all.flatMap((symbol, i) => {
      this.patterns[i].lastIndex = start;
      const match = this.patterns[i].exec(text);
      if (!match) return [];
      const [written, own] = [match.slice(1).find(Boolean) ?? '', partsOfName(symbol.name).mark];
      return written && own && written !== own
        ? []
        : [{ symbol, end: start + match[0].length, hasOwnMark: written === own }];
    });
    const end = Math.max(...found.map((one) => one.end));
    const longest = found.filter((one) => one.end === end);
    const fitting = longest.filter(
      ({ hasOwnMark, symbol }) =>
        hasOwnMark ||
        !longest.some((other) => other.hasOwnMark && other.symbol.indices.length === symbol.indices.length),
    );
    return found.length > 0 ? { end, fitting: fitting.map(({ symbol }) => symbol) } : undefined;
  }
}

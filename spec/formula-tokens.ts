import { GREEK } from './greek.js';
import { CONSTANTS, FUNCTIONS } from './formula-builtins.js';
import { quote } from '../common/phrases.js';
import { INVISIBLE, NUMPY_TYPE } from './spellings.js';

export class FormulaError extends Error {}

export type Token = { number: number } | { name: string } | { builtin: string } | { symbol: string };

export const PARAM_NAME = /^[\p{L}_][\p{L}\d_]*$/u;
const TOKEN = /\s*(?:((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|([\p{L}_][\p{L}\d_]*)|(\S))/uy;

const PLAIN_NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;

export function isPlainNumber(text: string): boolean {
  return PLAIN_NUMBER.test(text);
}

/** Typeset arithmetic as plain text. NFKC also turns ϵ into ε, and ½ into 1⁄2. */
export function plainNotation(text: string): string {
  return text
    .replace(/\u2062/g, '*') // MathML's invisible times
    .replace(INVISIBLE, '')
    .replace(NUMPY_TYPE, '')
    .replace(/[⁻⁺]?[⁰¹²³⁴-⁹]+/g, '^($&)')
    .replace(/(?<!\d)(\d*)([¼-¾⅐-⅞])/g, '(0$1+$2)')
    .normalize('NFKC')
    .replace(/[−–—‐]/g, '-')
    .replace(/\*\*/g, '^')
    .replace(/[÷⁄∕]/g, '/')
    .trim();
}

/** Some text would parse as arithmetic that its writer never meant. */
function otherMeaning(plain: string, names: readonly string[]): string | undefined {
  if (/[\t\r\n]/.test(plain) && plain.split(/\s+/).every(isPlainNumber))
    return 'these are several numbers, with tabs or line breaks between them; give one';
  if (/^[-+]?0[·⋅∙]\d+%?$/.test(plain)) return 'a raised dot multiplies; write a decimal point, as 0.5';
  if (/^[-+]?\d+\.\(\d+\)$/.test(plain)) return 'a repeating decimal is not read; write a fraction, as 1/3';
  if (/^[-+]?[\d.]+\s+e[-+]\d+$/.test(plain) && !names.includes('e'))
    return 'write a power of ten with no space, as 1e-3';
  return undefined;
}

/** Every way to write each name, longest first. An exact name comes before another's alias. */
function spellingsOf(names: readonly string[]): [written: string, name: string][] {
  const exact = names.map((name): [string, string] => [name.normalize('NFKC'), name]);
  const aliases = exact.flatMap(([written, name]) =>
    Object.entries(GREEK)
      .filter((pair) => pair.includes(written))
      .flatMap((pair) => pair.map((alias): [string, string] => [alias, name])),
  );
  return [...exact, ...aliases].sort((a, b) => b[0].length - a[0].length);
}

/** A word is one name, a function that is called, single letters side by side as in `εγ`, or else a built-in. */
function wordTokens(word: string, isCalled: boolean, names: readonly string[]): Token[] | undefined {
  const spellings = spellingsOf(names);
  const find = (text: string) => spellings.find(([written]) => written === text)?.[1];
  const whole = find(word);
  if (whole !== undefined) return [{ name: whole }];
  const builtin = word.length > 1 ? word.toLowerCase() : word;
  if (isCalled && FUNCTIONS.has(builtin)) return [{ builtin }];
  const letters = [...word].map(find);
  if (letters.every((name) => name !== undefined)) return letters.map((name) => ({ name }));
  if (FUNCTIONS.has(builtin)) throw new FormulaError(`${quote(word)} needs brackets, as ${builtin}(2)`);
  return CONSTANTS.has(builtin) ? [{ builtin }] : undefined;
}

export function tokenize(text: string, names: readonly string[], unknown: (word: string) => string): Token[] {
  const typed = plainNotation(text);
  const cause = otherMeaning(typed, names);
  if (cause) throw new FormulaError(cause);
  const plain = typed.replace(/[×·⋅∙∗]/g, '*');
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(plain); match; match = TOKEN.exec(plain)) {
    const [, digits, word, symbol] = match;
    if (digits) tokens.push({ number: Number(digits) });
    else if (word) {
      const found = wordTokens(word, /^\s*[({]/.test(plain.slice(TOKEN.lastIndex)), names);
      if (!found) throw new FormulaError(unknown(word));
      tokens.push(...found);
    } else if ('+-*/^!%|(){}√,'.includes(symbol)) tokens.push({ symbol });
    else throw new FormulaError(`${quote(symbol)} is not arithmetic`);
  }
  return tokens;
}

export const textOfToken = (token: Token) => String(Object.values(token)[0]);

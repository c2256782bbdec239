import { quote } from './phrases.js';

export class FormulaError extends Error {}

export type Token = { number: number } | { name: string } | { symbol: string };

const GREEK: Record<string, string> = {
  α: 'alpha',
  β: 'beta',
  γ: 'gamma',
  δ: 'delta',
  ε: 'epsilon',
  η: 'eta',
  θ: 'theta',
  κ: 'kappa',
  λ: 'lambda',
  μ: 'mu',
  π: 'pi',
  ρ: 'rho',
  σ: 'sigma',
  τ: 'tau',
  φ: 'phi',
  ω: 'omega',
};

export const PARAM_NAME = /^[\p{L}_][\p{L}\d_]*$/u;
const TOKEN = /\s*(?:((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|([\p{L}_][\p{L}\d_]*)|(\S))/uy;

/** Typeset arithmetic as plain text. NFKC also turns ϵ into ε, and ½ into 1⁄2. */
function plainNotation(text: string): string {
  return text
    .replace(/[⁻⁺]?[⁰¹²³⁴-⁹]+/g, '^($&)')
    .replace(/(?<!\d)(\d*)([¼-¾⅐-⅞])/g, '(0$1+$2)')
    .normalize('NFKC')
    .replace(/[−–—‐]/g, '-')
    .replace(/\*\*/g, '^')
    .replace(/[×·⋅∙∗]/g, '*')
    .replace(/[÷⁄∕]/g, '/');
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

/** A word is one name, or single letters side by side, as in `εγ`. */
function namesIn(word: string, names: readonly string[], unknown: (word: string) => string): Token[] {
  const spellings = spellingsOf(names);
  const find = (text: string) => spellings.find(([written]) => written === text)?.[1];
  const whole = find(word);
  const parts = whole === undefined ? [...word].map(find) : [whole];
  return parts.map((name) => {
    if (name === undefined) throw new FormulaError(unknown(word));
    return { name };
  });
}

export function tokenize(text: string, names: readonly string[], unknown: (word: string) => string): Token[] {
  const plain = plainNotation(text);
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(plain); match; match = TOKEN.exec(plain)) {
    const [, digits, word, symbol] = match;
    if (digits) tokens.push({ number: Number(digits) });
    else if (word) tokens.push(...namesIn(word, names, unknown));
    else if ('+-*/^!%|(){}'.includes(symbol)) tokens.push({ symbol });
    else if (symbol === ',') throw new FormulaError('a comma is not read in a number: write 0.5 or 1000');
    else throw new FormulaError(`${quote(symbol)} is not arithmetic`);
  }
  return tokens;
}

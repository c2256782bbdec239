import { quote } from '../../common/phrases.js';
import { FormulaError } from '../formula-tokens.js';
import { fold } from '../spellings.js';
import { type EquationSymbol, type Expression, looseIn, type Operator } from './expression.js';
import { partsOfName, plainEquation } from './notation.js';
import { type Opening, type Term, withReach } from './reach.js';
import { declared, inDeclaredOrder, INDEX, indexNamed, signatureOf, Symbols } from './symbols.js';

const MAX_LENGTH = 2000;
const MAX_DEPTH = 40;

const sticky = (source: string) => new RegExp(source, 'uy');
const NUMBER = sticky(String.raw`\d+(?:\.\d+)?|\.\d+`);
const WHOLE_INDEX = sticky(INDEX);
const OPERATOR = sticky('(sum|(?:arg)?(?:max|min))_');
const FUNCTION = sticky(String.raw`(?:max|min|exp|ln|log|sqrt)(?=\s*[({])|exp|ln|log`);
/** Without braces, a word is one index only if a space ends it: `max_aQ(s,a)` binds `a`. */
const BARE_INDEX = String.raw`(?:\p{Ll}+(?=\s)|\p{L}\d*)'*`;
const BOUND = sticky(String.raw`\{((?:[^{}]|\{[^{}]*\})*)\}('*)|\(([^()]*)\)|(${BARE_INDEX}(?:,\s*${BARE_INDEX})*)`);
const CLOSERS: Record<string, string> = { '(': ')', '{': '}', '|': '|' };

function fail(message: string): never {
  throw new FormulaError(message);
}

/** The indices below an operator. The whole set that each belongs to, as in `a ∈ A(s)`, is passed over. */
function boundAt(text: string, start: number): { indices: string[]; end: number } {
  BOUND.lastIndex = start;
  const [whole, braced, primes, bracketed, bare] =
    BOUND.exec(text) ?? fail('a sum, max or min needs its index, as in sum_s');
  const written = (braced ?? bracketed ?? bare) + (primes ?? '');
  const indices = written
    .replace(/∈\s*(?:\\(?:cal|mathcal)\s*)?\p{L}(?:[\p{L}\d_^+*{}'·]|\([^()]*\))*/gu, '')
    .replace(/^\((.*)\)$/, '$1')
    .split(',')
    .map((index) => index.trim());
  if (!indices.every((index) => sticky(`${INDEX}$`).test(index)))
    fail(`${quote(written)} is no index: one runs over all its values, as in sum_s`);
  return { indices: indices.map(indexNamed), end: start + whole.length };
}

/** Two things that a writer may mean either way. */
interface Sense {
  /** Whether `max_a Q(s',a) - Q(s,a)` takes in its second term, where `a` is free as well. */
  readonly reachesOverFree: boolean;
  /** Whether `P(s'|a,s)` is `P(s'|s,a)`, or has indices with unusual names. */
  readonly goesByLetters: boolean;
}

const SENSES: readonly Sense[] = [false, true].flatMap((reachesOverFree) =>
  [false, true].map((goesByLetters) => ({ reachesOverFree, goesByLetters })),
);

class Parser {
  private at = 0;
  private depth = 0;
  private closer = '';
  /** Longest first. */
  private readonly indices: string[];

  constructor(
    private readonly text: string,
    private readonly symbols: Symbols,
    private readonly free: readonly string[],
    private readonly sense: Sense,
  ) {
    const bound = Array.from(
      text.matchAll(/(?:sum|max|min)_/g),
      ({ 0: word, index }) => boundAt(text, index + word.length).indices,
    );
    this.indices = [...free, ...bound.flat()].sort((a, b) => b.length - a.length);
  }

  whole(): Expression {
    const expression = this.sum();
    return this.peek() === '' ? expression : this.unexpected();
  }

  private sum(): Expression {
    if (++this.depth > MAX_DEPTH) fail(`the limit is ${MAX_DEPTH} levels of nesting`);
    const terms: Term[] = [];
    for (let sign = this.take('+-') ?? '+'; sign; sign = this.take('+-') ?? '') terms.push(this.term(sign === '-'));
    this.depth--;
    return withReach(terms, this.sense.reachesOverFree ? [] : this.free);
  }

  private term(isNegative: boolean): Term {
    const factors = [{ divides: false, factor: this.factor() }];
    for (;;) {
      const sign = this.take('*·/');
      const next = this.peek();
      if (!sign && (next === '' || next === this.closer || '+-,)}'.includes(next))) return { isNegative, factors };
      factors.push({ divides: sign === '/', factor: this.factor() });
    }
  }

  private factor(): Expression | Opening {
    const operator = this.match(OPERATOR)?.slice(0, -1) as Operator | undefined;
    if (!operator) return this.power();
    const { indices, end } = boundAt(this.text, this.at);
    if (operator.startsWith('arg') && indices.length > 1) fail(`${operator} takes one index`);
    this.at = end;
    return { is: 'opening', operator, indices };
  }

  private power(): Expression {
    if (++this.depth > MAX_DEPTH) fail(`the limit is ${MAX_DEPTH} levels of nesting`);
    const base: Expression = this.take('-') ? { is: 'negative', parts: [this.power()] } : this.atom();
    const whole: Expression = this.take('^') ? { is: '^', parts: [base, this.power()] } : base;
    this.depth--;
    return whole;
  }

  private atom(): Expression {
    const digits = this.match(NUMBER);
    if (digits) return { is: 'number', value: Number(digits) };
    const opener = this.take('({|');
    if (opener === '|') return { is: 'abs', parts: this.enclosed(opener) };
    if (opener) return this.enclosed(opener)[0];
    if (this.match(/\\frac/y)) return { is: '/', parts: [this.fractionPart(), this.fractionPart()] };
    if (this.take('√')) return { is: 'function', name: 'sqrt', parts: [this.power()] };
    const name = this.match(FUNCTION);
    if (!name) return this.named();
    const bracket = this.take('({');
    const parts = bracket ? this.enclosed(bracket, name === 'max' || name === 'min') : [this.power()];
    if ((name === 'max' || name === 'min') && parts.length < 2) fail(`${name} needs its index, as in ${name}_a`);
    return { is: 'function', name: name === 'log' ? 'ln' : name, parts };
  }

  /** TeX takes one digit without braces. */
  private fractionPart(): Expression {
    const digit = this.match(/\d/y);
    return digit ? { is: 'number', value: Number(digit) } : this.atom();
  }

  /** A symbol, or an index that is used as a number. The longer name wins. */
  private named(): Expression {
    const start = this.at;
    const found = this.symbols.at(this.text, start);
    const index = this.indices.find((name) => this.text.startsWith(name, start));
    const isCalled =
      found?.fitting.some(({ indices }) => indices.length > 0) && /^\s*\(/.test(this.text.slice(found.end));
    if (found && (isCalled || found.end > start + (index?.length ?? 0))) return this.symbol(found);
    if (index !== undefined) {
      this.at += index.length;
      return { is: 'index', name: index };
    }
    if (this.match(/e(?=\^)/y)) return { is: 'number', value: Math.E };
    const word = this.match(/\\?\p{L}[\p{L}\d_']*/uy) ?? this.unexpected();
    return fail(`unknown symbol ${quote(word)}; known: ${this.symbols.all.map(signatureOf).join(', ')}`);
  }

  private symbol({ end, fitting }: NonNullable<ReturnType<Symbols['at']>>): Expression {
    const written = this.text.slice(this.at, end);
    const parts: Expression[] = [];
    let bar = 0;
    this.at = end;
    if (fitting.some(({ indices }) => indices.length > 0) && this.take('(')) {
      for (let sign: string | undefined = ','; sign !== ')'; sign = this.take(',;|)') ?? this.unexpected()) {
        if (sign === '|') bar = parts.length;
        parts.push(this.argument());
      }
    }
    const [symbol, other] = fitting.filter((one) => one.indices.length === parts.length && one.bar === bar);
    if (!symbol) fail(`${written} is written as ${fitting.map(signatureOf).join(' or ')}`);
    if (other) fail(`${written} could be ${symbol.name} or ${other.name}`);
    return { is: 'symbol', symbol, parts: this.sense.goesByLetters ? inDeclaredOrder(symbol, parts) : parts };
  }

  /** An index, or what picks one: a symbol such as π(s), or an argmax. */
  private argument(): Expression {
    this.peek();
    if (this.text.startsWith('argm', this.at)) return this.sum();
    if (++this.depth > MAX_DEPTH) fail(`the limit is ${MAX_DEPTH} levels of nesting`);
    const found = this.symbols.at(this.text, this.at);
    const picked: Expression =
      found && this.text[found.end] === '('
        ? this.symbol(found)
        : { is: 'index', name: indexNamed(this.match(WHOLE_INDEX) ?? this.unexpected()) };
    this.depth--;
    return picked;
  }

  private enclosed(opener: string, takesMany = false): Expression[] {
    const outer = this.closer;
    this.closer = CLOSERS[opener];
    const parts = [this.sum()];
    while (takesMany && this.take(',')) parts.push(this.sum());
    if (!this.take(this.closer)) return this.peek() === '' ? fail('a bracket is never closed') : this.unexpected();
    this.closer = outer;
    return parts;
  }

  private peek(): string {
    while (/\s/.test(this.text[this.at] ?? '')) this.at++;
    return this.text[this.at] ?? '';
  }

  private take(signs: string): string | undefined {
    const next = this.peek();
    return next !== '' && signs.includes(next) ? this.text[this.at++] : undefined;
  }

  private match(pattern: RegExp): string | undefined {
    this.peek();
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  private unexpected(): never {
    return fail(
      this.peek() === '' ? 'it ends too soon' : `${quote(this.text.slice(this.at, this.at + 12))} is out of place`,
    );
  }
}

/** What an equation is about. */
export interface Vocabulary {
  readonly left: EquationSymbol;
  /** Indices that are given, beside the left side's. */
  readonly given: readonly string[];
  readonly symbols: Symbols;
}

export interface Equation {
  /** The left side's indices as the writer named them, and then the given ones. */
  readonly free: readonly string[];
  readonly right: Expression;
  /** The other ways in which its text may be meant. */
  readonly others?: readonly Expression[];
}

function indicesOnLeft(written: string, left: EquationSymbol): readonly string[] {
  const own = declared(written);
  if (
    fold(partsOfName(own.name).stem) !== fold(partsOfName(left.name).stem) ||
    new Set(own.indices).size !== left.indices.length
  )
    fail(`the left side is ${signatureOf(left)}`);
  return own.indices;
}

/** Reads a right side, with or without the left side and `=`. Throws a FormulaError. */
export function parseEquation(text: string, { left, given, symbols }: Vocabulary): Equation {
  if (text.length > MAX_LENGTH) fail(`the limit is ${MAX_LENGTH} characters`);
  const sides = plainEquation(text).split(/=(?![^{}]*\})/);
  if (sides.length > 2) fail('write one equation, with one =');
  const free = [...(sides.length > 1 && sides[0].trim() ? indicesOnLeft(sides[0], left) : left.indices), ...given];
  const readings = SENSES.map((sense) => new Parser(sides.at(-1)!, symbols, free, sense).whole());
  const [right, ...others] = new Map(readings.map((reading) => [JSON.stringify(reading), reading])).values();
  const loose = looseIn(right).find((name) => !free.includes(name));
  return loose === undefined
    ? { free, right, others }
    : fail(`the index ${loose} is loose: no sum, max or min binds it`);
}

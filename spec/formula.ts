import { CONSTANTS, FUNCTIONS } from './formula-builtins.js';
import { FormulaError, isPlainNumber, textOfToken, tokenize, type Token } from './formula-tokens.js';
import { suggestion } from './names.js';
import { quote } from '../common/phrases.js';

export { FormulaError, isPlainNumber, textOfToken };

const MAX_FORMULA_LENGTH = 2000;
const MAX_FORMULA_DEPTH = 50;

/** Gives the value of a name. */
type Scope = (name: string) => number;

/** Arithmetic and nothing else. The result may be infinite or NaN. */
type Formula = (scope: Scope) => number;

/** Parses arithmetic over `names` as people write it: `14 + 7/3ε`, `γ²(1−γ)`, `25%`, `9!`, `|A|^d`, `2 − √2`. */
export function parseFormula(text: string, names: readonly string[]): Formula {
  return new Parser(tokensOf(text, names)).whole();
}

export function tokensOf(text: string, names: readonly string[]): Token[] {
  if (text.length > MAX_FORMULA_LENGTH) throw new FormulaError(`the limit is ${MAX_FORMULA_LENGTH} characters`);
  const unknown = (word: string) => `unknown name ${quote(word)}${suggestion(word, names)}`;
  return tokenize(text, names, unknown);
}

function factorial(n: number): number {
  if (!Number.isInteger(n) || n < 0) return NaN;
  let product = 1;
  for (let k = 2; k <= n && product < Infinity; k++) product *= k;
  return product;
}

/** Γ(x + 1), by Stirling's series, so that a formula such as `n!` has a value all across a range. */
function smoothFactorial(x: number): number {
  if (Number.isInteger(x) || !(x > -1)) return factorial(x);
  if (x < 30) return smoothFactorial(x + 1) / (x + 1);
  const series = 1 / (12 * x) - 1 / (360 * x ** 3) + 1 / (1260 * x ** 5);
  return Math.sqrt(2 * Math.PI * x) * Math.exp(x * Math.log(x) - x + series);
}

const CLOSERS: Record<string, string> = { '(': ')', '{': '}', '|': '|' };

class Parser {
  private next = 0;
  private depth = 0;
  private closer = '';

  private readonly factorial: typeof factorial;

  constructor(private readonly tokens: Token[]) {
    this.factorial = tokens.some((token) => 'name' in token) ? smoothFactorial : factorial;
  }

  whole(): Formula {
    const formula = this.sum();
    if (this.next < this.tokens.length) this.unexpected();
    return formula;
  }

  private sum(): Formula {
    let sum = this.product();
    for (let sign = this.take('+-'); sign; sign = this.take('+-')) {
      const [left, right] = [sum, this.product()];
      sum = sign === '+' ? (scope) => left(scope) + right(scope) : (scope) => left(scope) - right(scope);
    }
    return sum;
  }

  /** Factors side by side bind as `*` does, so `7/3ε` is (7/3)ε. */
  private product(): Formula {
    let product = this.signed();
    for (;;) {
      const operator = this.take('*/');
      if (!operator && !this.factorFollows()) return product;
      const [left, right] = [product, this.signed()];
      product = operator === '/' ? (scope) => left(scope) / right(scope) : (scope) => left(scope) * right(scope);
    }
  }

  private factorFollows(): boolean {
    const token = this.tokens[this.next];
    if (!token) return false;
    // `1 000` and `1 1/2` are not products, but `(1-γ)2` is.
    if ('number' in token) return ')}'.includes(this.symbolAt(this.next - 1) ?? ' ');
    return !('symbol' in token) || token.symbol === '√' || (token.symbol in CLOSERS && token.symbol !== this.closer);
  }

  private signed(): Formula {
    if (++this.depth > MAX_FORMULA_DEPTH) throw new FormulaError(`the limit is ${MAX_FORMULA_DEPTH} levels of nesting`);
    const sign = this.take('+-√');
    const operand = sign ? this.signed() : this.power();
    this.depth--;
    if (sign === '√') return (scope) => Math.sqrt(operand(scope));
    return sign === '-' ? (scope) => -operand(scope) : operand;
  }

  private power(): Formula {
    let base = this.atom();
    for (let suffix = this.take('!%'); suffix; suffix = this.take('!%')) {
      const operand = base;
      base = suffix === '!' ? (scope) => this.factorial(operand(scope)) : (scope) => operand(scope) / 100;
    }
    if (!this.take('^')) return base;
    const exponent = this.signed();
    return (scope) => base(scope) ** exponent(scope);
  }

  private atom(): Formula {
    const token = this.tokens[this.next];
    if (!token || ('symbol' in token && !(token.symbol in CLOSERS))) this.unexpected();
    this.next++;
    if ('number' in token) return () => token.number;
    if ('name' in token) return (scope) => scope(token.name);
    if ('builtin' in token) return this.builtin(token.builtin);
    const [inner] = this.enclosed(token.symbol);
    return token.symbol === '|' ? (scope) => Math.abs(inner(scope)) : inner;
  }

  private builtin(word: string): Formula {
    const constant = CONSTANTS.get(word);
    if (constant !== undefined) return () => constant;
    const { apply, takesMany } = FUNCTIONS.get(word)!;
    const operands = this.enclosed(this.take('({')!, takesMany);
    return (scope) => apply(...operands.map((operand) => operand(scope)));
  }

  /** What follows an opening bracket, up to its closing one. */
  private enclosed(opener: string, takesMany = false): Formula[] {
    const outer = this.closer;
    this.closer = CLOSERS[opener];
    const parts = [this.sum()];
    while (takesMany && this.take(',')) parts.push(this.sum());
    if (this.symbolAt(this.next) === ',') this.unexpected();
    if (!this.take(this.closer)) throw new FormulaError(`${quote(opener)} is never closed`);
    this.closer = outer;
    return parts;
  }

  private symbolAt(index: number): string | undefined {
    const token = this.tokens[index];
    return token && 'symbol' in token ? token.symbol : undefined;
  }

  private take(symbols: string): string | undefined {
    const symbol = this.symbolAt(this.next);
    if (!symbol || !symbols.includes(symbol)) return undefined;
    this.next++;
    return symbol;
  }

  private unexpected(): never {
    const token = this.tokens[this.next];
    if (!token) throw new FormulaError(this.next ? 'it ends too soon' : 'it is empty');
    if (textOfToken(token) === ',') throw new FormulaError('a comma is not read in a number: write 0.5 or 1000');
    throw new FormulaError(`${quote(textOfToken(token))} is out of place`);
  }
}

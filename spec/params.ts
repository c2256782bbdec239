import { FormulaError, isPlainNumber, parseFormula, textOfToken, tokensOf } from './formula.js';
import { tidy } from '../common/phrases.js';

export type ParamFormulas = Readonly<Record<string, string>>;

/** Params are formulas over each other. Each is worked out when first needed, so `used` tells what a result depends on. */
export class Params {
  readonly names: readonly string[];
  private readonly values = new Map<string, number>();
  private readonly pending: string[] = [];

  constructor(readonly formulas: ParamFormulas = {}) {
    this.names = Object.keys(formulas);
  }

  get used(): string[] {
    return [...this.values.keys()];
  }

  /** Throws a FormulaError for a param that is broken or that needs itself. */
  readonly valueOf = (name: string): number => {
    const known = this.values.get(name);
    if (known !== undefined) return known;
    if (this.pending.includes(name)) {
      throw new FormulaError(`params go in a circle: ${[...this.pending, name].join(' → ')}`);
    }
    this.pending.push(name);
    try {
      const value = this.evaluate(this.formulas[name]);
      this.values.set(name, value);
      return value;
    } finally {
      this.pending.pop();
    }
  };

  evaluate(text: string): number {
    if (Object.hasOwn(this.formulas, text)) return this.valueOf(text);
    return isPlainNumber(text) ? Number(text) : parseFormula(text, this.names)(this.valueOf);
  }

  /** The formula with the params other than `kept` written out. Throws a FormulaError if that grows too long. */
  inTermsOf(kept: readonly string[], text: string): string {
    const names = [...kept, ...this.names];
    for (let formula = text; ;) {
      const tokens = tokensOf(formula, names);
      if (tokens.every((token) => !('name' in token) || kept.includes(token.name))) return formula;
      const parts = tokens.map((token) => {
        if (!('name' in token)) return textOfToken(token);
        if (kept.includes(token.name)) return token.name;
        // It counts as used, and a circle is reported.
        this.valueOf(token.name);
        return `(${this.formulas[token.name]})`;
      });
      formula = parts.join(' ');
    }
  }

  /** As the author wrote it, unless that names other params: `1/3` stays a fraction. */
  show(name: string): string {
    const value = this.valueOf(name);
    return /\p{L}/u.test(this.formulas[name]) ? tidy(value) : this.formulas[name];
  }
}

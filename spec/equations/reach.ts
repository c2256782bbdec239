import { FormulaError } from '../formula-tokens.js';
import { type Expression, looseIn, type Operator } from './expression.js';

/** A sum, max or min whose body is not known yet. */
export interface Opening {
  readonly is: 'opening';
  readonly operator: Operator;
  readonly indices: readonly string[];
}

/** What stands between two signs. */
export interface Term {
  readonly isNegative: boolean;
  readonly factors: readonly { readonly divides: boolean; readonly factor: Expression | Opening }[];
}

interface Signed {
  readonly isNegative: boolean;
  readonly term: Expression;
}

function added([first, ...rest]: readonly Signed[]): Expression {
  const start: Expression = first.isNegative ? { is: 'negative', parts: [first.term] } : first.term;
  return rest.reduce((sum, { isNegative, term }) => ({ is: isNegative ? '-' : '+', parts: [sum, term] }), start);
}

function multiplied(factors: Term['factors']): Expression {
  const [first, ...rest] = factors as { divides: boolean; factor: Expression }[];
  if (!first) throw new FormulaError('a sum, max or min has nothing after it');
  return rest.reduce(
    (product, { divides, factor }) => ({ is: divides ? '/' : '*', parts: [product, factor] }),
    first.factor,
  );
}

/**
 * The terms within one pair of brackets. An operator reaches to the end of the last term that uses its index without
 * binding it again, so the later ones are settled first. A term does not draw it on by an index in `outer`.
 */
export function withReach(terms: readonly Term[], outer: readonly string[]): Expression {
  const later: Signed[] = [];
  for (const { isNegative, factors: written } of terms.toReversed()) {
    const factors = [...written];
    for (let at = factors.length - 1; at >= 0; at--) {
      const { divides, factor } = factors[at];
      if (factor.is !== 'opening') continue;
      const reach = later.findLastIndex(({ term }) =>
        looseIn(term).some((name) => factor.indices.includes(name) && !outer.includes(name)),
      );
      const body = added([
        { isNegative: false, term: multiplied(factors.splice(at + 1)) },
        ...later.splice(0, reach + 1),
      ]);
      factors[at] = { divides, factor: { ...factor, is: 'operator', parts: [body] } };
    }
    later.unshift({ isNegative, term: multiplied(factors) });
  }
  return added(later);
}

export type Operator = 'sum' | 'max' | 'min' | 'argmax' | 'argmin';

/** A table of numbers that an equation may use. */
export interface EquationSymbol {
  /** As it is declared, in plain notation and without its arguments. */
  readonly name: string;
  readonly indices: readonly string[];
  /** How many arguments stand before its bar, or 0. */
  readonly bar: number;
  /** The places over which it sums to 1. */
  readonly odds: readonly number[];
}

export type Expression =
  | { readonly is: 'number'; readonly value: number }
  | { readonly is: 'index'; readonly name: string }
  | { readonly is: 'symbol'; readonly symbol: EquationSymbol; readonly parts: readonly Expression[] }
  | { readonly is: '+' | '-' | '*' | '/' | '^' | 'negative' | 'abs'; readonly parts: readonly Expression[] }
  | { readonly is: 'function'; readonly name: string; readonly parts: readonly Expression[] }
  | {
      readonly is: 'operator';
      readonly operator: Operator;
      readonly indices: readonly string[];
      readonly parts: readonly Expression[];
    };

export const partsOf = (expression: Expression): readonly Expression[] =>
  'parts' in expression ? expression.parts : [];

/** The indices that it uses without binding them. */
export function looseIn(expression: Expression): string[] {
  if (expression.is === 'index') return [expression.name];
  const inner = partsOf(expression).flatMap(looseIn);
  return expression.is === 'operator' ? inner.filter((name) => !expression.indices.includes(name)) : inner;
}

/** A copy with each part changed, from the leaves up. */
export function rewritten(expression: Expression, change: (part: Expression) => Expression | false): Expression {
  const copy =
    'parts' in expression
      ? { ...expression, parts: expression.parts.map((part) => rewritten(part, change)) }
      : expression;
  return change(copy) || copy;
}

export const allParts = (expression: Expression): Expression[] => [
  expression,
  ...partsOf(expression).flatMap(allParts),
];

/** Whether a part needs brackets to be read back as it stands. */
export function needsBrackets(whole: Expression, place: number): boolean {
  const part = partsOf(whole)[place];
  const isSum = part.is === '+' || part.is === '-' || part.is === 'negative';
  const endsInOperator = (last: Expression): boolean =>
    last.is === 'operator' || (['+', '-', '*', 'negative'].includes(last.is) && endsInOperator(partsOf(last).at(-1)!));
  switch (whole.is) {
    case '+':
    case '-':
      // An operator reaches past a sign only to a term that uses its index.
      return place === 0
        ? endsInOperator(part) && looseIn(whole.parts[1]).some((name) => boundIn(part).includes(name))
        : isSum;
    case '*':
      return isSum || (place === 0 && endsInOperator(part));
    case '^':
      return place === 0 && !['number', 'index', 'symbol', 'function', 'abs'].includes(part.is);
    case 'negative':
    case 'operator':
      return isSum;
    default:
      return false;
  }
}

const boundIn = (expression: Expression): string[] =>
  allParts(expression).flatMap((part) => (part.is === 'operator' ? part.indices : []));

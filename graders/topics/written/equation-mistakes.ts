import {
  allParts,
  type Expression,
  looseIn,
  type Operator,
  partsOf,
  rewritten,
} from '../../../spec/equations/expression.js';
import { texOf } from '../../../spec/equations/tex.js';
import { equationValue } from '../../forms/equation.js';
import type { Mistake } from '../../plugin/mistake.js';
import type { EquationShape, EquationValue } from '../../shapes.js';

type Change = (part: Expression) => Expression | false;

const ONE: Expression = { is: 'number', value: 1 };
const isDiscount = (part: Expression) => part.is === 'symbol' && part.symbol.name === 'γ';
const isOperator = (part: Expression, ...operators: Operator[]): part is Expression & { is: 'operator' } =>
  part.is === 'operator' && operators.includes(part.operator);

/** The key with the change made at each place alone, and at all together. */
function inEquation(code: string, hint: string, change: Change): Mistake {
  return {
    code,
    hint,
    about: ['equation'],
    changeKey({ shape, value }) {
      const { free, right } = value as EquationValue;
      const changedAt = (place?: number) => {
        let count = 0;
        return rewritten(right, (part) => change(part) && (count++ === place || place === undefined) && change(part));
      };
      const places = [...allParts(right).filter(change).keys()];
      return (places.length > 1 ? [...places, undefined] : places)
        .map(changedAt)
        .filter((wrong) => looseIn(wrong).every((name) => free.includes(name)))
        .map((wrong) => ({ value: equationValue(shape as EquationShape, { free, right: wrong }, texOf(wrong)) }));
    },
  };
}

/** A max and a sum within it, each in the other's place. */
function turnedInsideOut(outer: Expression): Expression | false {
  if (!isOperator(outer, 'max', 'min', 'sum')) return false;
  const [inner] = outer.parts;
  const areUnlike = isOperator(inner, 'max', 'min', 'sum') && (inner.operator === 'sum') !== (outer.operator === 'sum');
  return areUnlike && { ...inner, parts: [{ ...outer, parts: inner.parts }] };
}

function discountingAll(part: Expression): Expression | false {
  const discount = part.is === '+' && part.parts.flatMap(allParts).find(isDiscount);
  const isOutermost = partsOf(part).some((term) => term.is === '*' && allParts(term.parts[0]).some(isDiscount));
  return (
    !!discount && isOutermost && { is: '*', parts: [discount, rewritten(part, (inner) => isDiscount(inner) && ONE)] }
  );
}

function unprimed(part: Expression): Expression | false {
  if (part.is !== 'symbol' || part.symbol.odds.length > 0 || part.symbol.indices.some((name) => name.endsWith("'")))
    return false;
  const [first, ...rest] = part.parts;
  return (
    first?.is === 'index' &&
    first.name.endsWith("'") && { ...part, parts: [{ is: 'index', name: first.name.slice(0, -1) }, ...rest] }
  );
}

export const equationMistakes: Mistake[] = [
  inEquation('no-discount', 'Later rewards seem not to be discounted.', (part) => isDiscount(part) && ONE),
  inEquation('discount-first', 'Check which terms the discount multiplies.', discountingAll),
  inEquation(
    'max-sum-order',
    'Check the order of the choice and the average: which comes first in time?',
    turnedInsideOut,
  ),
  inEquation('max-for-sum', 'Check where the equation chooses, and where it adds up.', (part) =>
    isOperator(part, 'max', 'sum') ? { ...part, operator: part.operator === 'sum' ? 'max' : 'sum' } : false,
  ),
  inEquation('min-for-max', 'Check who chooses, and what they want.', (part) =>
    isOperator(part, 'max', 'min') ? { ...part, operator: part.operator === 'max' ? 'min' : 'max' } : false,
  ),
  inEquation(
    'unweighted',
    'Check that each outcome counts by its probability.',
    (part) => part.is === 'symbol' && part.symbol.odds.length > 0 && ONE,
  ),
  inEquation('same-state', 'Check which state each value belongs to: this one, or the next.', unprimed),
];

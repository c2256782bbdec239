import type { ComponentChildren } from 'preact';
import { vocabularyOf } from '../../../graders/forms/equation.js';
import type { EquationShape } from '../../../graders/shapes.js';
import { type EquationSymbol, type Expression, needsBrackets, partsOf } from '../../../spec/equations/expression.js';
import { partsOfName } from '../../../spec/equations/notation.js';
import type { Equation } from '../../../spec/equations/parse.js';
/* MathML straight from what was read, since a kit's page has no room for a typesetter. */

const mo = (sign: string) => <mo stretchy={false}>{sign}</mo>;
const bracketed = (inside: ComponentChildren, [open, close] = '()') => (
  <mrow>
    <mo>{open}</mo>
    {inside}
    <mo>{close}</mo>
  </mrow>
);
const index = (name: string) => <mi>{name.replaceAll("'", '′')}</mi>;

function named(name: string) {
  const { stem, script, primes, mark } = partsOfName(name);
  return (
    <msubsup>
      {index(stem + primes)}
      <mi>{script}</mi>
      <mi>{mark}</mi>
    </msubsup>
  );
}

const listed = (parts: readonly ComponentChildren[], bar = 0) =>
  parts.map((part, i) => [i > 0 && mo(i === bar ? '|' : ','), part]);

const called = ({ name, bar }: EquationSymbol, parts: readonly ComponentChildren[]) => (
  <mrow>
    {named(name)}
    {parts.length > 0 && [mo('('), listed(parts, bar), mo(')')]}
  </mrow>
);

function drawn(expression: Expression): ComponentChildren {
  const parts = partsOf(expression).map((part, i) =>
    needsBrackets(expression, i) ? bracketed(drawn(part)) : drawn(part),
  );
  const [first, second] = parts;
  switch (expression.is) {
    case 'number':
      return <mn>{expression.value}</mn>;
    case 'index':
      return index(expression.name);
    case 'symbol':
      return called(expression.symbol, parts);
    case 'operator': {
      const sign = (
        <mo lspace="0" rspace="0.2em">
          {expression.operator === 'sum' ? '∑' : expression.operator}
        </mo>
      );
      return (
        <mrow>
          <munder>
            {sign}
            <mrow>{listed(expression.indices.map(index))}</mrow>
          </munder>
          {first}
        </mrow>
      );
    }
    case 'function':
      return expression.name === 'sqrt' ? (
        <msqrt>{first}</msqrt>
      ) : (
        <mrow>
          <mi>{expression.name}</mi>
          {bracketed(listed(parts))}
        </mrow>
      );
    case 'negative':
      return (
        <mrow>
          {mo('−')}
          {first}
        </mrow>
      );
    case 'abs':
      return bracketed(first, '||');
    case '/':
      return <mfrac>{parts}</mfrac>;
    case '^':
      return <msup>{parts}</msup>;
    case '*':
      return (
        <mrow>
          {first}
          {expression.parts[1].is === 'number' ? mo('·') : <mspace width="0.17em" />}
          {second}
        </mrow>
      );
    default:
      return (
        <mrow>
          {first}
          {mo(expression.is.replace('-', '−'))}
          {second}
        </mrow>
      );
  }
}

export function EquationView({ shape, equation }: { shape: EquationShape; equation?: Equation }) {
  const { left } = vocabularyOf(shape);
  const indices = equation?.free.slice(0, left.indices.length) ?? left.indices;
  return (
    <div class="wide equation-view">
      <math displaystyle>
        {called(left, indices.map(index))}
        {mo('=')}
        {equation && drawn(equation.right)}
      </math>
    </div>
  );
}

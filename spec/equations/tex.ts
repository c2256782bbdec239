import { type EquationSymbol, type Expression, needsBrackets, partsOf } from './expression.js';
import { partsOfName, wordForLetter } from './notation.js';

const letters = (text: string) =>
  text.replace(/\p{Script=Greek}/gu, (letter) => (wordForLetter(letter) ? `\\${wordForLetter(letter)} ` : letter));

function nameTex(name: string): string {
  const { stem, script, primes, mark } = partsOfName(name);
  return letters(
    `${stem.length > 1 ? `\\mathit{${stem}}` : stem}${script && `_{${script}}`}${primes}${mark && `^{${mark}}`}`,
  );
}

function called({ name, bar }: EquationSymbol, parts: readonly string[]): string {
  const inside = parts.map((part, i) => (i === 0 ? '' : i === bar ? ' \\mid ' : ', ') + part).join('');
  return nameTex(name) + (inside && `(${inside})`);
}

export const symbolTex = (symbol: EquationSymbol): string => called(symbol, symbol.indices.map(letters));

/** TeX that reads back as the same expression. */
export function texOf(expression: Expression): string {
  const parts = partsOf(expression).map((part, i) =>
    needsBrackets(expression, i) ? `\\left( ${texOf(part)} \\right)` : texOf(part),
  );
  const [first, second] = parts;
  switch (expression.is) {
    case 'number':
      return String(expression.value);
    case 'index':
      return letters(expression.name);
    case 'symbol':
      return called(expression.symbol, parts);
    case 'operator':
      return `${expression.operator.replace(/^(arg)?/, (arg) => (arg ? '\\arg\\' : '\\'))}_{${letters(expression.indices.join())}} ${first}`;
    case 'function':
      return expression.name === 'sqrt' ? `\\sqrt{${first}}` : `\\${expression.name}(${parts.join(', ')})`;
    case 'negative':
      return `-${first}`;
    case 'abs':
      return `\\left| ${first} \\right|`;
    case '/':
      return `\\frac{${first}}{${second}}`;
    case '^':
      return `{${first}}^{${second}}`;
    case '*':
      return `${first} ${/^\d/.test(second) ? '\\cdot' : '\\,'} ${second}`;
    default:
      return `${first} ${expression.is} ${second}`;
  }
}

import { quote } from '../../../common/phrases.js';
import { inWords } from '../../../common/prose.js';
import { allParts, type EquationSymbol } from '../../../spec/equations/expression.js';
import { declared } from '../../../spec/equations/symbols.js';
import { symbolTex, texOf } from '../../../spec/equations/tex.js';
import { FormulaError } from '../../../spec/formula-tokens.js';
import { Reader } from '../../../spec/reader.js';
import { ListOf, Text } from '../../../spec/schema.js';
import { areEqual, vocabularyOf } from '../../forms/equation.js';
import { defineKind } from '../../plugin/kind.js';
import { option, readAuthored, withDefault } from '../../plugin/options.js';
import type { EquationShape, EquationValue } from '../../shapes.js';
import { say } from '../../working/step.js';

const MAX_SYMBOLS = 40;

function declaredAt(text: string, reader: Reader): EquationSymbol {
  try {
    return declared(text);
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    return reader.stop(error.message);
  }
}

const declarations = (description: string) =>
  option(ListOf(Text(), description), (texts, reader) => {
    if (texts.length > MAX_SYMBOLS) reader.stop(`the limit is ${MAX_SYMBOLS} symbols`);
    const signs = texts
      .map((text, i) => declaredAt(text, reader.at(i)))
      .map(({ name, indices }) => `${name} ${indices.length}`);
    signs.forEach((sign, i) => signs.indexOf(sign) < i && reader.at(i).fault(`${quote(texts[i])} is given twice`));
    return texts;
  });

type Declared = Omit<EquationShape, 'form'> & { readonly reader: Reader };

const shapes = new WeakMap<readonly string[], EquationShape>();

function shapeOf({ left, symbols, distributions, given, reader }: Declared): EquationShape {
  const tables = symbols.map((text) => declared(text)).filter(({ indices }) => indices.length > 0);
  const names = { noun: 'symbol with arguments', list: tables.map(({ name }) => name) };
  distributions.forEach((text, i) => reader.at('distributions', i).index(names, declared(text).name));
  const shape: EquationShape = { form: 'equation', left, symbols, distributions, given };
  // Its random tables are kept with it.
  if (JSON.stringify(shapes.get(symbols)) !== JSON.stringify(shape)) shapes.set(symbols, shape);
  return shapes.get(symbols)!;
}

const maths = (symbols: readonly EquationSymbol[]) => inWords(symbols.map((symbol) => `$${symbolTex(symbol).trim()}$`));

export const equation = defineKind({
  ask: 'equation',
  options: {
    left: option(Text('The left side, such as V(s).'), (text, reader) => declaredAt(text, reader) && text),
    symbols: declarations("What the right side may use, such as gamma and P(s'|s,a). Quote each that has a comma."),
    distributions: withDefault(declarations('The symbols without a bar that sum to 1 over their last index.'), []),
    given: withDefault(declarations("Indices that are given beside the left side's, such as a sample's s'."), []),
    answer: option(Text('The right side.'), (text) => text),
  },
  prompt: (asked) => `Write the equation for ${maths([declared(asked.left)])}.`,
  conventions(asked) {
    const { symbols } = vocabularyOf(shapeOf(asked));
    const summing = symbols.all.filter(({ bar, odds }) => bar === 0 && odds.length > 0);
    return [
      `You may use ${maths(symbols.all)}. Any equal form is right.`,
      ...(asked.given.length > 0 ? [`Take ${maths(asked.given.map((text) => declared(text)))} as given.`] : []),
      ...summing.map((symbol) => `${maths([symbol])} sums to 1 over its last argument.`),
    ];
  },
  shape: shapeOf,
  solve(asked) {
    const here = asked.reader.at('answer');
    const key = (readAuthored(shapeOf(asked), asked.answer, here) ?? here.stop('the answer is empty')) as EquationValue;
    if (!key.samples.every((samples) => areEqual(key.samples[0], samples)))
      here.stop(
        "it can be read in two ways: give each bound index a name of its own, such as a', and keep each symbol's order of arguments",
      );
    return key;
  },
  *explain({ left }, { right, free }) {
    yield say(
      `$${symbolTex({ ...declared(left), indices: free.slice(0, declared(left).indices.length) })} = ${texOf(right).trim()}$`,
    );
    for (const part of allParts(right)) {
      if (part.is !== 'operator') continue;
      const does =
        part.operator === 'sum' ? 'adds up' : `takes the ${part.operator.endsWith('max') ? 'largest' : 'smallest'} of`;
      yield say(`Over $${part.indices.join(', ')}$, it ${does} $${texOf(part.parts[0]).trim()}$.`);
    }
  },
});

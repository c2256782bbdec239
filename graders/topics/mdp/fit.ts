import { record } from '../../../common/data.js';
import { dot } from '../../../common/numbers.js';
import { tidy } from '../../../common/phrases.js';
import { code } from '../../../common/prose.js';
import { solveDense } from '../../../reference/linear/dense.js';
import { readDeclared } from '../../../spec/declared.js';
import { isPlainNumber } from '../../../spec/formula-tokens.js';
import { MDP, type MdpModel } from '../../../spec/models/mdp-model.js';
import { Params } from '../../../spec/params.js';
import { Reader } from '../../../spec/reader.js';
import { Either, MapOf, Text } from '../../../spec/schema.js';
import { indicesIn } from '../../../spec/spellings.js';
import { defineKind } from '../../plugin/kind.js';
import { flagOption, option, optional, readAuthored } from '../../plugin/options.js';
import { asItIs } from '../../plugin/rule.js';
import { table } from '../../shapes.js';
import { weighted } from '../../working/arithmetic.js';
import { compute, found, say } from '../../working/step.js';
import { MOVES, REWARDS } from './facts.js';
import { valuesOption } from './options.js';
import { policyOption } from './policy-option.js';
import { type Valued, valuesOf } from './values.js';
import { byStateInWords, policyInWords, tableInWords } from './wording.js';
const MAX_FEATURES = 30;

/** A formula in a cell's or a tuple's first two numbers, at each state. */
function byFormula(text: string, { states }: MdpModel, reader: Reader): number[] {
  const placed = (name: string) => indicesIn(name) ?? (isPlainNumber(name) ? [Number(name)] : []);
  return states.list.map((name) => {
    const own = placed(name)
      .slice(0, 2)
      .map((value, axis) => ['xy'[axis], String(value)] as const);
    const value = new Reader(new Params(record(own)), reader.path, reader.sumSlack, reader.faults).number(text);
    reader.settle();
    return value;
  });
}

const featuresOption = option(
  MapOf(
    Either([Text(), MapOf(Text())]),
    "Each feature: a formula in x and y, a state's first two numbers, or {state: number}",
  ),
  (written, reader, model: MdpModel) => {
    const names = readDeclared(Object.keys(written), 'feature', reader, MAX_FEATURES);
    const columns = Object.entries(written).map(([name, feature]) => {
      if (typeof feature === 'string') return byFormula(feature, model, reader.at(name));
      const entries = (readAuthored(table(model.states), feature, reader.at(name)) ?? []) as (number | undefined)[];
      return model.states.list.map((_, s) => entries[s] ?? 0);
    });
    return { names, columns, written: Object.values(written) };
  },
);

type Fitting = Valued & {
  readonly features: ReturnType<typeof featuresOption.read>;
  readonly values?: Float64Array;
  readonly terminals: boolean;
};

export const TERMINALS_FITTED = asItIs<boolean>();

function normalEquations(given: Fitting) {
  const { model, features, use } = given;
  const isFitted = (_: number, s: number) => use(TERMINALS_FITTED)(given.terminals) || !model.terminal[s];
  const target = [...(given.values ?? valuesOf(given))].filter(isFitted);
  const columns = features.columns.map((column) => column.filter(isFitted));
  return {
    rows: columns.map((a) => columns.map((b) => dot(a, b))),
    right: columns.map((column) => dot(column, target)),
  };
}

export const leastSquares = defineKind({
  ask: 'least-squares',
  needs: MDP,
  dependsOn: [MOVES, REWARDS],
  options: {
    features: featuresOption,
    policy: optional(policyOption),
    values: optional(valuesOption("The values to fit, in place of the model's own")),
    terminals: flagOption('Whether terminal states count (default: true)', true),
  },
  prompt: ({ values, policy }) =>
    `Find the weights of the linear estimate that is nearest to ${values ? '$V$' : policy ? '$V^\\pi$' : '$V^*$'} in squared error.`,
  conventions(given) {
    const { model, features, terminals, values } = given;
    const told = (i: number) =>
      typeof features.written[i] === 'string'
        ? code(features.written[i])
        : byStateInWords(model, [...model.states.list.keys()], (s) => tidy(features.columns[i][s]));
    return [
      ...features.names.list.map((name, i) => `The feature ${code(name)} is ${told(i)}.`),
      ...policyInWords(given),
      ...tableInWords(given, 'values', '$V$', values),
      `Each state counts once, ${terminals ? 'terminals included' : 'but no terminal does'}. There is no other bias term.`,
    ];
  },
  shape: ({ features }) => table(features.names),
  solve(given) {
    const { rows, right } = normalEquations(given);
    return (
      solveDense(rows, right) ??
      given.reader.at('features').stop('one feature follows from the others, so no one set of weights is best')
    );
  },
  *explain(given, weights) {
    const { rows, right } = normalEquations(given);
    yield say('The best weights solve $F^T F w = F^T V$, where $F$ has a row of features for each state.');
    for (const [i, name] of given.features.names.list.entries())
      yield found(`The weight of ${code(name)}`, weights[i], [i]);
    for (const [i, row] of rows.entries())
      yield compute(`Row ${i + 1} of $F^T V$ checks`, weighted(row, weights), right[i]);
  },
});

import { cached } from '../../common/collections.js';
import { sumOf } from '../../common/numbers.js';
import { FUNCTIONS } from '../formula-builtins.js';
import { FormulaError } from '../formula-tokens.js';
import { Random } from '../random.js';
import { allParts, type EquationSymbol, type Expression, partsOf } from './expression.js';
import type { Equation } from './parse.js';
import { Symbols } from './symbols.js';

/** In each trial, how many values every index has. Half the trials have no negative entry, so that logarithms have values. */
const SIZES = [2, 3, 3, 2, 3, 3, 2, 3];
/** Two different equations often pick the same index, so one that picks goes through the sizes this many times. */
const ROUNDS_FOR_PICKS = 40;
const MAX_STEPS = 3_000_000;

/** Random tables for one trial. They follow from the symbols' names alone, so they tell nothing of any answer. */
class Trial {
  /** What an index comes to where it is used as a number. */
  readonly numbers: number[];
  private readonly tables = new Map<EquationSymbol, number[]>();

  constructor(
    readonly size: number,
    private readonly turn: number,
  ) {
    const random = new Random(`index ${turn}`);
    this.numbers = Array.from({ length: size }, () => this.anyNumber(random));
  }

  tableOf(symbol: EquationSymbol): number[] {
    return cached(this.tables, symbol, () => this.draw(symbol));
  }

  private anyNumber(random: Random): number {
    return this.turn % 2 === 0 ? 4 * random.share() - 2 : 0.1 + 2 * random.share();
  }

  private draw({ name, indices, odds }: EquationSymbol): number[] {
    const { size } = this;
    const random = new Random(`${name} ${indices.length} ${this.turn}`);
    const isShare = indices.length === 0 || odds.length > 0;
    const table = Array.from({ length: size ** indices.length }, () =>
      isShare ? 0.05 + 0.9 * random.share() : this.anyNumber(random),
    );
    const given = (entry: number) =>
      indices.map((_, place) => (odds.includes(place) ? 0 : Math.floor(entry / size ** place) % size)).join();
    for (const entries of odds.length > 0 ? Map.groupBy(table.keys(), given).values() : []) {
      const total = sumOf(entries, (entry) => table[entry]);
      for (const entry of entries) table[entry] /= total;
    }
    return table;
  }
}

type Scope = Map<string, number>;

/** Calls `visit` with the indices at each of their values, and then gives them back their own. */
function forEachValue([name, ...rest]: readonly string[], scope: Scope, size: number, visit: () => void): void {
  if (name === undefined) return visit();
  const outer = scope.get(name) ?? 0;
  for (let value = 0; value < size; value++) forEachValue(rest, scope.set(name, value), size, visit);
  scope.set(name, outer);
}

const ARITHMETIC: Record<string, (...values: number[]) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '^': (a, b) => a ** b,
  negative: (a) => -a,
  abs: Math.abs,
};

function valuesUnder(
  { indices, parts: [body] }: Expression & { is: 'operator' },
  scope: Scope,
  trial: Trial,
): number[] {
  const values: number[] = [];
  forEachValue(indices, scope, trial.size, () => values.push(valueOf(body, scope, trial)));
  return values;
}

/** Which value of an index an argument stands for. */
function pickOf(argument: Expression, scope: Scope, trial: Trial): number {
  if (argument.is === 'index') return scope.get(argument.name)!;
  if (argument.is !== 'operator') return Math.floor(Math.abs(valueOf(argument, scope, trial)) * 1e3) % trial.size;
  const values = valuesUnder(argument, scope, trial);
  return values.indexOf((argument.operator === 'argmin' ? Math.min : Math.max)(...values));
}

function valueOf(expression: Expression, scope: Scope, trial: Trial): number {
  switch (expression.is) {
    case 'number':
      return expression.value;
    case 'index':
      return trial.numbers[scope.get(expression.name)!];
    case 'symbol':
      return trial.tableOf(expression.symbol)[
        expression.parts.reduceRight((entry, part) => entry * trial.size + pickOf(part, scope, trial), 0)
      ];
    case 'operator': {
      const { operator } = expression;
      if (operator === 'argmax' || operator === 'argmin') return trial.numbers[pickOf(expression, scope, trial)];
      return valuesUnder(expression, scope, trial).reduce((a, b) =>
        operator === 'sum' ? a + b : Math[operator](a, b),
      );
    }
    default: {
      const apply = expression.is === 'function' ? FUNCTIONS.get(expression.name)!.apply : ARITHMETIC[expression.is];
      return apply(...expression.parts.map((part) => valueOf(part, scope, trial)));
    }
  }
}

const stepsFor = (expression: Expression, size: number): number =>
  1 +
  (expression.is === 'operator' ? size ** expression.indices.length : 1) *
    sumOf(partsOf(expression), (part) => stepsFor(part, size));

const trials = new WeakMap<Symbols, Trial[]>();

const picks = (part: Expression) => part.is === 'operator' && part.operator.startsWith('arg');

/**
 * Its value in each trial, at each value of its free indices. Equal equations give lists that agree for as long as both
 * last. Throws a FormulaError.
 */
export function samplesOf({ free, right }: Equation, symbols: Symbols): number[] {
  const steps = sumOf(SIZES, (size) => size ** free.length * stepsFor(right, size));
  if (steps > MAX_STEPS) throw new FormulaError('it is too long to evaluate: it nests too many sums, maxima or minima');
  const rounds = allParts(right).some(picks) ? Math.min(ROUNDS_FOR_PICKS, Math.floor(MAX_STEPS / steps)) : 1;
  const known = cached(trials, symbols, () => []);
  const samples: number[] = [];
  const scope: Scope = new Map();
  for (let turn = 0; turn < rounds * SIZES.length; turn++) {
    const trial = (known[turn] ??= new Trial(SIZES[turn % SIZES.length], turn));
    forEachValue(free, scope, trial.size, () => samples.push(valueOf(right, scope, trial)));
  }
  return samples;
}

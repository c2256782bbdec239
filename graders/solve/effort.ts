/* What an answer that takes no work looks like. Follow-through, named mistakes and `lint` all go by this. */
import { greatest, sum, sumOf } from '../../common/numbers.js';
import { cached } from '../../common/collections.js';
import { readAnswer } from '../answer.js';
import { Tally } from '../forms/form.js';
import { agrees } from '../forms/index.js';
import { entryShape, type Choice, type Shape, type Value } from '../shapes.js';
import { MOST_ENTRIES, within, type Tolerance } from '../tolerance.js';
import { leavesOf, numbersIn, withoutFlaws } from '../walk.js';
import type { Problem } from '../pose/problem.js';
import type { Solution } from './solution.js';
import { chanceOfPicking } from './ties.js';

/** The number that would match the most of these, and how many. */
export function commonestNumber(numbers: number[], { abs, rel }: Tolerance): { count: number; number?: number } {
  const sorted = Float64Array.from(numbers).filter(Number.isFinite).sort();
  let best: { count: number; number?: number } = { count: 0 };
  for (let from = 0, to = 0; to < sorted.length; to++) {
    while (sorted[to] - sorted[from] > 2 * Math.max(abs, rel * Math.abs(sorted[to]))) from++;
    if (to - from >= best.count) best = { count: to - from + 1, number: (sorted[from] + sorted[to]) / 2 };
  }
  return best;
}

/** What the question hands to the student, where that could be passed off as its answer. */
export function inputsOf({ shape, problem, posed }: Solution): Value[] {
  const { options } = posed.kind;
  const tables = Object.keys(problem.options).filter((name) => options[name]?.follows);
  return [posed.input?.(), ...tables.map((name) => readAnswer(shape, problem.options[name]).value)]
    .filter((input) => input !== undefined)
    .map((input) => withoutFlaws(shape, input));
}

/** One way to take no work. It looks at a solution's value, which may be a student's answer. */
type Shortcut = (solution: Solution) => boolean;

/** One number or one action would be right nearly everywhere. */
const isOneThing: Shortcut = ({ shape, value, tolerance }) => {
  const leaves = leavesOf(shape, value);
  const numbers = numbersIn(shape, value);
  if (leaves.length < 2) return false;
  const uses = new Map<string, number>();
  for (const { leaf, shape } of leaves) {
    if (shape.form !== 'choice') continue;
    for (const pick of (leaf as Choice).picks) {
      const name = shape.names.list[pick];
      uses.set(name, (uses.get(name) ?? 0) + 1);
    }
  }
  return greatest([commonestNumber(numbers, tolerance).count, ...uses.values()]) > MOST_ENTRIES * leaves.length;
};

/** So many choices tie that picks at random would be right nearly everywhere. */
const isAnything: Shortcut = ({ shape, value }) => {
  const leaves = leavesOf(shape, value);
  return sumOf(leaves, ({ leaf, shape }) => chanceOfPicking(shape, leaf)) > MOST_ENTRIES * leaves.length;
};

/** Certain of one state, or of one strategy for some player. */
function isCertainOf(shape: Shape, value: Value, tolerance: Tolerance): boolean {
  if (value === undefined) return false;
  const parts = value as Value[] & Record<string, Value>;
  if (shape.form === 'record') {
    const fields = Object.entries(shape.fields);
    // A field of plain numbers takes work of its own.
    const areOdds = fields.every(([, field]) => field.form === 'table' && field.distribution);
    return areOdds && fields.some(([name, field]) => isCertainOf(field, parts[name], tolerance));
  }
  if (shape.form !== 'table' && shape.form !== 'list') return false;
  if (shape.form === 'table' && shape.distribution && !shape.only) {
    // A student's weights need not sum to 1.
    const weights = numbersIn(shape, value);
    const total = sum(weights) || 1;
    return weights.filter((weight) => !within(weight / total, 0, tolerance)).length <= 1;
  }
  const certain = Array.from(parts, (part, i) =>
    isCertainOf(shape.form === 'list' ? shape.item : entryShape(shape, i), part, tolerance),
  ).filter((_, i) => parts[i] !== undefined);
  return sumOf(certain, Number) > MOST_ENTRIES * certain.length;
}

const isCertain: Shortcut = ({ shape, value, tolerance }) => isCertainOf(shape, value, tolerance);

/** A key's inputs are read once for the whole class. A series has two shapes: its own and its last step's. */
const knownInputs = new WeakMap<Problem, Map<Shape, Value[]>>();

const isCopy: Shortcut = (solution) => {
  const { problem, shape, value, tolerance } = solution;
  const byShape = cached(knownInputs, problem, () => new Map<Shape, Value[]>());
  return cached(byShape, shape, () => inputsOf(solution)).some((input) =>
    agrees(shape, value, input, new Tally(tolerance)),
  );
};

/** Whether the value of `other` takes no work, in a way that would not serve for the right one. */
export function isEffortless(other: Solution, right: Solution): boolean {
  return [isOneThing, isAnything, isCertain, isCopy].some((shortcut) => shortcut(other) && !shortcut(right));
}

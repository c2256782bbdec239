import { distinct } from '../../common/collections.js';
import { mapRecord } from '../../common/data.js';
import { tidy } from '../../common/phrases.js';
import { entryShape, ZERO_FORMULA, type FormulaValue, type Shape, type Value } from '../shapes.js';
import { commonestNumber, inputsOf } from '../solve/effort.js';
import type { Solution } from '../solve/solution.js';
import { MOST_ENTRIES, NEGLIGIBLE } from '../tolerance.js';
import { leavesOf, numbersIn } from '../walk.js';

/** An answer that takes no work. */
interface Guess {
  /** Completes "the answer …". */
  readonly name: string;
  readonly value: Value;
  /** The largest share of the points that it may fairly earn. */
  readonly fairShare: number;
}

/** `fill` gives the value of a part, or undefined to go into it. The key lends only the length of its lists. */
function filled(shape: Shape, key: Value, fill: (shape: Shape) => Value): Value {
  const whole = fill(shape);
  if (whole !== undefined) return whole;
  const parts = (key ?? []) as Value[] & Record<string, Value>;
  if (shape.form === 'table') return shape.names.list.map((_, i) => filled(entryShape(shape, i), parts[i], fill));
  if (shape.form === 'record') return mapRecord(shape.fields, (field, name) => filled(field, parts[name], fill));
  return shape.form === 'list' ? Array.from(parts, (item) => filled(shape.item, item, fill)) : undefined;
}

const MOST_CHOICES_TRIED = 20;

export function guessesFor(solution: Solution): Guess[] {
  const leaves = leavesOf(solution.shape, solution.value);
  const numbers = numbersIn(solution.shape, solution.value);
  const choices = leaves.flatMap(({ shape }) => (shape.form === 'choice' ? [shape.names.list] : []));
  const guesses: Guess[] = [];
  const guess = (name: string, fill: (shape: Shape) => Value) =>
    guesses.push({ name, value: filled(solution.shape, solution.value, fill), fairShare: 0.5 });

  if (numbers.length > 1) {
    guess('0 everywhere', ({ form }) => (form === 'number' ? 0 : undefined));
    guess('with equal probabilities', (shape) =>
      shape.form === 'table' && shape.distribution
        ? shape.names.list.map(() => 1 / shape.names.list.length)
        : undefined,
    );
    const { tolerance } = solution;
    const { number: constant } = commonestNumber(
      numbers.filter((x) => Math.abs(x) > tolerance.abs),
      tolerance,
    );
    if (constant !== undefined)
      guess(`${tidy(constant)} everywhere`, ({ form }) => (form === 'number' ? constant : undefined));
  } else if (numbers.some((x) => Math.abs(x) > NEGLIGIBLE))
    guess('0', ({ form }) => (form === 'number' ? 0 : undefined));

  const samples = leaves.flatMap(({ leaf, shape }) => (shape.form === 'formula' ? (leaf as FormulaValue).samples : []));
  if (samples.some((x) => Math.abs(x) > NEGLIGIBLE))
    guess('0 for each formula', ({ form }) => (form === 'formula' ? ZERO_FORMULA : undefined));

  // An odd number of statements cannot be split evenly, so the most even split is fair.
  const truths = leaves.filter(({ shape }) => shape.form === 'boolean');
  for (const truth of [true, false]) {
    if (truths.filter(({ leaf }) => leaf === truth).length > Math.ceil(truths.length / 2))
      guess(`${truth} everywhere`, ({ form }) => (form === 'boolean' ? truth : undefined));
  }

  // One choice among a few is a fair question, and a set of cells has no "everywhere".
  if (choices.length > 1 && !(solution.shape.form === 'list' && solution.shape.anyOrder)) {
    for (const name of distinct(choices.flat()).slice(0, MOST_CHOICES_TRIED)) {
      guess(`"${name}" everywhere`, (shape) =>
        shape.form === 'choice' && shape.names.list.includes(name)
          ? { picks: [shape.names.list.indexOf(name)] }
          : undefined,
      );
    }
  }
  if (leaves.some(({ shape }) => shape.form === 'set' && shape.names)) {
    guess('that lists everything', (shape) => (shape.form === 'set' ? shape.names?.list : undefined));
  }
  // Seeing which entries stay as they were is part of the work, so a copy may earn more than other guesses.
  const copies = inputsOf(solution).map((value) => ({ name: 'that copies the input', value, fairShare: MOST_ENTRIES }));
  return [...guesses, ...copies];
}

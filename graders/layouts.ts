/* Another layout is not a wrong answer. These are the ways to read one, besides the way that the handout states. */
import type { Numbering } from '../spec/cell-numbering.js';
import { cached, distinct } from '../common/collections.js';
import { namesInOrder } from '../spec/order.js';
import { readAnswer, type Answer } from './answer.js';
import { Reading, Tally, type Written } from './forms/form.js';
import { agrees, readValue } from './forms/index.js';
import { columnsOf, type BareRow, type Layout } from './forms/layout.js';
import { entryShape, type Shape, type Value } from './shapes.js';
import { accepts, type Solution } from './solve/solution.js';
import { leavesOf } from './walk.js';

const MAX_PERMUTED = 6;

/** With less than this, an answer could fit another order of columns by luck. */
const LEAST_EVIDENCE = { rows: 2, numbers: 3 };

/** A bare row, with the part of the key that it answers. */
interface Row extends BareRow {
  readonly key: Value;
}

function rowsIn(shape: Shape, value: Value, key: Value, bare: ReadonlyMap<Value, BareRow>): Row[] {
  const row = bare.get(value);
  if (row) return [{ ...row, key }];
  if (!Array.isArray(value) || (shape.form !== 'table' && shape.form !== 'list')) return [];
  const parts = shape.form === 'table' ? value.slice(0, shape.names.list.length) : value;
  return parts.flatMap((part, i) =>
    rowsIn(shape.form === 'table' ? entryShape(shape, i) : shape.item, part, (key as Value[] | undefined)?.[i], bare),
  );
}

function permutations(items: readonly string[]): string[][] {
  if (items.length < 2) return [[...items]];
  return items.flatMap((first) => permutations(items.filter((it) => it !== first)).map((rest) => [first, ...rest]));
}

const otherOrders = new WeakMap<object, string[][]>();

type RowTest = (row: Row, value: Value, reading: Reading) => boolean;

/** The orders of columns in which every bare row passes the test. */
function* columnOrders(shape: Shape, { value, leeway }: Answer, key: Value, test: RowTest): Generator<string[]> {
  if (!leeway || leeway.rows.size < LEAST_EVIDENCE.rows) return;
  const rows = rowsIn(shape, value, key, leeway.rows);
  const names = rows.length > 0 ? columnsOf(rows[0].shape) : undefined;
  if (!names || names.list.length > MAX_PERMUTED) return;
  // The row that ruled out the last order is likely to rule out the next.
  let telling = rows[0];
  for (const columns of cached(otherOrders, names, () => permutations(namesInOrder(names)).slice(1))) {
    const fails = (row: Row) => {
      const reading = new Reading(undefined, { columns });
      return !test(row, readValue(row.shape, row.items, reading), reading);
    };
    const failing = fails(telling) ? telling : rows.find(fails);
    if (failing) telling = failing;
    else yield columns;
  }
}

function hasVariedRows({ leeway }: Answer): boolean {
  const numbers = [...(leeway?.rows ?? [])].flatMap(([value, { shape }]) => leavesOf(shape, value));
  return distinct(numbers.map(({ leaf }) => leaf)).length >= LEAST_EVIDENCE.numbers;
}

/** The answer with its lists in written order, where that is not the stated one. Each earns credit by entry. */
export function inWrittenOrders(shape: Shape, written: Written, { leeway }: Answer): Answer[] {
  if (!leeway?.reordered.size) return [];
  let choices: string[][] = [[]];
  for (const noun of leeway.reordered) choices = choices.flatMap((nouns) => [nouns, [...nouns, noun]]);
  return choices.slice(1).map((nouns) => readAnswer(shape, written, { written: nouns }));
}

/** The answer in the layouts that count only if the whole of it is right. */
function* inRarerLayouts(shape: Shape, written: Written, stated: Answer, key: Value, test: RowTest): Generator<Answer> {
  if (!stated.leeway) return;
  const renumbered = [...stated.leeway.numberings].map((numbering) => readAnswer(shape, written, { numbering }));
  yield* renumbered;
  if (stated.leeway.rows.size === 0 && renumbered.length === 0) return;
  for (const base of [stated, ...inWrittenOrders(shape, written, stated), ...renumbered]) {
    for (const columns of columnOrders(shape, base, key, test)) {
      const answer = readAnswer(shape, written, { ...base.layout, columns });
      if (!hasVariedRows(answer)) break;
      yield answer;
    }
  }
}

/** The answer in another numbering of cells or order of columns, if that makes the whole of it right. */
export function rightInAnotherLayout(solution: Solution, written: Written, stated: Answer): Answer | undefined {
  const isRight: RowTest = ({ shape, key }, value) =>
    agrees(shape, key ?? [], value ?? [], new Tally(solution.tolerance));
  for (const answer of inRarerLayouts(solution.shape, written, stated, solution.value, isRight)) {
    if (answer.state === 'read' && accepts(solution, answer.value)) return answer;
  }
  return undefined;
}

/** With no key: the answer in another layout in which all of it can be read. */
export function readableInAnotherLayout(shape: Shape, written: Written, stated: Answer): Answer | undefined {
  const isClean = ({ flaws }: Pick<Answer, 'flaws'>) => flaws.length === 0;
  const reordered = inWrittenOrders(shape, written, stated).find(isClean);
  if (reordered) return reordered;
  for (const answer of inRarerLayouts(shape, written, stated, undefined, (_, __, reading) => isClean(reading))) {
    if (isClean(answer)) return answer;
  }
  return undefined;
}

const NUMBERINGS_IN_WORDS: Record<Numbering, string> = {
  xy: 'cells as (x,y), from (1,1) at the bottom left',
  xy0: 'cells as (x,y), from (0,0) at the bottom left',
  'row-column': 'cells as (row,column), from (0,0) at the top left',
  index: 'cells numbered from 0 in reading order',
};

/** Such as "each row in the order left, right". Empty for the stated layout. */
export function layoutInWords({ written = [], columns, numbering }: Layout): string {
  return [
    ...written.map((noun) => `each ${noun} in the order in which the model writes them`),
    ...(numbering ? [NUMBERINGS_IN_WORDS[numbering]] : []),
    ...(columns ? [`each row in the order ${columns.join(', ')}`] : []),
  ].join(', and ');
}

import { Tally } from '../../forms/form.js';
import { agrees } from '../../forms/index.js';
import { isStepList } from '../mdp/policy-option.js';
import { entryShape, type Shape, type Value } from '../../shapes.js';
import { withModel, withOptions, type Problem } from '../../pose/problem.js';
import type { Solution } from '../../solve/solution.js';
import type { Mistake } from '../../plugin/mistake.js';

function withStepsMoved(problem: Problem, by: string): Problem | undefined {
  const { policy } = problem.options;
  const steps = problem.options.steps ?? (isStepList(policy) ? String(policy.length) : undefined);
  return typeof steps === 'string' ? withOptions(problem, { steps: `(${steps})${by}` }) : undefined;
}

/** The key with its grids upside down. A cell whose mirror image has no entry like its own is left free. */
function flipped(shape: Shape, value: Value): { shape: Shape; value: Value } | undefined {
  const parts = value as ArrayLike<Value>;
  if (shape.form === 'list') {
    const items = Array.from(parts, (item) => flipped(shape.item, item));
    return items[0] && { shape: { ...shape, item: items[0].shape }, value: items.map((item) => item!.value) };
  }
  if (shape.form !== 'table' || !shape.names.grid || shape.only) return undefined;
  const { width, height, cells } = shape.names.grid;
  const free = shape.names.list.map(() => true);
  const entries: Value[] = free.map(() => undefined);
  const alike = (a: Shape, b: Shape) =>
    a === b || ('names' in a && 'names' in b && `${a.names?.list}` === `${b.names?.list}`);
  cells.forEach((index, place) => {
    const mirror = cells[(height - 1 - Math.floor(place / width)) * width + (place % width)];
    if (index < 0 || mirror < 0 || shape.free?.[index] || shape.free?.[mirror]) return;
    free[index] = !alike(entryShape(shape, index), entryShape(shape, mirror));
    entries[index] = parts[mirror];
  });
  return free.includes(false) ? { shape: { ...shape, free }, value: entries } : undefined;
}

/** None where flipping changes only entries that it leaves free, since any slip in those would then match. */
function flippedKeys({ shape, value, tolerance }: Solution): { shape: Shape; value: Value }[] {
  const key = flipped(shape, value);
  return key && !agrees(key.shape, key.value, value, new Tally(tolerance)) ? [key] : [];
}

export const generalMistakes: Mistake[] = [
  {
    code: 'no-discount',
    hint: 'Later rewards seem not to be discounted.',
    changeProblem: (problem) =>
      problem.model?.discount === undefined ? undefined : withModel(problem, { discount: '1' }),
  },
  {
    code: 'one-step-short',
    hint: 'This is the answer one step too early: count the steps again.',
    changeProblem: (problem) => withStepsMoved(problem, '-1'),
  },
  {
    code: 'one-step-extra',
    hint: 'This is the answer one step too late: count the steps again.',
    changeProblem: (problem) => withStepsMoved(problem, '+1'),
  },
  {
    code: 'grid-flipped',
    hint: 'The grid seems to be upside down: rows are written top first, and the question says which corner its cells are counted from.',
    changeKey: flippedKeys,
  },
];

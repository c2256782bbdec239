import { greatest } from '../../common/numbers.js';
import { readAnswer } from '../answer.js';
import { pose, relatedTo } from '../pose/pose.js';
import { NUMBER, type Choice } from '../shapes.js';
import { inputsOf } from '../solve/effort.js';
import type { QuestionKey } from '../solve/question-key.js';
import { NEGLIGIBLE } from '../tolerance.js';
import { leavesOf, numbersIn } from '../walk.js';
import { workingOf } from '../working/index.js';
import type { Step } from '../working/step.js';

/** A formula's numbers are rounded to six digits or more. */
const isNear = (a: number, b: number, size: number) =>
  a === b || Math.abs(a - b) <= 2e-4 * Math.max(Math.abs(b), size / 10, 1e-6);

export function comesToValue({ formula, value }: Step): boolean {
  if (formula === undefined) return true;
  const read = readAnswer(NUMBER, formula).value;
  const size = greatest((formula.match(/\d+(?:\.\d+)?/g) ?? []).map(Number));
  return typeof read === 'number' && isNear(read, value!, size);
}

/** Each number of the key but 0 is the value of a step, and a pick of each choice is named in one. */
export function endsAtKey(key: QuestionKey): boolean {
  const { shape, value, posed } = key.solution;
  const { steps, isWhole } = workingOf(key);
  if (!posed.explain || !isWhole) return true;
  const values = steps.flatMap((step) => step.value ?? []);
  const inputs = inputsOf(key.solution).flatMap((input) => numbersIn(shape, input));
  const starts = shape.form === 'list' && posed.kind.input ? stepInputs(key) : [];
  const text = steps.map((step) => step.text).join('\n');
  return leavesOf(shape, value).every(({ leaf, shape: part }) => {
    if (part.form === 'choice') return (leaf as Choice).picks.some((pick) => text.includes(part.names.list[pick]));
    return (
      typeof leaf !== 'number' ||
      Math.abs(leaf) < NEGLIGIBLE ||
      [...values, ...inputs, ...starts].some((other) => isNear(other, leaf, 0))
    );
  });
}

/** The early steps of a series hold starting values that no update has touched yet. */
function stepInputs({ solution: { problem, solving, posed } }: QuestionKey): number[] {
  return numbersIn(
    posed.whole,
    pose({ ...problem, each: false, at: undefined, over: undefined }, relatedTo(solving)).input?.(),
  );
}

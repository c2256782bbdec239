import { readAnswer, sameShape } from '../answer.js';
import { Tally } from '../forms/form.js';
import { agrees, writeValue } from '../forms/index.js';
import { entryShape, type Choice, type Shape, type Value } from '../shapes.js';
import { withOptions } from '../solve/problem.js';
import { asOption, type QuestionKey, type SolvedVersion } from '../solve/question-key.js';
import { accepts, solveChanged, type Solution } from '../solve/solution.js';
import { hasNewTies } from '../solve/ties.js';
import { within, type Tolerance } from '../tolerance.js';
import { leavesOf, withoutFlaws } from '../walk.js';

/** The problem solved from a student's own earlier answers. */
interface FollowThrough {
  readonly solution: Solution;
  readonly followed: string[];
}

/** Fills the entries that were not asked for, such as terminal values, from the key. Absent numbers are 0. */
function withGivenEntries(shape: Shape, key: Value, answer: Value): Value {
  const [keys, parts] = [(key ?? []) as Value[], answer as Value[] | undefined];
  if (shape.form === 'number') return answer ?? 0;
  if (shape.form === 'list') return parts?.map((item, i) => withGivenEntries(shape.item, keys[i], item));
  if (shape.form !== 'table' || shape.optional) return answer;
  return shape.names.list.map((_, i) =>
    shape.free?.[i] ? keys[i] : withGivenEntries(entryShape(shape, i), keys[i], parts?.[i]),
  );
}

function isConstant(shape: Shape, value: Value, tolerance: Tolerance): boolean {
  const written = leavesOf(shape, value).map(({ leaf, shape }) =>
    writeValue(shape, shape.form === 'choice' ? { picks: (leaf as Choice).picks.slice(0, 1) } : leaf),
  );
  const [first] = written;
  const equal = (other: unknown) =>
    typeof first === 'number' && typeof other === 'number' ? within(other, first, tolerance) : other === first;
  return written.length > 1 && written.every(equal);
}

function isCertain(shape: Shape, value: Value, tolerance: Tolerance): boolean {
  if (shape.form !== 'table' || !shape.distribution) return false;
  return leavesOf(shape, value).filter(({ leaf }) => !within(leaf as number, 0, tolerance)).length <= 1;
}

function copiesInput({ shape, problem, posed, tolerance }: Solution, answer: Value): boolean {
  const inputs = [posed.input?.(), ...Object.values(problem.options).map((option) => readAnswer(shape, option).value)];
  return inputs.some(
    (input) => input !== undefined && agrees(shape, withoutFlaws(shape, input), answer, new Tally(tolerance)),
  );
}

/** A wrong answer that takes no work, and would make the next question easy. */
function isLazy(earlier: Solution, answer: Value): boolean {
  const { shape, value, tolerance } = earlier;
  const onlyInAnswer = (trait: typeof isConstant) => trait(shape, answer, tolerance) && !trait(shape, value, tolerance);
  return onlyInAnswer(isConstant) || onlyInAnswer(isCertain) || copiesInput(earlier, answer);
}

/** Whether a question's answer is just the answer that it follows. */
function changesNothing({ shape, value, tolerance }: Solution, earlier: Shape, input: Value): boolean {
  return sameShape(shape, earlier) && agrees(shape, value, input, new Tally(tolerance));
}

/** `answerTo` gives the student's answer to an earlier question, if it could be read. */
export function followThrough(
  { solution: right, earlier }: SolvedVersion,
  answerTo: (id: string) => Value,
  stated?: Tolerance,
): FollowThrough | undefined {
  let problem = right.problem;
  const followed: string[] = [];
  const slips: [QuestionKey, Value][] = [];
  for (const [option, key] of Object.entries(earlier)) {
    const { shape, value } = key.solution;
    const given = answerTo(key.question.id);
    if (given === undefined) continue;
    const own = withGivenEntries(shape, value, withoutFlaws(shape, given));
    if (!accepts(key.solution, given)) {
      if (isLazy(key.solution, own)) continue;
      slips.push([key, own]);
    }
    problem = withOptions(problem, { [option]: asOption(shape, own) });
    followed.push(key.question.id);
  }
  const solution = followed.length > 0 ? solveChanged(right, problem, stated) : undefined;
  if (!solution) return undefined;
  const isTrivial = ([{ solution: before }, own]: [QuestionKey, Value]) =>
    hasNewTies(right, solution) ||
    (changesNothing(solution, before.shape, own) && !changesNothing(right, before.shape, before.value));
  return slips.some(isTrivial) ? undefined : { solution, followed };
}

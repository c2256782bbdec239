import { largestMagnitude } from '../../common/numbers.js';
import { record, type Data } from '../../common/data.js';
import { mistakeKeysOf } from '../mistakes/keys.js';
import type { Value } from '../shapes.js';
import { isEffortless } from '../solve/effort.js';
import { asFollowed, followedPart } from '../solve/last-step.js';
import { withOptions } from '../pose/problem.js';
import { asOption, type QuestionKey, type SolvedVersion } from '../solve/question-key.js';
import { accepts, solveChanged, type Solution } from '../solve/solution.js';
import { narrowedDefault, type Tolerance } from '../tolerance.js';
import { numbersIn, withGivenEntries, withoutFlaws } from '../walk.js';

/** The problem solved from a student's own earlier answers. */
interface FollowThrough {
  readonly solution: Solution;
  readonly followed: string[];
  /** Whether this answer to it shows work. After a slip, an effortless one is right only by luck or by design. */
  showsWork(answer: Value): boolean;
}

/** A student's answer in the key's place. Its numbers are told apart at their own scale, which may be far smaller. */
function inPlaceOfKey(solution: Solution, value: Value): Solution {
  const { abs } = narrowedDefault(largestMagnitude(numbersIn(solution.shape, value)));
  return { ...solution, value, tolerance: { abs: Math.min(abs, solution.tolerance.abs), rel: 0 } };
}

/** An earlier answer that carries. */
interface Carried {
  readonly id: string;
  readonly option: string;
  readonly isSlip: boolean;
  /**
   * As the later question's option. Entries that were not asked for are the key's, and then as each mistake that it
   * shows would leave them, such as terminals worth 0.
   */
  readonly tables: Data[];
}

function carried(option: string, key: QuestionKey, answer: Value): Carried[] {
  const { id } = key.question;
  const before = asFollowed(key.solution);
  const { shape } = before;
  const given = followedPart(key.solution, answer);
  const readable = withoutFlaws(shape, given);
  if (readable === undefined) return [];
  const own = withGivenEntries(shape, before.value, readable);
  const isSlip = !accepts(before, given);
  if (isSlip && isEffortless(inPlaceOfKey(before, own), before)) return [];
  const tables = [asOption(shape, own)];
  for (const { mistake, solution, readsAlike } of isSlip ? mistakeKeysOf(key) : []) {
    if (!readsAlike || mistake.changeKey || !accepts(solution, answer)) continue;
    const table = asOption(shape, withGivenEntries(shape, asFollowed(solution).value, readable));
    if (tables.every((other) => JSON.stringify(other) !== JSON.stringify(table))) tables.push(table);
  }
  return [{ id, option, isSlip, tables }];
}

/** Each sound way to work on from the student's earlier answers. `answerTo` gives one, if it could be read. */
export function* followThrough(
  { solution: right, earlier }: SolvedVersion,
  answerTo: (id: string) => Value,
  stated?: Tolerance,
): Generator<FollowThrough> {
  const answers = Object.entries(earlier).flatMap(([option, key]) => carried(option, key, answerTo(key.question.id)));
  if (answers.length === 0) return;
  const followed = answers.map(({ id }) => id);
  const hasSlip = answers.some(({ isSlip }) => isSlip);
  const ways = Math.max(...answers.map(({ tables }) => tables.length));
  for (let way = 0; way < ways; way++) {
    const options = record(answers.map(({ option, tables }) => [option, tables[way] ?? tables[0]]));
    const solution = solveChanged(right, withOptions(right.problem, options), stated);
    // A judge's key is one right answer of many, so only the one that the student gives can tell.
    if (!solution || (hasSlip && !solution.posed.judge && isEffortless(solution, right))) continue;
    const showsWork = (answer: Value) =>
      !hasSlip || !isEffortless({ ...solution, value: withoutFlaws(solution.shape, answer) }, right);
    yield { solution, followed, showsWork };
  }
}

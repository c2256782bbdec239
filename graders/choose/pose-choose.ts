import { mapRecord, record } from '../../common/data.js';
import { tidy } from '../../common/phrases.js';
import { inWords, plain } from '../../common/prose.js';
import { Params } from '../../spec/params.js';
import { Reader } from '../../spec/reader.js';
import { collectFaults } from '../faults.js';
import { readOver } from '../over/pose-over.js';
import type { FreeRange } from '../over/sample-points.js';
import { statementOver } from '../over/statement.js';
import { readAuthored } from '../plugin/options.js';
import { isAboutTies } from '../pose/all-ties.js';
import { type Posed, relatedTo, type Solving } from '../pose/pose.js';
import type { Problem } from '../pose/problem.js';
import { fields, NUMBER, type Shape, type Value } from '../shapes.js';
import { freshSolving, poserFor, type Solution, solveProblem } from '../solve/solution.js';
import type { Tolerance } from '../tolerance.js';
import { completed, leavesOf } from '../walk.js';
import { found, say } from '../working/step.js';
import { goalInWords, missOf } from './goal.js';
import { refine, searchFor } from './search.js';

/** A key that is found keeps well inside any tolerance that students have. */
const SEARCH_TOLERANCE: Tolerance = { abs: 1e-6, rel: 0 };
/** For building the model anew. */
const STEPS_PER_TRY = 1e5;

const ROUNDING_HALVINGS = 12;

/** Turns a problem around: the student gives the params that make the goal its answer. */
export function poseChoose(written: Problem, solving: Solving): Posed {
  const problem = { ...written, choose: undefined, goal: undefined, answer: undefined };
  const params = new Params(problem.params);
  const reader = new Reader(params, problem.path);
  const over = readOver(written.choose!, reader.at('choose'));
  const [names, ranges] = [Object.keys(over), Object.values(over)];
  const shape = fields(mapRecord(over, () => NUMBER));
  const pointOf = (value: Value) => names.map((name) => (value as Record<string, number>)[name]);
  const problemAt = (point: readonly number[]): Problem => ({
    ...problem,
    params: record([...Object.entries(problem.params), ...names.map((name, i) => [name, String(point[i])] as const)]),
  });
  const sample = poserFor(problem)(problem, relatedTo(solving));
  const goalFor = (own: Shape) =>
    readAuthored(own, written.goal!, reader.at('goal')) ?? reader.at('goal').stop('the goal names no entry');
  goalFor(sample.shape);

  /** How far the goal is from being met. Undefined where the problem has no answer. */
  function missAt(point: readonly number[], tolerance: Tolerance, within = relatedTo(solving)): number | undefined {
    const solution = collectFaults([], () => solveProblem(problemAt(point), within, tolerance));
    return solution && missOf(solution, goalFor(solution.shape));
  }

  function faultAt(point: number[], tolerance: Tolerance): string | undefined {
    const outside = ranges.findIndex(([from, to], i) => !(from <= point[i] && point[i] <= to));
    if (outside >= 0)
      return `${names[outside]} must lie between ${tidy(ranges[outside][0])} and ${tidy(ranges[outside][1])}.`;
    const broken = ranges.findIndex(([, , whole], i) => whole && !Number.isInteger(point[i]));
    if (broken >= 0) return `${names[broken]} must be a whole number.`;
    const miss = missAt(point, tolerance);
    if (miss === undefined) return 'With these values the problem has no answer.';
    const isMet = miss === 0 || isRoundedRight(point, tolerance);
    return isMet ? undefined : 'With these values the answer is another, or another choice ties.';
  }

  /** A number is met only at exact values, so those that lie within the tolerance of the student's count too. */
  function isRoundedRight(point: number[], tolerance: Tolerance): boolean {
    if (!leavesOf(sample.shape, goalFor(sample.shape)).every(({ shape }) => shape.form === 'number')) return false;
    const near = ranges.map(([from, to, whole], i): FreeRange => {
      const slack = whole ? 0 : tolerance.abs;
      return [Math.max(from, point[i] - slack), Math.min(to, point[i] + slack)];
    });
    const miss = (tried: number[]) => missAt(tried, tolerance) ?? Infinity;
    return refine(near, point, miss, [1, ROUNDING_HALVINGS]) !== undefined;
  }

  function search(): number[] {
    const point = searchFor(ranges, (tried) => {
      const within = freshSolving(solving.registry);
      const miss = missAt(tried, SEARCH_TOLERANCE, within);
      solving.budget.spend(within.budget.spent + STEPS_PER_TRY, 'searching for values that meet the goal');
      return miss ?? Infinity;
    });
    return (
      point ??
      reader.at('goal').stop('no values were found that meet the goal; if you know some, give them as "answer"')
    );
  }

  return {
    kind: sample.kind,
    shape,
    whole: sample.whole,
    params,
    model: sample.model,
    statement() {
      const { prompt, notes, ...rest } = statementOver(problem, over, solving);
      const goal = `Choose ${inWords(names.map(plain))} so that the answer is ${goalInWords(written.goal!)}, and no other choice ties there.`;
      return {
        ...rest,
        prompt: `Take this question: ${prompt}`,
        notes: [goal, ...notes.filter((note) => !isAboutTies(note))],
      };
    },
    solve() {
      const authored = written.answer && completed(shape, readAuthored(shape, written.answer, reader.at('answer')));
      if (written.answer && !authored)
        reader.at('answer').stop(`the answer needs a value for each of ${names.join(', ')}`);
      const point = authored ? pointOf(authored) : written.unprinted ? ranges.map(([from]) => from) : search();
      const there = written.unprinted ? undefined : solveProblem(problemAt(point), solving);
      // Variants share a key unless they differ in a param that it used.
      (there?.posed ?? sample).params.used.forEach(params.valueOf);
      return { value: record(names.map((name, i) => [name, point[i]])), work: there };
    },
    judge: (_, answer, tolerance) => faultAt(pointOf(answer), tolerance) ?? true,
    *explain({ value, work }) {
      const there = work as Solution;
      yield say('Many values may do. Here are some, and the working that shows that they meet the goal.');
      yield* names.map((name, i) => found(plain(name), pointOf(value)[i]));
      for (const step of there.posed.explain?.(there) ?? []) yield { ...step, at: undefined };
    },
  };
}

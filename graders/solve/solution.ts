import { Budget, Unsolvable } from '../../reference/budget.js';
import { SpecError } from '../../spec/faults.js';
import type { Names } from '../../spec/names.js';
import { poseChoose } from '../choose/pose-choose.js';
import { Tally, type Mark } from '../forms/form.js';
import { compareValues, formOf, writeValue } from '../forms/index.js';
import { poseOver } from '../over/pose-over.js';
import { Registry } from '../plugin/registry.js';
import { poseAllTies } from '../pose/all-ties.js';
import type { Choice, NumberShape, Shape, Value } from '../shapes.js';
import { narrowedDefault, type Tolerance } from '../tolerance.js';
import { completed, forEachLeaf, mapLeaves, withoutFlaws } from '../walk.js';
import { pose, relatedTo, type Posed, type Solved, type Solving } from '../pose/pose.js';
import type { Problem } from '../pose/problem.js';

/** The most solver steps that one key may take. */
const KEY_BUDGET = 4e9;

/** A problem with its key. */
export interface Solution extends Solved {
  readonly problem: Problem;
  readonly posed: Posed;
  readonly shape: Shape;
  /** The one in force, which may tell the size of the key. */
  readonly tolerance: Tolerance;
  readonly solving: Solving;
}

export interface Verdict {
  readonly share: number;
  readonly mark: Mark;
  /** A judge's reason. */
  readonly reason?: string;
  /** A sentence that comes after the places to look at. */
  readonly aside?: string;
  readonly invalid?: boolean;
  /** The reason says where to look, and any part that could not be read has been allowed for. */
  readonly isExplained?: boolean;
}

export function toleranceInForce(posed: Posed, value: Value, stated?: Tolerance): Tolerance {
  let largest = 0;
  forEachLeaf(posed.shape, value, (leaf, shape) => {
    if (
      typeof leaf === 'number' &&
      !Number.isFinite(leaf) &&
      (Number.isNaN(leaf) || !(shape as NumberShape).infinite)
    ) {
      throw new Unsolvable('the answer is not a finite number');
    }
    largest = Math.max(largest, formOf(shape).largest?.(shape, leaf) ?? 0);
  });
  const { abs, rel } = stated ?? narrowedDefault(largest);
  return { abs: Math.max(abs, posed.slack?.() ?? 0) + (posed.allowance?.() ?? 0), rel };
}

export const freshSolving = (registry: Registry): Solving => ({
  registry,
  budget: new Budget(KEY_BUDGET),
  rules: new Set(),
});

export const poserFor = ({ over, choose, allTies }: Problem) =>
  choose ? poseChoose : over ? poseOver : allTies ? poseAllTies : pose;

/** Throws a SpecError if the problem is faulty or has no key. */
export function solveProblem(problem: Problem, solving: Solving, stated?: Tolerance): Solution {
  let posed: Posed | undefined;
  try {
    posed = poserFor(problem)(problem, solving);
    const { value, work } = posed.solve();
    return {
      problem,
      posed,
      shape: posed.shape,
      value,
      work,
      tolerance: toleranceInForce(posed, value, stated),
      solving,
    };
  } catch (error) {
    if (!(error instanceof Unsolvable)) throw error;
    const state = (posed?.model as { states?: Names } | undefined)?.states?.list[error.state ?? -1];
    const message = state === undefined ? error.message : `${error.message} (at state ${state})`;
    throw new SpecError([{ message, path: problem.path }]);
  }
}

/** Solves a changed copy of a solved problem. It may have no key, as when a mistake makes values grow without end. */
export function solveChanged(original: Solution, problem: Problem, stated?: Tolerance): Solution | undefined {
  try {
    return solveProblem({ ...problem, answer: undefined, unprinted: true }, relatedTo(original.solving), stated);
  } catch (error) {
    if (error instanceof SpecError) return undefined;
    throw error;
  }
}

const RIGHT: Verdict = { share: 1, mark: undefined };

function judged({ posed, shape, value, tolerance }: Solution, answer: Value): Verdict {
  const whole = completed(shape, answer);
  if (whole === undefined) return { share: 0, mark: true, reason: 'The answer is not complete.' };
  try {
    const judgement = posed.judge!(value, whole, tolerance);
    if (judgement === true) return RIGHT;
    if (typeof judgement === 'string') return { share: 0, mark: true, reason: judgement };
    return 'invalid' in judgement
      ? { share: 0, mark: true, reason: judgement.invalid, invalid: true }
      : { share: 0, ...judgement };
  } catch (error) {
    if (!(error instanceof Unsolvable || error instanceof SpecError)) throw error;
    return { share: 0, mark: true, reason: `It cannot be checked: ${error.message}.`, invalid: true };
  }
}

/** With `firstFaultOnly`, only whether the share is 1 can be relied on. */
export function verdictOn(solution: Solution, answer: Value, firstFaultOnly = false): Verdict {
  const { posed, shape, value, tolerance } = solution;
  if (posed.score) {
    const { share, reason, mark = true } = posed.score(solution, withoutFlaws(shape, answer), tolerance);
    return { share, reason, mark: share === 1 ? undefined : mark, isExplained: true };
  }
  if (posed.judge) return judged(solution, answer);
  const readable = posed.nearest && withoutFlaws(shape, answer);
  const key = readable === undefined ? value : posed.nearest!(solution, readable, tolerance);
  const tally = new Tally(tolerance, firstFaultOnly);
  const mark = compareValues(shape, key, answer, tally);
  return mark ? { share: tally.share, mark } : RIGHT;
}

export function accepts(solution: Solution, answer: Value): boolean {
  return verdictOn(solution, answer, true).mark === undefined;
}

/** A value as JSON, with one pick wherever several are right. */
export function printed(shape: Shape, value: Value): unknown {
  let hasTies = false;
  forEachLeaf(shape, value, (leaf, { form }) => (hasTies ||= form === 'choice' && (leaf as Choice).picks.length > 1));
  const first = (leaf: Value, { form }: Shape) => (form === 'choice' ? { picks: [(leaf as Choice).picks[0]] } : leaf);
  return writeValue(shape, hasTies ? mapLeaves(shape, value, first) : value);
}

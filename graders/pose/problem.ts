import { cached } from '../../common/collections.js';
import type { Data, Path } from '../../common/data.js';
import type { ModelSpec } from '../../spec/model-spec.js';
import type { ParamFormulas } from '../../spec/params.js';
import type { Twist } from '../plugin/mistake.js';

/** All that a key depends on, as plain data. Variants, mistakes, follow-through and `over` each solve a changed copy. */
export interface Problem {
  readonly ask: string;
  /** Sets this question's shuffles apart from another's. */
  readonly questionId?: string;
  readonly params: ParamFormulas;
  readonly model?: ModelSpec;
  /** The kind's own options, as written. An `answerTo` has been replaced by the answer. */
  readonly options: Readonly<Record<string, Data>>;
  readonly at?: string | readonly (string | readonly string[])[];
  readonly allTies?: true;
  readonly each?: boolean;
  readonly over?: Readonly<Record<string, readonly string[]>>;
  /** The student gives these params, so that `goal` is a right answer. */
  readonly choose?: Problem['over'];
  readonly goal?: Data;
  /** The author's own answer. */
  readonly answer?: Data;
  /** The question has a tolerance of its own or a free param, so a whole number that is given is no count. */
  readonly approximate?: boolean;
  /** A wrong way to solve it. This alone is no plain data, and only a mistake's key has one. */
  readonly twist?: Twist;
  /** The options that hold an earlier answer, whose probabilities need not sum to 1. */
  readonly followed?: readonly string[];
  /** The key is only compared and never shown, so `over` needs no formula for it. */
  readonly unprinted?: true;
  /** Where the question and the model stand in the assignment, for faults. */
  readonly path: Path;
  readonly modelPath?: Path;
}

const changedModels = new WeakMap<ModelSpec, Map<string, ModelSpec>>();

/** One change to one model always gives the same object, so the questions on that model compile it once. */
export function withModel(problem: Problem, fields: Record<string, unknown>): Problem {
  const original = problem.model!;
  const changed = cached(changedModels, original, () => new Map());
  const change = JSON.stringify(Object.entries(fields));
  return { ...problem, model: cached(changed, change, () => ({ ...original, ...fields })) };
}

export function withOptions(problem: Problem, options: Record<string, Data>): Problem {
  return { ...problem, options: { ...problem.options, ...options } };
}

/** The params that students see by name, not by value. */
export const freeParams = ({ over, choose }: Problem): string[] => Object.keys(over ?? choose ?? {});

/** What a problem asks for, apart from its model, params and options. Each field is there, even if it is undefined. */
export function askingOf({ ask, at, each, over, allTies, choose, goal, answer, approximate, unprinted }: Problem) {
  return { ask, at, each, over, allTies, choose, goal, answer, approximate, unprinted };
}

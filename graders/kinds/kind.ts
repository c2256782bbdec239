import type { Budget } from '../../reference/budget.js';
import type { ModelType } from '../../spec/models/model-type.js';
import type { Reader } from '../../spec/reader.js';
import type { Choice, Shape, Value } from '../shapes.js';
import type { Tolerance } from '../tolerance.js';
import type { Option } from './options.js';

type Options<Model> = Record<string, Option<unknown, Model>>;

/** What a kind works with: its options as read, and these. */
export type Given<Model, O> = { readonly [Name in keyof O]: O[Name] extends Option<infer T, never> ? T : never } & {
  readonly model: Model;
  readonly budget: Budget;
  /** At the question, for a fault that involves several options or the model. */
  readonly reader: Reader;
  readonly questionId: string;
  /** The code of a mistake in the algorithm, which is to be made. */
  readonly slip: string | undefined;
  /** The question has a tolerance of its own, or a free param. */
  readonly approximate: boolean;
  /** The options that hold an earlier question's answer, which no prompt or convention may show. */
  readonly followed: readonly string[];
};

/** An answer to compare with a key of type K. Any part of it may be absent. */
export type Draft<K> = K extends Choice | string | number | boolean
  ? K
  : K extends ArrayLike<infer Item>
    ? ArrayLike<Draft<Item> | undefined>
    : { readonly [Field in keyof K]?: Draft<K[Field]> };

/** True for a right answer. Otherwise a sentence that says what fails, and gives nothing away. */
export type Judgement = true | string | { readonly invalid: string };

/** A question that has a key, but probably not the one that its author meant. */
export interface Doubt {
  readonly message: string;
  readonly fix: string;
}

export interface Kind<Model = unknown, O = Options<unknown>, K = Value> {
  readonly ask: string;
  /** The model types that it works on. None if it needs no model. */
  readonly models?: readonly ModelType<Model>[];
  readonly options: O;
  /** The default prompt, in Markdown. It needs no word about `at`, `each` or `over`. */
  prompt(given: Given<Model, O>): string;
  /** Sentences that state the options, for students. They show under the author's own prompt too. */
  conventions?(given: Given<Model, O>): string[];
  shape(given: Given<Model, O>): Shape;
  /** Throws Unsolvable where there is no key. */
  solve(given: Given<Model, O>): K;
  /** Allows `each: true`, for which `shape` is that of one step. */
  readonly each?: { count(given: Given<Model, O>): number; solve(given: Given<Model, O>): ArrayLike<K> };
  /** Where several answers are right and credit goes by entry: the right one that is nearest to this answer. */
  nearest?(given: Given<Model, O>, key: K, answer: Draft<K>, tolerance: Tolerance): K;
  /** Where a property makes an answer right, all or nothing. The answer is complete, with tables as plain arrays. */
  judge?(given: Given<Model, O>, key: K, answer: K, tolerance: Tolerance): Judgement;
  /** A least absolute tolerance, for an answer that is an estimate. */
  slack?(given: Given<Model, O>): number;
  /** Counts ties that the key does not show. A mistake that adds to them is too easy to match to be named. */
  ties?(given: Given<Model, O>): number;
  /** What the student starts from, in the answer's shape. Copying it earns no follow-through. */
  input?(given: Given<Model, O>): Value;
  /** For `lint`. */
  doubt?(given: Given<Model, O>): Doubt | undefined;
}

export function defineKind<Model, O extends Options<NoInfer<Model>>, K>(kind: Kind<Model, O, K>): Kind {
  return kind as unknown as Kind;
}

import type { Budget } from '../../reference/budget.js';
import type { Fact } from '../../spec/figures.js';
import type { Provision } from '../../spec/model-type.js';
import type { Reader } from '../../spec/reader.js';
import type { Mark } from '../forms/form.js';
import type { Choice, Shape, Value, ValueOf } from '../shapes.js';
import type { Tolerance } from '../tolerance.js';
import type { Option } from './options.js';
import type { Step } from '../working/step.js';
import type { Rule } from './rule.js';

type Options<Model> = Record<string, Option<unknown, Model>>;

/** What every kind is handed, beside its model and its options. */
export interface Surround {
  readonly budget: Budget;
  /** At the question, for a fault that involves several options or the model. */
  readonly reader: Reader;
  readonly questionId: string;
  /** The question has a tolerance of its own, or a free param. */
  readonly approximate: boolean;
  /** The options that hold an earlier question's answer, which no prompt or convention may show. */
  readonly followed: readonly string[];
  /** A rule as it is to be followed: rightly, unless a mistake is being made. */
  use<T>(rule: Rule<T>): T;
}

/** What a kind works with: its options as read, its model, and the rest. */
export type Given<Model, O> = { readonly [Name in keyof O]: O[Name] extends Option<infer T, never> ? T : never } & {
  readonly model: Model;
} & Surround;

/** A key with the work that led to it. */
export class Worked<K, W> {
  constructor(
    readonly value: K,
    readonly work: W,
  ) {}
}

export const worked = <K, W>(value: K, work: W): Worked<K, W> => new Worked(value, work);

/** An answer to compare with a key of type K. Any part of it may be absent. */
export type Draft<K> = K extends Choice | string | number | boolean
  ? K
  : K extends ArrayLike<infer Item>
    ? ArrayLike<Draft<Item> | undefined>
    : { readonly [Field in keyof K]?: Draft<K[Field]> };

/** True for a right answer. Otherwise a sentence that says what fails, and gives nothing away. */
export type Judgement = true | string | { readonly invalid: string } | { readonly reason: string; readonly mark: Mark };

/** The credit for an answer that is judged by how well it does. */
export interface Score {
  readonly share: number;
  /** Sentences on how it did, which give no right answer away. */
  readonly reason: string;
  /** The entries that cost the most. */
  readonly mark?: Mark;
}

/** A question that has a key, but probably not the one that its author meant. */
export interface Doubt {
  readonly message: string;
  readonly fix: string;
  /** It holds only where credit goes by entry. */
  readonly byEntry?: true;
}

export interface Kind<Model = unknown, O = Options<unknown>, K = Value, S extends Shape = Shape, W = unknown> {
  readonly ask: string;
  /** What its model must provide. Left out if it needs no model. */
  readonly needs?: Provision<Model>;
  /** What its answer rests on. It gets the mistakes that are `about` any of these. */
  readonly dependsOn?: readonly Fact[];
  /** What its answer lays open. No figure or practice question may show all of that while it is graded. */
  readonly reveals?: readonly Fact[];
  /** Its options only say where to start, so it reveals what a question with no options asks. */
  readonly endsAlike?: true;
  /** A person marks it. */
  readonly byHand?: true;
  readonly options: O;
  /** The default prompt, in Markdown. It needs no word about `at`, `each` or `over`. */
  prompt(given: Given<Model, O>): string;
  /** Sentences that state the options, for students. They show under the author's own prompt too. */
  conventions?(given: Given<Model, O>): string[];
  shape(given: Given<Model, O>): S;
  /** Throws Unsolvable where there is no key. */
  solve(given: Given<Model, O>): K | Worked<K, W>;
  /** Allows `each: true`, for which `shape` is that of one step. */
  readonly each?: {
    count(given: Given<Model, O>): number;
    solve(given: Given<Model, O>): ArrayLike<K>;
    /** Where a step is the whole state of the computation: what each step would be, given the student's one before. */
    follow?(given: Given<Model, O>, steps: readonly K[]): ArrayLike<K | undefined>;
    /** Each step follows from the one after it. */
    runsBackwards?(given: Given<Model, O>): boolean;
  };
  /** For other answers that build on themselves: the key, with each part that follows from the student's own replaced by it. */
  carry?(given: Given<Model, O>, key: K, answer: Draft<K>, tolerance: Tolerance): K;
  /** Says why an entry is wrong, from the student's own numbers alone. The answer is complete. */
  diagnose?(given: Given<Model, O>, answer: K, tolerance: Tolerance): string | undefined;
  /** The working, which ends at the key. With `each`, it is of every step, and `key` is the last. */
  explain?(given: Given<Model, O>, key: K, each: boolean): Iterable<Step>;
  /** Where several answers are right and credit goes by entry: the right one that is nearest to this answer. */
  nearest?(given: Given<Model, O>, key: K, answer: Draft<K>, tolerance: Tolerance, work: W | undefined): K;
  /** Why an answer cannot go to the judge, where that takes no model and no key. A kit tests it too. */
  flawIn?(answer: K): string | undefined;
  /** Where a property makes an answer right, all or nothing. The answer is complete, with tables as plain arrays. */
  judge?(given: Given<Model, O>, key: K, answer: K, tolerance: Tolerance): Judgement;
  /** Where an answer earns by how well it does. It has no named mistakes, since many answers do alike. */
  score?(given: Given<Model, O>, answer: Draft<K>, tolerance: Tolerance, work: W): Score;
  /** What is added to the absolute tolerance, for an error that the question itself invites. */
  allowance?(given: Given<Model, O>): number;
  /** A least absolute tolerance, for an answer that is an estimate. */
  slack?(given: Given<Model, O>): number;
  /** Counts ties that the key does not show. A mistake that adds to them is too easy to match to be named. */
  ties?(given: Given<Model, O>): number;
  /** What the student starts from, in the answer's shape. Copying it earns no follow-through. */
  input?(given: Given<Model, O>): Value;
  /** For `lint`. */
  doubt?(given: Given<Model, O>, tolerance: Tolerance): Doubt | undefined;
}

/** Checks a kind's parts against each other: the key against the shape, and each option against the model. */
export function defineKind<Model, O extends Options<NoInfer<Model>>, S extends Shape, K extends ValueOf<S>, W>(
  kind: Kind<Model, O, K, S, W>,
): Kind<Model, O, K, S, W> {
  return kind;
}

/** A kind of any model, options and key, as a plug-in lists it. */
export type AnyKind = Pick<Kind, 'ask'>;

/** All that a mistake may be about. */
export const factsOf = ({ ask, needs, dependsOn = [] }: Kind): Fact[] => [ask, ...(needs ? [needs] : []), ...dependsOn];

/** A kind with its working, which is long enough to want a file of its own. */
export function explained<Model, O, K, S extends Shape, W>(
  kind: Kind<Model, O, K, S, W>,
  explain: NoInfer<NonNullable<Kind<Model, O, K>['explain']>>,
): AnyKind {
  return { ...kind, explain } as AnyKind;
}

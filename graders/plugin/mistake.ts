import { cached } from '../../common/collections.js';
import type { Fact } from '../../spec/figures.js';
import type { Provision } from '../../spec/model-type.js';
import type { Shape, Value } from '../shapes.js';
import type { Posed } from '../pose/pose.js';
import type { Problem } from '../pose/problem.js';
import type { Solution } from '../solve/solution.js';
import { someLeafShape } from '../walk.js';
import type { Kind } from './kind.js';
import type { Rule } from './rule.js';

export interface ChangedKey {
  readonly value: Value;
  /** Given to free some entries. */
  readonly shape?: Shape;
  /** Given where the mistake leads to many answers. */
  readonly judge?: Posed['judge'];
}

/** One way to solve a problem wrongly. Make one with `replacing`, `solving` or `onModel`. */
export type Twist =
  | { readonly rule: Rule<unknown>; readonly by: unknown }
  | { readonly ask: string; readonly parts: Pick<Kind, 'solve' | 'each' | 'judge' | 'nearest'> }
  | { readonly needs: Provision; changeModel(model: unknown): unknown };

/** Applies to each question whose solver uses the rule. */
export const replacing = <T>(rule: Rule<T>, by: NoInfer<T>): Twist => ({ rule, by });

/** Applies to one kind. The key is compared by entry, unless the parts have a judge. */
export function solving<Model, O, K, W>(
  { ask }: Pick<Kind<Model, O, K>, 'ask' | 'solve'>,
  parts: Pick<Kind<NoInfer<Model>, NoInfer<O>, NoInfer<K>, Shape, W>, 'solve' | 'each' | 'judge' | 'nearest'>,
): Twist {
  return { ask, parts: parts as unknown as Kind };
}

/** Applies to each model that provides this, unless the change gives undefined. Each model is changed once. */
export function onModel<Model extends object>(
  needs: Provision<Model>,
  change: (model: Model) => Model | undefined,
): Twist {
  const changed = new WeakMap<Model, Model | false>();
  return { needs, changeModel: (model: Model) => cached(changed, model, () => change(model) ?? false) || undefined };
}

/** An error that students make: a change to the problem, to the way that it is solved, or to the key. */
export interface Mistake {
  readonly code: string;
  /** One sentence for the student, which gives no answer away. */
  readonly hint: string;
  /** It is made only in kinds that have one of these as their name, their need or something that they depend on. */
  readonly about?: readonly Fact[];
  /** Any further condition, on the question as it is rightly solved. */
  where?(right: Solution): boolean;
  /** The problem with the mistake made, in each way that it can be. None where it does not apply. */
  changeProblem?(problem: Problem): Problem | Problem[] | undefined;
  readonly twists?: readonly Twist[];
  /** The key with the mistake made. */
  changeKey?(solution: Solution): ChangedKey[];
  /** Whether matching this changed key shows the mistake, where an answer that takes no work might match too. */
  tells?(changed: Solution): boolean;
}

const isNumber = ({ form }: Shape) => form === 'number';

/** For `where`. A choice may match a mistake by chance. */
export const asksForNumbers = ({ posed }: Solution): boolean => someLeafShape(posed.whole, isNumber);

/** For `where`. A rare mistake is worth naming only in a table, which no answer matches by chance. */
export const asksForTable = (right: Solution): boolean => asksForNumbers(right) && !isNumber(right.posed.whole);

import type { Shape, Value } from '../shapes.js';
import type { Posed } from '../solve/pose.js';
import type { Problem } from '../solve/problem.js';
import type { Solution } from '../solve/solution.js';

export interface ChangedKey {
  readonly value: Value;
  /** Given to free some entries. */
  readonly shape?: Shape;
  /** Given where the mistake leads to many answers. */
  readonly judge?: Posed['judge'];
}

/** A slip that students make: a change to the problem, or one to the key. */
export interface Mistake {
  readonly code: string;
  /** One sentence for the student, which gives no answer away. */
  readonly hint: string;
  /** The kinds in which it can be made. All, if left out. */
  readonly asks?: readonly string[];
  /** The problem with the mistake made, in each way that it can be. None where it does not apply. */
  changeProblem?(problem: Problem): Problem | Problem[] | undefined;
  /** The key with the mistake made. */
  changeKey?(solution: Solution): ChangedKey[];
  /** Whether matching this changed key shows the mistake, where an answer that takes no work might match too. */
  tells?(changed: Solution): boolean;
}

/** A mistake in the algorithm. The kinds make it when their `slip` is its code. */
export function slip(code: string, asks: readonly string[], hint: string): Mistake {
  return { code, hint, asks, changeProblem: (problem) => ({ ...problem, slip: code }) };
}

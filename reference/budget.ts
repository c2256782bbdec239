/** The problem has no finite or no defined answer, or finding it would take too long. */
export class Unsolvable extends Error {
  /** `state` is the index of a state at fault, for the caller to name. */
  constructor(
    reason: string,
    readonly state?: number,
  ) {
    super(reason);
  }
}

/**
 * Bounds the work of one solve without reading a clock, so that a refusal is the same on every machine.
 * A step is about one multiply-add on a typed array: a thousand million of them take a second or two.
 */
export class Budget {
  spent = 0;

  constructor(readonly limit: number) {}

  /** Call it before the work, so that a hopeless job is refused at once. `job` completes "too large to solve: …". */
  spend(steps: number, job: string): void {
    this.spent += steps;
    if (this.spent > this.limit) {
      throw new Unsolvable(`too large to solve: ${job} passes the limit of ${this.limit.toExponential()} solver steps`);
    }
  }

  /** A new budget for a job like the one that spent this one: a mistake's key, or judging an answer. */
  forRelatedWork(): Budget {
    return new Budget(Math.max(1e8, 8 * this.spent));
  }
}

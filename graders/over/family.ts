import { Unsolvable } from '../../reference/budget.js';
import { toDigits } from '../../common/numbers.js';
import { cached } from '../../common/collections.js';
import { record } from '../../common/data.js';
import { SpecError } from '../../spec/faults.js';
import { entryCount, pose, type Posed, type Solved, type Solving } from '../pose/pose.js';
import type { Value } from '../shapes.js';
import type { Problem } from '../pose/problem.js';
import { MAX_PROBES } from './best-stretches.js';

const STEPS_PER_ENTRY = 1000;

interface Member extends Solved {
  readonly posed: Posed;
}

/** One problem at many values of its free params. A point has a value for each of `names`. */
export class Family {
  /** The params that any solve has read. */
  readonly used = new Set<string>();
  private readonly members = new Map<string, Member>();
  private readonly keys = new Map<string, Value>();

  constructor(
    private readonly problem: Problem,
    private readonly names: readonly string[],
    private readonly solving: Solving,
  ) {}

  poseAt(point: readonly number[]): Posed {
    const values = this.names.map((name, i) => [name, String(point[i])] as const);
    const params = record([...Object.entries(this.problem.params), ...values]);
    return this.saying(point, () =>
      pose({ ...this.problem, params, over: undefined, answer: undefined }, this.solving),
    );
  }

  /** Keeps the posed problem, for judging answers. Each point is solved once. */
  solveAt(point: readonly number[]): Member {
    return cached(this.members, point.join(), () => this.solve(point));
  }

  /** Keeps the key alone, since there may be thousands of points. */
  keyAt(point: readonly number[]): Value {
    if (!this.keys.has(point.join())) {
      if (this.keys.size >= MAX_PROBES) {
        throw new Unsolvable(
          `the best choices change too often to follow in ${MAX_PROBES} solves; ask for fewer with "at"`,
        );
      }
      this.keys.set(point.join(), this.solve(point).value);
    }
    return this.keys.get(point.join());
  }

  private solve(point: readonly number[]): Member {
    const posed = this.poseAt(point);
    this.solving.budget.spend(STEPS_PER_ENTRY * entryCount(posed.shape), 'solving all across the range');
    const solved = this.saying(point, () => posed.solve());
    for (const name of posed.params.used) this.used.add(name);
    return { posed, ...solved };
  }

  describe(point: readonly number[]): string {
    return this.names.map((name, i) => `${name} = ${toDigits(point[i], 7)}`).join(', ');
  }

  /** A fault may show at some values only, so it names them. */
  private saying<T>(point: readonly number[], work: () => T): T {
    try {
      return work();
    } catch (error) {
      const where = (message: string) => `${message} (with ${this.describe(point)})`;
      if (error instanceof Unsolvable) throw new Unsolvable(where(error.message), error.state);
      if (!(error instanceof SpecError)) throw error;
      throw new SpecError(error.faults.map((fault) => ({ ...fault, message: where(fault.message) })));
    }
  }
}

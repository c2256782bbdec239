import { Unsolvable, type Budget } from '../budget.js';
import { solveZeroSum } from '../linear/simplex.js';
import { envelopeSums, upperEnvelope } from './envelope.js';
import { add, bestAt, type Plan } from './plan.js';

export const PRUNING = 'comparing the plans';

/** What making and sorting a plan costs, beyond its entries, in steps of a budget. */
export const PLAN_COST = 250;

/** The most numbers that the candidate plans of one pruning may hold. */
const MAX_PLAN_ENTRIES = 4_000_000;

/** Drops plans that add no more than `slack` to the value of any belief. */
export function prune(plans: readonly Plan[], slack: number, budget: Budget): readonly Plan[] {
  if (plans.length <= 1) return plans;
  const [first] = plans;
  // A state in which all plans are worth the same cannot tell them apart.
  const states = [...first.keys()].filter((s) => plans.some((plan) => plan[s] !== first[s]));
  if (states.length === 0) return [first];
  if (states.length <= 2) return upperEnvelope(plans, states[0], states.at(-1)!, slack);
  if (states.length === first.length) return larkFilter(plans, slack, budget);
  const whole = new Map<Plan, Plan>(plans.map((plan) => [states.map((s) => plan[s]), plan]));
  return larkFilter([...whole.keys()], slack, budget).map((part) => whole.get(part)!);
}

/** Every sum of a plan from each set, pruned. Both sets come from `prune`, or from here. */
export function prunedSums(
  first: readonly Plan[],
  second: readonly Plan[],
  slack: number,
  budget: Budget,
): readonly Plan[] {
  const stateCount = first[0].length;
  if (stateCount === 2) {
    budget.spend((first.length + second.length) * PLAN_COST, PRUNING);
    return prune(envelopeSums(first, second), slack, budget);
  }
  const count = first.length * second.length;
  if (count * stateCount > MAX_PLAN_ENTRIES) {
    throw new Unsolvable(
      `too large to solve: ${count} plans over ${stateCount} states pass the limit of ${MAX_PLAN_ENTRIES} numbers`,
    );
  }
  budget.spend(count * (4 * stateCount + PLAN_COST), PRUNING);
  const sums = first.flatMap((a) => second.map((b) => add(a, b)));
  // Adding one vector to all the plans changes no lead.
  return first.length === 1 || second.length === 1 ? sums : prune(sums, slack, budget);
}

/**
 * Leaves plans that each beat all the others left by more than `margin` at some belief.
 * They go one at a time, so that of two near twins one stays.
 */
export function keepDistinct(plans: readonly Plan[], margin: number, budget: Budget): Plan[] {
  const kept = [...plans];
  for (let i = kept.length - 1; i >= 0; i--) {
    if (!witness(kept[i], kept.toSpliced(i, 1), margin, budget)) kept.splice(i, 1);
  }
  return kept;
}

let gains = new Float64Array(0);

/** A belief at which `plan` beats all its rivals by more than `margin`, if there is one. */
export function witness(plan: Plan, rivals: readonly Plan[], margin: number, budget: Budget): Float64Array | undefined {
  const stateCount = plan.length;
  const count = rivals.length;
  if (count === 0) return new Float64Array(stateCount).fill(1 / stateCount);
  budget.spend(6 * count, PRUNING);
  for (let r = count - 1; r >= 0; r--) if (covers(rivals[r], plan, margin)) return undefined;

  // The greatest lead is the value of a game in which we pick the state and an opponent picks the rival.
  budget.spend(16 * count * stateCount + 1000, PRUNING);
  if (gains.length < count * stateCount) gains = new Float64Array(2 * count * stateCount);
  for (let r = 0; r < count; r++) {
    const rival = rivals[r];
    for (let s = 0; s < stateCount; s++) gains[s * count + r] = plan[s] - rival[s];
  }
  const { value, row } = solveZeroSum(gains, stateCount, count, budget);
  return value > margin ? row : undefined;
}

function covers(rival: Plan, plan: Plan, margin: number): boolean {
  for (let s = 0; s < plan.length; s++) if (plan[s] - rival[s] > margin) return false;
  return true;
}

/** Lark's filter: each plan meets only the winners so far, and where it beats them, the best plan there joins them. */
function larkFilter(plans: readonly Plan[], slack: number, budget: Budget): Plan[] {
  const open = [...plans];
  const winners: Plan[] = [];
  while (open.length > 0) {
    const belief = witness(open[open.length - 1], winners, slack, budget);
    if (belief) {
      budget.spend(open.length * belief.length, PRUNING);
      winners.push(open.splice(bestAt(open, belief), 1)[0]);
    } else open.pop();
  }
  return winners;
}

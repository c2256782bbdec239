/**
 * Exact value iteration over beliefs, by incremental pruning (Cassandra, Littman and Zhang, 1997).
 *
 * A plan takes an action a, and then follows one shorter plan α_o for each observation o:
 *   α(s) = R(s, a) + γ Σ_o Σ_s' P(s' | s, a) P(o | s', a) α_o(s').
 * As for an MDP, the plan of no steps is worth 0, and any other is worth a terminal's own value there.
 */
import { Budget, Unsolvable } from '../budget.js';
import { isTerminal } from '../mdp/mdp.js';
import { largestMagnitude } from '../../common/numbers.js';
import { argmaxAll } from '../ties.js';
import { add, bestAt, valueAt, type Plan } from './plan.js';
import type { Pomdp } from './pomdp.js';
import { keepDistinct, PLAN_COST, prune, prunedSums, PRUNING, witness } from './prune.js';
import { requireLimit } from './undiscounted.js';

/** A plan counts only if it is best at some belief by more than this. */
export const PLAN_MARGIN = 1e-9;

export const MAX_BACKUPS = 100_000;

/** The most that a backup is expected to cost, over the one before. */
const MOST_GROWTH = 10;

/** What pruning may lose on the way: far below the margin, unless rounding error in the values is above that. */
function slackFor(magnitude: number): number {
  return Math.max(1e-14 * magnitude, (PLAN_MARGIN / 100) * Math.min(1, magnitude));
}

function magnitudeOf(plans: readonly Plan[]): number {
  return plans.reduce((most, plan) => Math.max(most, largestMagnitude(plan)), 0);
}

/** Enough plans to give every belief its value with `steps` to go, or in the limit. */
export function bestPlans(pomdp: Pomdp, discount: number, steps: number | undefined, budget: Budget): readonly Plan[] {
  requireEveryAction(pomdp);
  if (steps === undefined && discount === 1) requireLimit(pomdp.mdp, budget);
  const { stateCount, expectedReward, terminalValue } = pomdp.mdp;
  const largestReward = Math.max(largestMagnitude(expectedReward), largestMagnitude(terminalValue));
  let plans: readonly Plan[] = [Array.from({ length: stateCount }, () => 0)];
  let [earlierCost, lastCost] = [1, 1];
  for (let k = 0; k < (steps ?? MAX_BACKUPS); k++) {
    const magnitude = magnitudeOf(plans) + largestReward;
    if (!Number.isFinite(4 * magnitude)) throw new Unsolvable('the values are too large to compute');
    const slack = slackFor(magnitude);
    const { spent } = budget;
    const shorter = plans;
    try {
      // While plans explode, the backup that would pass the budget takes most of the time, so it is not begun.
      new Budget(budget.limit).spend(spent + lastCost * Math.min(MOST_GROWTH, lastCost / earlierCost), PRUNING);
      const candidates = pomdp.moves.flatMap((_, a) => plansStarting(pomdp, discount, a, shorter, slack, budget));
      plans = prune(candidates, slack, budget);
      if (steps === undefined && agree(plans, shorter, 10 * slack, budget)) return plans;
    } catch (error) {
      if (!(error instanceof Unsolvable)) throw error;
      throw new Unsolvable(
        `${error.message}; there are ${shorter.length} plans after ${k} steps, so ask for fewer steps`,
      );
    }
    [earlierCost, lastCost] = [lastCost, budget.spent - spent];
  }
  if (steps === undefined) throw new Unsolvable(`the values have not converged after ${MAX_BACKUPS} steps`);
  return plans;
}

/** Those of `plans` that count. */
export function distinctPlans(plans: readonly Plan[], budget: Budget): Plan[] {
  return keepDistinct(plans, Math.max(PLAN_MARGIN, slackFor(magnitudeOf(plans))), budget);
}

/** Looks one step ahead of `belief`, on the `later` plans. `worth` is by action, and `best` holds all that tie. */
export function lookAhead(
  pomdp: Pomdp,
  discount: number,
  later: readonly Plan[],
  belief: Float64Array,
): { worth: number[]; best: number[] } {
  const terms: Plan[][] = pomdp.sensor.map((observations, action) => [
    rewardsOf(pomdp, action),
    ...observations.map((evidence) => {
      const branches = project(pomdp, discount, action, evidence, later);
      return branches[bestAt(branches, belief)];
    }),
  ]);
  const worth = terms.map((parts) => valueAt(parts.reduce(add), belief));
  // Ties are judged by the size of the best action's own terms: they may cancel, and another's may be vast.
  const sizes: Plan[] = terms[worth.indexOf(Math.max(...worth))].map((part) => part.map(Math.abs));
  return { worth, best: argmaxAll(worth, valueAt(sizes.reduce(add), belief)) };
}

function requireEveryAction({ mdp, moves }: Pomdp): void {
  const opponent = mdp.minimizer.indexOf(1);
  if (opponent >= 0) throw new Unsolvable('plans are for one agent, but an opponent moves', opponent);
  for (const byState of moves) {
    const lacking = byState.findIndex((move, s) => move < 0 && !isTerminal(mdp, s));
    if (lacking >= 0) throw new Unsolvable('a plan cannot see the state, so each state needs every action', lacking);
  }
}

function plansStarting(
  pomdp: Pomdp,
  discount: number,
  action: number,
  shorter: readonly Plan[],
  slack: number,
  budget: Budget,
): readonly Plan[] {
  const { stateCount, next } = pomdp.mdp;
  let plans: readonly Plan[] = [rewardsOf(pomdp, action)];
  for (const evidence of pomdp.sensor[action]) {
    budget.spend(shorter.length * (next.length / pomdp.moves.length + 4 * stateCount + PLAN_COST), PRUNING);
    const branches = prune(project(pomdp, discount, action, evidence, shorter), slack, budget);
    plans = prunedSums(plans, branches, slack, budget);
  }
  return plans;
}

function rewardsOf({ mdp, moves }: Pomdp, action: number): Plan {
  return Array.from(moves[action], (move, s) => (move < 0 ? mdp.terminalValue[s] : mdp.expectedReward[move]));
}

/** Each plan's share of the future after one action and observation: γ Σ_s' P(s' | s, a) P(o | s', a) α(s'). */
function project(
  pomdp: Pomdp,
  discount: number,
  action: number,
  evidence: Float64Array,
  plans: readonly Plan[],
): Plan[] {
  const { firstOutcome, next, probability } = pomdp.mdp;
  const moves = pomdp.moves[action];
  return plans.map((plan) =>
    plan.map((_, s) => {
      const move = moves[s];
      if (move < 0) return 0;
      let future = 0;
      for (let o = firstOutcome[move]; o < firstOutcome[move + 1]; o++) {
        future += probability[o] * evidence[next[o]] * plan[next[o]];
      }
      return discount * future;
    }),
  );
}

/** Do the two sets give every belief the same value, within `gap`? */
function agree(first: readonly Plan[], second: readonly Plan[], gap: number, budget: Budget): boolean {
  return (
    first.every((plan) => !witness(plan, second, gap, budget)) &&
    second.every((plan) => !witness(plan, first, gap, budget))
  );
}

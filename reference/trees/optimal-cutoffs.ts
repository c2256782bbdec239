import type { Budget } from '../budget.js';
import { type Bounds, type Cutoff, type Order, refutes, tighten, UNBOUNDED } from './alpha-beta.js';
import { nodeValues, picksBest } from './minimax.js';
import { LEAF, type Tree } from './tree.js';

/** The search below one node: the children that it visits, last first, and what they cost together. */
interface Plan {
  readonly leaves: number;
  readonly penalty: number;
  readonly last?: { readonly child: number; readonly below: Plan; readonly before: Plan };
}

const NOTHING: Plan = { leaves: 0, penalty: 0 };
const STEPS_PER_PLAN = 2000;

const extend = (before: Plan, child: number, below: Plan, penalty = 0): Plan => ({
  leaves: before.leaves + below.leaves,
  penalty: before.penalty + below.penalty + penalty,
  last: { child, below, before },
});

const better = (a: Plan | undefined, b: Plan): Plan =>
  a && (a.leaves - b.leaves || a.penalty - b.penalty) <= 0 ? a : b;

/**
 * Of all the orders that visit the fewest leaves, one whose cut-offs have the least total `penalty`.
 * Orders that visit the same leaves can still differ in their bounds, so this tries them all: the bounds that a
 * child gets depend only on which children came before it. In the cut-offs offered, `seen` is the child's exact value.
 * The work does not depend on `penalty`. No node may have two parents.
 */
export function optimalOrderByCutoffs(
  tree: Tree,
  pruneOnTie: boolean,
  penalty: (cutoff: Cutoff) => number,
  budget: Budget,
): Order {
  const values = nodeValues(tree);
  const known = new Map<string, Plan>();

  function planFor(node: number, bounds: Bounds): Plan {
    if (tree.nodes[node].mover === LEAF) return { leaves: 1, penalty: 0 };
    const id = `${node} ${bounds.alpha} ${bounds.beta}`;
    if (!known.has(id)) known.set(id, bestPlan(node, bounds));
    return known.get(id)!;
  }

  function bestPlan(node: number, bounds: Bounds): Plan {
    const { mover, children } = tree.nodes[node];
    const spend = (plans: number) => budget.spend(STEPS_PER_PLAN * plans, 'trying every order of moves');
    spend(children.length);
    if (!picksBest(tree, node)) {
      return children.reduce((plan, child) => extend(plan, child, planFor(child, UNBOUNDED)), NOTHING);
    }

    const refuting = children.filter((child) => refutes(mover, values[child], bounds, pruneOnTie));
    if (refuting.length > 0) {
      const cost = (child: number) =>
        children.length > 1 ? penalty({ node, child, seen: values[child], ...bounds }) : 0;
      return refuting.map((child) => extend(NOTHING, child, planFor(child, bounds), cost(child))).reduce(better);
    }

    // Every child is visited. Bit i of a subset says that child i has been.
    spend(children.length * 2 ** (children.length - 1));
    const plans = new Array<Plan>(2 ** children.length);
    const boundsAfter = new Array<Bounds>(plans.length);
    [plans[0], boundsAfter[0]] = [NOTHING, bounds];
    for (let subset = 0; subset < plans.length; subset++) {
      children.forEach((child, i) => {
        const next = subset | (1 << i);
        if (next === subset) return;
        plans[next] = better(plans[next], extend(plans[subset], child, planFor(child, boundsAfter[subset])));
        boundsAfter[next] ??= tighten(mover, values[child], boundsAfter[subset]);
      });
    }
    return plans[plans.length - 1];
  }

  const tried = new Map<number, number[]>();
  function follow(node: number, plan: Plan): void {
    const children: number[] = [];
    for (let step = plan.last; step; step = step.before.last) {
      children.push(step.child);
      follow(step.child, step.below);
    }
    tried.set(node, children.reverse());
  }
  follow(0, planFor(0, UNBOUNDED));
  return (node) => [...new Set([...(tried.get(node) ?? []), ...tree.nodes[node].children])];
}

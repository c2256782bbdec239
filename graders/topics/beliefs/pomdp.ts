/* A model as the belief solvers see it. Follow-through solves it again for each student, so the parts are kept. */
import type { Budget } from '../../../reference/budget.js';
import type { Plan } from '../../../reference/pomdp/plan.js';
import { transitionsOf, type Pomdp, type Transitions } from '../../../reference/pomdp/pomdp.js';
import { PRUNING } from '../../../reference/pomdp/prune.js';
import { bestPlans } from '../../../reference/pomdp/value-iteration.js';
import { moveFor, type MdpModel } from '../../../spec/models/mdp-model.js';

interface Kept {
  readonly pomdp: Pomdp;
  readonly transitions: Transitions[];
  readonly plans: Map<string, { plans: readonly Plan[]; cost: number }>;
}

const keptByModel = new WeakMap<MdpModel, Kept>();

function keptFor(model: MdpModel): Kept {
  let kept = keptByModel.get(model);
  if (!kept) {
    const { mdp, states, actions, sensor } = model;
    const moves = Array.from({ length: actions?.list.length ?? 1 }, (_, action) =>
      Int32Array.from(states.list, (_, s) => moveFor(model, s, action)),
    );
    const tables = moves.map((_, action) => sensor?.tables[action] ?? sensor?.tables[0] ?? []);
    kept = { pomdp: { mdp, moves, sensor: tables }, transitions: [], plans: new Map() };
    keptByModel.set(model, kept);
  }
  return kept;
}

export function pomdpOf(model: MdpModel): Pomdp {
  return keptFor(model).pomdp;
}

export function transitionsUnder(model: MdpModel, action: number): Transitions {
  const { pomdp, transitions } = keptFor(model);
  return (transitions[action] ??= transitionsOf(pomdp, action));
}

/** Kept plans cost what they first did, so that no result depends on what was solved before. */
export function plansOf(model: MdpModel, discount: number, steps: number | undefined, budget: Budget): readonly Plan[] {
  const kept = keptFor(model);
  const horizon = `${discount} ${steps}`;
  const found = kept.plans.get(horizon);
  if (found) {
    budget.spend(found.cost, PRUNING);
    return found.plans;
  }
  const before = budget.spent;
  const plans = bestPlans(kept.pomdp, discount, steps, budget);
  kept.plans.set(horizon, { plans, cost: budget.spent - before });
  return plans;
}

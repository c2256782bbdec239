/** A plan is known by its alpha vector: its value from each state. */
export type Plan = readonly number[];

export function valueAt(plan: Plan, belief: ArrayLike<number>): number {
  let value = 0;
  for (let s = 0; s < plan.length; s++) value += plan[s] * belief[s];
  return value;
}

export function add(first: Plan, second: Plan): Plan {
  return first.map((value, s) => value + second[s]);
}

/** The index of the plan that is worth most at `belief`. */
export function bestAt(plans: readonly Plan[], belief: ArrayLike<number>): number {
  let best = 0;
  let most = -Infinity;
  for (let i = 0; i < plans.length; i++) {
    const value = valueAt(plans[i], belief);
    if (value > most) {
      most = value;
      best = i;
    }
  }
  return best;
}

/** Plans that differ only in two states, x and y, are lines over one probability, and need no linear program. */
import { add, type Plan } from './plan.js';

/** The plans that lead by more than `slack` somewhere. Along the result, x falls and y rises. */
export function upperEnvelope(plans: readonly Plan[], x: number, y: number, slack: number): Plan[] {
  const envelope: Plan[] = [];
  for (const plan of plans.toSorted((a, b) => b[x] - a[x] || b[y] - a[y])) {
    if (envelope.length > 0 && plan[y] - envelope[envelope.length - 1][y] <= slack) continue;
    while (envelope.length > 0 && leadOfLast(envelope, plan, x, y) <= slack) envelope.pop();
    envelope.push(plan);
  }
  return envelope;
}

/** The last plan's lead over its two neighbours is greatest where they cross. */
function leadOfLast(envelope: readonly Plan[], after: Plan, x: number, y: number): number {
  const last = envelope[envelope.length - 1];
  if (envelope.length === 1) return last[x] - after[x];
  const before = envelope[envelope.length - 2];
  const fall = before[x] - after[x];
  const rise = after[y] - before[y];
  return ((last[x] - before[x]) * rise + (last[y] - before[y]) * fall) / (fall + rise);
}

/** The sums of a plan from each two-state envelope that are best together at some belief: a merge by slope. */
export function envelopeSums(first: readonly Plan[], second: readonly Plan[]): Plan[] {
  const nextGain = (plans: readonly Plan[], i: number) =>
    i + 1 < plans.length ? (plans[i + 1][1] - plans[i][1]) / (plans[i][0] - plans[i + 1][0]) : -Infinity;
  const sums = [add(first[0], second[0])];
  for (let i = 0, j = 0; i + 1 < first.length || j + 1 < second.length;) {
    if (j + 1 === second.length || nextGain(first, i) > nextGain(second, j)) i++;
    else j++;
    sums.push(add(first[i], second[j]));
  }
  return sums;
}

/* A student's own table, held against the Bellman equation. */
import { dot, greatest, largestMagnitude } from '../../../common/numbers.js';
import { qValue, sweep } from '../../../reference/mdp/backup.js';
import { playerAt } from '../../../reference/mdp/mdp.js';
import type { Tolerance } from '../../tolerance.js';
import { discountOf } from './model.js';
import { horizonOf } from './options.js';
import { policyAt } from './policy-option.js';
import type { Valued } from './values.js';

/** What each sweep would give, from the student's sweep before. */
export function sweepsFrom(given: Valued, tables: readonly Float64Array[]): (Float64Array | undefined)[] {
  const { model, policy, inPlace } = given;
  return tables.map((_, i) => {
    const before = tables[policy?.horizon ? i + 1 : i - 1];
    return before && sweep(policy?.chainAt(i) ?? model.mdp, discountOf(given), Float64Array.from(before), inPlace);
  });
}

/** The state where a table that should have converged is furthest from its own backup, if that is more than rounding. */
function worstState(
  given: Valued,
  gapAt: (s: number) => number,
  { abs, rel }: Tolerance,
  largest: number,
): number | undefined {
  let [worst, most]: [number | undefined, number] = [undefined, 2 * Math.max(abs, rel * largest)];
  given.model.terminal.forEach((ends, s) => {
    const gap = ends ? 0 : gapAt(s);
    if (gap > most) [worst, most] = [s, gap];
  });
  return worst;
}

export function diagnoseValues(given: Valued, answer: Float64Array, tolerance: Tolerance): string | undefined {
  if (horizonOf(given) !== undefined) return undefined;
  const values = Float64Array.from(answer);
  const after = sweep(given.policy?.chainAt(0) ?? given.model.mdp, discountOf(given), values);
  const s = worstState(given, (state) => Math.abs(after[state] - values[state]), tolerance, largestMagnitude(values));
  return s === undefined
    ? s
    : `Your value at ${given.model.states.list[s]} is not what one backup of your own table gives.`;
}

export function diagnoseQValues(
  given: Valued,
  rows: readonly (number[] | undefined)[],
  tolerance: Tolerance,
): string | undefined {
  if (horizonOf(given) !== undefined) return undefined;
  const { mdp, states } = given.model;
  const policy = given.policy && policyAt(given.policy, 0);
  const values = mdp.terminalValue.map((worth, s) => {
    const row = rows[s];
    if (!row) return worth;
    return policy
      ? dot(row, policy.subarray(mdp.firstMove[s]))
      : playerAt(mdp, s) * greatest(row.map((q) => playerAt(mdp, s) * q));
  });
  const gapAt = (s: number) =>
    largestMagnitude(rows[s]!.map((q, i) => q - qValue(mdp, discountOf(given), values, mdp.firstMove[s] + i)));
  const s = worstState(given, gapAt, tolerance, largestMagnitude(values));
  return s === undefined ? s : `Your Q-values at ${states.list[s]} are not what one backup of your own table gives.`;
}

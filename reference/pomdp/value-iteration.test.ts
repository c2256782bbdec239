import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { listOf } from '../arbitraries.testing.js';
import { Budget } from '../budget.js';
import { ample } from '../budget.testing.js';
import { sweep } from '../mdp/backup.js';
import { valueAt, type Plan } from './plan.js';
import { anyDistribution, anyTables, pomdpOf, type Tables } from './pomdp.testing.js';
import { keepDistinct, prune } from './prune.js';
import { bestPlans, distinctPlans, lookAhead } from './value-iteration.js';

const table = (text: string) => text.split(';').map((row) => row.trim().split(' ').map(Number));
const beliefValue = (plans: readonly Plan[], belief: number[]) =>
  Math.max(...plans.map((plan) => valueAt(plan, belief)));
const even = table('.5 .5; .5 .5');
const stay = table('1 0; 0 1');
const tiger = pomdpOf({
  transitions: [stay, even, even],
  sensor: [table('.85 .15; .15 .85'), even, even],
  rewards: table('-1 -1; -100 10; 10 -100'),
});

/** Expectimax over actions and observations, with no plans. The weights need not sum to 1. */
function search(tables: Tables, discount: number, weights: number[], steps: number): number[] {
  if (steps === 0) return [0];
  return tables.transitions.map((rows, a) => {
    const moved = weights.map((_, next) => weights.reduce((sum, weight, s) => sum + weight * rows[s][next], 0));
    let value = weights.reduce((sum, weight, s) => sum + weight * tables.rewards[a][s], 0);
    for (const o of tables.sensor[a][0].keys()) {
      const seen = moved.map((weight, s) => weight * tables.sensor[a][s][o]);
      value += discount * Math.max(...search(tables, discount, seen, steps - 1));
    }
    return value;
  });
}

it.each([2, 3, 4])('gives each belief over %i states the value that a full search does', async (states) => {
  const anyCase = fc.tuple(anyTables(states, 2, 3), anyDistribution(states), fc.constantFrom(0.5, 1));
  await fc.assert(
    fc.property(anyCase, fc.integer({ min: 1, max: 4 }), ([tables, belief, discount], steps) => {
      const pomdp = pomdpOf(tables);
      const searched = search(tables, discount, belief, steps);
      const plans = distinctPlans(bestPlans(pomdp, discount, steps, ample()), ample());
      expect(beliefValue(plans, belief)).toBeCloseTo(Math.max(...searched), 8);
      const later = bestPlans(pomdp, discount, steps - 1, ample());
      expect(lookAhead(pomdp, discount, later, Float64Array.from(belief)).worth).toEqual(
        searched.map((value) => expect.closeTo(value, 8)),
      );
    }),
    { numRuns: 60 },
  );
});

it.each([2, 3, 5])(
  'prunes vectors over %i states to the same few in any order, and changes no value',
  async (states) => {
    const anyPlans = fc.array(listOf(fc.integer({ min: -4, max: 4 }), states), { minLength: 1, maxLength: 25 });
    await fc.assert(
      fc.property(anyPlans, anyDistribution(states), (plans, belief) => {
        const pruned = prune(plans, 1e-11, ample());
        expect(beliefValue(pruned, belief)).toBeCloseTo(beliefValue(plans, belief), 10);
        expect(keepDistinct(pruned, 1e-9, ample()).sort()).toEqual(keepDistinct(plans, 1e-9, ample()).sort());
      }),
    );
  },
);

it('keeps one of two plans that differ by less than the margin', () => {
  expect(distinctPlans(table('1 0; 1.0000000001 -0.0000000001; 0 1'), ample())).toHaveLength(2);
});

it("gives the MDP's values under a perfect sensor, terminals included", async () => {
  const perfect = table('1 0 0; 0 1 0; 0 0 1');
  await fc.assert(
    fc.property(anyTables(3), fc.option(fc.nat(6), { nil: undefined }), (tables, steps) => {
      const pomdp = pomdpOf({ ...tables, sensor: [perfect, perfect], terminals: { 2: 7 } });
      let values: Float64Array = new Float64Array(3);
      for (let k = 0; k < (steps ?? 60); k++) values = sweep(pomdp.mdp, 0.5, values);
      const plans = bestPlans(pomdp, 0.5, steps, ample());
      perfect.forEach((certain, s) => expect(beliefValue(plans, certain)).toBeCloseTo(values[s], 8));
    }),
    { numRuns: 40 },
  );
});

it.each([
  [10, 27, 6.693368432],
  [20, 65, 11.879568729],
  [undefined, 9, 19.371368374],
])('matches the published tiger at horizon %s', (steps, count, value) => {
  const plans = distinctPlans(bestPlans(tiger, 0.95, steps, ample()), ample());
  expect(plans).toHaveLength(count);
  expect(beliefValue(plans, [0.5, 0.5])).toBeCloseTo(value, 7);
});

it('refuses a horizon that it cannot afford', () => {
  expect(() => bestPlans(tiger, 1, 1000, new Budget(1e6))).toThrow(/too large to solve.* \d+ plans after \d+ steps/);
});

it('converges at discount 1 only where the limit is the value of endless play', () => {
  const ends = table('0 0 1; 0 0 1; 0 0 1');
  const blind = table('1 0; 1 0; 1 0');
  const oneDoor = (listening: number) =>
    pomdpOf({
      transitions: [table('1 0 0; 0 1 0; 0 0 1'), ends, ends],
      sensor: [table('1 0; 0 1; 1 0'), blind, blind],
      rewards: table(`${listening} ${listening} 0; -100 10 0; 10 -100 0`),
      terminals: { 2: 0 },
    });
  expect(beliefValue(bestPlans(oneDoor(-1), 1, undefined, ample()), [0.5, 0.5, 0])).toBeCloseTo(9, 9);
  expect(() => bestPlans(oneDoor(0), 1, undefined, ample())).toThrow(/discount 1/);
  expect(() => bestPlans(tiger, 1, undefined, ample())).toThrow(/discount 1/);
});

it('refuses a state that lacks an action', () => {
  const lacking = { ...tiger, moves: tiger.moves.with(1, Int32Array.of(1, -1)) };
  expect(() => bestPlans(lacking, 1, 2, ample())).toThrow(expect.objectContaining({ state: 1 }));
});

it('finds a tie between sums that cancel, and none beside a vast penalty', () => {
  const best = (rewards: string) => {
    const pomdp = pomdpOf({ transitions: [stay, stay, stay], sensor: [even, even, even], rewards: table(rewards) });
    return lookAhead(pomdp, 1, [[0, 0]], Float64Array.of(0.7, 0.3)).best;
  };
  expect(best('0.3 -0.7; -0.9 2.1; 0 0')).toEqual([0, 1, 2]);
  expect(best('1 1; 1.01 1.01; -1e9 -1e9')).toEqual([1]);
});

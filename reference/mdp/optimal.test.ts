import * as fc from 'fast-check';
import { describe, expect, it, test } from 'vitest';
import { Random } from '../../spec/random.js';
import { Budget, Unsolvable } from '../budget.js';
import { ample } from '../budget.testing.js';
import { largestMagnitude } from '../../common/numbers.js';
import { bellmanError, contraction, distance, sweep } from './backup.js';
import { buildMdp, withRewards } from './builder.js';
import { evaluate } from './evaluate.js';
import { bestMoves, dawdlingStates, greedyStrategy } from './greedy.js';
import { isTerminal, movesWhere, type Mdp } from './mdp.js';
import { allStrategies, anyDiscount, anyMdp, FOUR_BY_THREE, gridOf, terminal, to } from './mdp.testing.js';
import { optimalStrategy, optimalValues } from './optimal.js';
import { chainOf, policyOf, type Strategy } from './policy.js';
import { solveDiscounted } from './strategy-iteration.js';
import { errorBound, iterateValues } from './value-iteration.js';
import { iterateMixed } from './well-mixed.js';

const solve = (mdp: Mdp, discount: number) => optimalValues(mdp, discount, ample());
const valuesOf = (mdp: Mdp, discount: number, strategy: Strategy) =>
  evaluate(chainOf(mdp, policyOf(mdp, strategy)), discount, ample()).values;

function orNone<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unsolvable) return undefined;
    throw error;
  }
}

describe('published numbers', () => {
  it('gives the utilities of the 4x3 world', () => {
    const values = [...solve(gridOf(FOUR_BY_THREE, -0.04), 1)].map((value) => Number(value.toFixed(3)));
    expect(values).toEqual([0.812, 0.868, 0.918, 1, 0.762, 0.66, -1, 0.705, 0.655, 0.611, 0.388]);
  });
});

describe('with a discount', () => {
  const game = anyMdp({ opponent: true });

  it('contracts by the discount', async () => {
    const table = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 6, maxLength: 6 });
    await fc.assert(
      fc.property(game, anyDiscount, table, table, (mdp, discount, first, second) => {
        const [u, v] = [first, second].map((values) => Float64Array.from(values.slice(0, mdp.stateCount)));
        fc.pre(distance(u, v) > 0);
        expect(contraction(mdp, discount, u, v)).toBeLessThanOrEqual(discount + 1e-12);
      }),
    );
  });

  it('finds the fixed point, and each sweep keeps within its error bound', async () => {
    await fc.assert(
      fc.property(game, anyDiscount, fc.nat(20), fc.boolean(), (mdp, discount, steps, inPlace) => {
        const optimal = solve(mdp, discount);
        expect(bellmanError(mdp, discount, optimal, 'max')).toBeLessThan(1e-14 * largestMagnitude(optimal));
        let values: Float64Array = new Float64Array(mdp.stateCount);
        for (let k = 0; k < steps; k++) values = sweep(mdp, discount, values, inPlace);
        const after = sweep(mdp, discount, values, inPlace);
        expect(distance(after, optimal)).toBeLessThan((distance(after, values) * discount) / (1 - discount) + 1e-9);
      }),
    );
  });

  it('gets the same values by value iteration and by policy iteration', async () => {
    await fc.assert(
      fc.property(game, fc.constantFrom(0, 0.3, 0.6), (mdp, discount) => {
        const { values, converged } = iterateValues(mdp, discount, 1000, ample());
        expect(converged).toBe(true);
        expect(distance(values, solve(mdp, discount))).toBeLessThan(errorBound(values));
      }),
    );
  });

  it('needs no equations at a discount near 1, where every step costs', () => {
    const mdp = gridOf(['+' + '.'.repeat(59), ...Array(59).fill('.'.repeat(60))], -0.04);
    const { values, converged } = iterateValues(mdp, 0.999999, 300, ample());
    const exact = solveDiscounted(mdp, 0.999999, greedyStrategy(mdp, 0.999999, values), ample()).values;
    expect(converged).toBe(true);
    expect(distance(values, exact)).toBeLessThan(errorBound(values));
  });

  it.each([0.99, 0.9999, 1])('solves a large maze at discount %d', (discount) => {
    const rows = Array.from({ length: 24 }, (_, y) => (y % 4 === 2 ? '..####-' : '.......').repeat(4) + '.#.');
    const mdp = gridOf(['+' + '.'.repeat(30), ...rows], -0.04);
    const values = solve(mdp, discount);
    const first = greedyStrategy(mdp, 1, mdp.terminalValue);
    const exact = solveDiscounted(mdp, Math.min(discount, 1 - 1e-15), first, ample()).values;
    expect(distance(values, exact)).toBeLessThan(1e-10);
  });

  it.each([0.999, 1 - 1e-9, 1 - 1e-13])('loses no digits at discount %d', (discount) => {
    const mdp = buildMdp([{ moves: [to(1, 1), to(1, 1.1)] }, { moves: [to(0, 1.1)] }]);
    expect(solve(mdp, discount)[0] * (1 - discount)).toBeCloseTo(1.1, 13);
  });

  it('keeps its best moves when rewards are scaled or shaped by a potential', async () => {
    await fc.assert(
      fc.property(game, anyDiscount, fc.constantFrom(1e-30, 7, 1e30), (mdp, discount, factor) => {
        const potential = (s: number) => s % 3;
        const shaped = withRewards(
          mdp,
          (s, next, reward) => factor * (reward + discount * potential(next) - potential(s)),
          mdp.terminalValue.map((value, s) => (isTerminal(mdp, s) ? factor * (value - potential(s)) : 0)),
        );
        const best = (model: Mdp) => bestMoves(model, discount, solve(model, discount));
        expect(best(shaped)).toEqual(best(mdp));
      }),
    );
  });

  it('tells small gains apart beside a huge penalty', () => {
    const mdp = buildMdp([{ moves: [to(1, 1), to(1, 1.01), to(2)] }, terminal(), terminal(-1e9)]);
    expect([...bestMoves(mdp, 0.9, solve(mdp, 0.9))]).toEqual([0, 1, 0]);
  });

  it('finds the ties of a large symmetric grid, where values are tiny', () => {
    const mdp = gridOf(['+' + '.'.repeat(29), ...Array<string>(29).fill('.'.repeat(30))], 0, 0.4);
    const best = bestMoves(mdp, 0.9, solve(mdp, 0.9));
    for (let i = 1; i < 30; i++) expect([...best.subarray(mdp.firstMove[31 * i]).slice(0, 4)]).toEqual([1, 0, 1, 0]);
  });

  it('solves a large tangled model, whose equations would fill in', () => {
    const states = Array.from({ length: 1500 }, (_, s) => ({
      moves: [[7, 31, 211].map((stride) => ({ next: (s * stride + 1) % 1499, probability: 1, reward: s % 5 }))],
    }));
    const mdp = buildMdp(states);
    expect(bellmanError(mdp, 0.98, optimalValues(mdp, 0.98, new Budget(5e7)), 'max')).toBeLessThan(1e-10);
  });

  it('refuses work past its budget, and numbers past a float', () => {
    expect(() => optimalValues(gridOf(FOUR_BY_THREE, -1), 0.9, new Budget(1000))).toThrow(/too large to solve/);
    expect(() => solve(buildMdp([{ moves: [to(0, 1e308)] }]), 0.9)).toThrow(/too large to compute/);
  });
});

describe('at discount 1', () => {
  const models = fc.oneof(
    ...[[0], [0, 0, -1], [-2, -1, 0, 0, 1]].flatMap((rewards) => [
      anyMdp({ rewards }),
      anyMdp({ rewards, opponent: true }),
    ]),
  );

  it('gives the limit of the discounted values, and a strategy that collects it', async () => {
    await fc.assert(
      fc.property(models, (mdp) => {
        const values = orNone(() => solve(mdp, 1));
        const limit = solve(mdp, 1 - 1e-9);
        if (largestMagnitude(limit) > 1e5) expect(values).toBeUndefined();
        // Only rewards of both signs can cancel round a loop.
        else if (!mdp.reward.some((reward) => reward > 0)) expect(values).toBeDefined();
        if (!values) return;
        expect(distance(values, limit)).toBeLessThan(1e-4);
        expect(distance(values, valuesOf(mdp, 1, optimalStrategy(mdp, 1, values, ample())))).toBeLessThan(1e-12);
      }),
      { numRuns: 600 },
    );
  });

  it('finds dawdling in exactly the greedy strategies that miss the optimal values', async () => {
    await fc.assert(
      fc.property(anyMdp({ rewards: [0, 0, 0, 0, -1, 1] }), (mdp) => {
        const optimal = orNone(() => solve(mdp, 1));
        if (!optimal) return;
        const best = bestMoves(mdp, 1, optimal);
        for (const strategy of allStrategies(mdp).filter((moves) => moves.every((move) => best[move] !== 0))) {
          const chosen = movesWhere(mdp, (move, s) => move === strategy[s]);
          const values = orNone(() => valuesOf(mdp, 1, strategy));
          const misses = !values || distance(values, optimal) > 1e-9;
          expect(dawdlingStates(mdp, 1, optimal, best, chosen, ample()).length > 0).toBe(misses);
        }
      }),
      { numRuns: 300 },
    );
  });

  it('values a free loop at 0', () => {
    expect([...solve(buildMdp([{ moves: [to(1), to(0)] }, terminal(-1)]), 1)]).toEqual([0, -1]);
  });

  it('blames the player who could have ended a loop with a win', () => {
    const mdp = buildMdp([{ moves: [to(1), to(2)] }, { moves: [to(0), to(2)], minimizer: true }, terminal(1)]);
    const optimal = solve(mdp, 1);
    expect([...optimal]).toEqual([1, 1, 1]);
    const best = bestMoves(mdp, 1, optimal);
    expect(dawdlingStates(mdp, 1, optimal, best, Uint8Array.of(1, 0, 0, 1), ample())).toEqual([0]);
    expect(dawdlingStates(mdp, 1, optimal, best, Uint8Array.of(0, 1, 1, 0), ample())).toEqual([]);
  });

  it.each([
    ['a loop that gains', [terminal(), { moves: [to(0), to(1, 1e-9)] }]],
    ['a forced loop that loses', [terminal(), { moves: [to(1, -1)] }]],
    ['a loop that swings above every exit', [terminal(), { moves: [to(0, -5), to(2, 1)] }, { moves: [to(1, -1)] }]],
  ])('refuses %s, and names a state on it', (_, states) => {
    expect(() => solve(buildMdp(states), 1)).toThrow(expect.objectContaining({ state: 1 }));
  });
});

test.each([false, true])('a well-mixed model gets the values of policy iteration, with a terminal: %s', (ends) => {
  const random = new Random(String(ends));
  const count = 420;
  const move = () =>
    Array.from({ length: 40 }, () => ({
      next: random.integer(0, count - 1),
      probability: random.share(),
      reward: random.integer(-9, 9),
    }));
  const mdp = buildMdp(
    Array.from({ length: count }, (_, s) =>
      ends && s % 9 === 0 ? { moves: [], terminalValue: s } : { moves: [move(), move(), move()] },
    ),
  );
  const { values, converged } = iterateMixed(mdp, 0.95, ample());
  const exact = solveDiscounted(mdp, 0.95, greedyStrategy(mdp, 0.95, mdp.terminalValue), ample()).values;
  expect(converged).toBe(true);
  expect(distance(values, exact)).toBeLessThan(2e-9);
});

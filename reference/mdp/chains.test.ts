import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ample } from '../budget.testing.js';
import { sum } from '../../common/numbers.js';
import { bellmanError, distance } from './backup.js';
import { buildMdp } from './builder.js';
import { evaluate } from './evaluate.js';
import { longRunShare } from './long-run.js';
import { movesOf, type Mdp } from './mdp.js';
import { anyDiscount, anyMdp, certainOf, FOUR_BY_THREE, gridOf, terminal, to } from './mdp.testing.js';
import { stepOccupancy } from './occupancy.js';
import { chainOf, uniformPolicy } from './policy.js';
import { isProper } from './reach.js';
import { endlessReturn, returnOver } from './returns.js';

const walkOn = (mdp: Mdp) => chainOf(mdp, uniformPolicy(mdp));
const anyChain = anyMdp().map(walkOn);
const step = (chain: Mdp, occupancy: Float64Array) => stepOccupancy(chain, uniformPolicy(chain), occupancy);

/** Every path of so many steps, as its chance and its return. */
function paths(chain: Mdp, discount: number, state: number, steps: number): [number, number][] {
  if (steps === 0) return [[1, 0]];
  const move = chain.firstMove[state];
  if (move === chain.firstMove[state + 1]) return [[1, chain.terminalValue[state]]];
  const first = chain.firstOutcome[move];
  return [...chain.next.subarray(first, chain.firstOutcome[move + 1])].flatMap((next, i) =>
    paths(chain, discount, next, steps - 1).map(([chance, rest]): [number, number] => [
      chance * chain.probability[first + i],
      chain.reward[first + i] + discount * rest,
    ]),
  );
}

describe('the long run', () => {
  it('is the limit of a lazy walk, and sums to 1', async () => {
    await fc.assert(
      fc.property(anyChain, (chain) => {
        let occupancy = certainOf(chain, 0);
        const share = longRunShare(chain, occupancy, ample());
        for (let change = 1; change > 1e-11;) {
          const before = occupancy;
          occupancy = step(chain, before).map((mass, s) => (mass + before[s]) / 2);
          change = distance(occupancy, before);
        }
        expect(sum(occupancy)).toBeCloseTo(1, 10);
        expect(sum(share)).toBeCloseTo(1, 13);
        expect(distance(share, occupancy)).toBeLessThan(1e-6);
      }),
    );
  });

  it('splits time round a cycle', () => {
    const chain = buildMdp([{ moves: [to(1)] }, { moves: [to(2)] }, { moves: [to(1)] }]);
    expect([...longRunShare(chain, certainOf(chain, 0), ample())]).toEqual([0, 0.5, 0.5]);
  });

  it('handles a queue whose far end is rarer than any float', () => {
    const states = Array.from({ length: 1000 }, (_, s) => ({
      moves: [
        [
          { next: Math.min(s + 1, 999), probability: 0.9, reward: 0 },
          { next: Math.max(s - 1, 0), probability: 0.1, reward: 0 },
        ],
      ],
    }));
    const chain = buildMdp(states);
    expect(longRunShare(chain, certainOf(chain, 0), ample())[999]).toBeCloseTo(8 / 9, 12);
  });
});

describe('the return', () => {
  it('has the mean and the variance of all paths', async () => {
    await fc.assert(
      fc.property(anyChain, anyDiscount, fc.nat(4), (chain, discount, steps) => {
        const all = paths(chain, discount, 0, steps);
        const { mean, variance } = returnOver(steps, () => chain, discount, certainOf(chain, 0), ample());
        expect(mean).toBeCloseTo(sum(all.map(([chance, total]) => chance * total)), 10);
        expect(variance()).toBeCloseTo(sum(all.map(([chance, total]) => chance * (total - mean) ** 2)), 10);
      }),
    );
  });

  it('varies with the first state too', () => {
    const chain = buildMdp([{ moves: [to(2, 1)] }, { moves: [to(2, 5)] }, terminal()]);
    const { mean, variance } = endlessReturn(chain, 1, Float64Array.of(0.5, 0.5, 0), ample());
    expect([mean, variance()]).toEqual([3, 4]);
  });

  it('is the same backwards by values as forwards by occupancies, which each sum to 1', async () => {
    await fc.assert(
      fc.property(anyMdp(), anyDiscount, fc.nat(6), (mdp, discount, steps) => {
        const policy = uniformPolicy(mdp);
        const start = certainOf(mdp, 0);
        const pays = (s: number) => sum(movesOf(mdp, s).map((move) => policy[move] * mdp.expectedReward[move]));
        let forwards = 0;
        let [before, now]: Float64Array[] = [start.map(() => 0), start];
        for (let t = 0; t < steps; t++) {
          // A terminal keeps its mass, and pays only for what has just arrived.
          const paid = now.map((mass, s) => mass * pays(s) + (mass - before[s]) * mdp.terminalValue[s]);
          forwards += discount ** t * sum(paid);
          [before, now] = [now, stepOccupancy(mdp, policy, now)];
          expect(sum(now)).toBeCloseTo(1, 12);
        }
        expect(returnOver(steps, () => walkOn(mdp), discount, start, ample()).mean).toBeCloseTo(forwards, 10);
      }),
    );
  });

  it('with no horizon is the limit of long ones', async () => {
    await fc.assert(
      fc.property(anyChain, (chain) => {
        const start = new Float64Array(chain.stateCount).fill(1 / chain.stateCount);
        const endless = endlessReturn(chain, 0.5, start, ample());
        const long = returnOver(45, () => chain, 0.5, start, ample());
        expect(endless.mean).toBeCloseTo(long.mean, 10);
        expect(endless.variance()).toBeCloseTo(long.variance(), 10);
      }),
    );
  });

  it('is what sampled episodes average, within four standard errors', async () => {
    const chain = walkOn(gridOf(FOUR_BY_THREE, -0.04));
    const draws = (await fc.sample(fc.noBias(fc.nat(2 ** 30 - 1)), { numRuns: 40_000 })).map((draw) => draw / 2 ** 30);
    const totals: number[] = [];
    for (let total = 0, state = 7; draws.length > 0;) {
      let o = chain.firstOutcome[chain.firstMove[state]];
      for (let left = draws.pop()!; (left -= chain.probability[o]) > 0;) o++;
      state = chain.next[o];
      total += chain.reward[o] + chain.terminalValue[state];
      if (chain.terminalValue[state] === 0) continue;
      totals.push(total);
      [total, state] = [0, 7];
    }
    const { mean, variance } = endlessReturn(chain, 1, certainOf(chain, 7), ample());
    expect(Math.abs(sum(totals) / totals.length - mean)).toBeLessThan(4 * Math.sqrt(variance() / totals.length));
  });

  it('ignores an endless loop that the start cannot reach', () => {
    const chain = buildMdp([{ moves: [to(2, 3)] }, { moves: [to(1, -1)] }, terminal()]);
    expect(isProper(chain)).toBe(false);
    expect(endlessReturn(chain, 1, certainOf(chain, 0), ample()).mean).toBe(3);
  });
});

it('solves the equations of a large random walk', () => {
  const chain = walkOn(gridOf(['+' + '.'.repeat(39), ...Array<string>(39).fill('...#'.repeat(10))], -1));
  expect(isProper(chain)).toBe(true);
  const { values } = evaluate(chain, 1, ample());
  expect(bellmanError(chain, 1, values, 'max')).toBeLessThan(1e-9);
});

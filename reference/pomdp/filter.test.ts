import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { listOf } from '../arbitraries.testing.js';
import { ample } from '../budget.testing.js';
import { buildMdp } from '../mdp/builder.js';
import { filter, ImpossibleStep, smooth, type Step } from './filter.js';
import { likeliestPaths, nearestPath } from './likeliest-path.js';
import { standStill, transitionsOf } from './pomdp.js';
import { anyDistribution, anyTables, pomdpOf, type Tables } from './pomdp.testing.js';

type Taken = [action: number, observation: number | null];

const STATES = [0, 1, 2];
const bit = fc.integer({ min: 0, max: 1 });
const anyCase = fc.record({
  tables: anyTables(3),
  prior: anyDistribution(3).map((prior) => Float64Array.from(prior)),
  taken: fc.array(fc.tuple(bit, fc.option(bit)), { minLength: 1, maxLength: 4 }),
});

function historyOf(tables: Tables, taken: Taken[]): Step[] {
  const pomdp = pomdpOf(tables);
  return taken.map(([a, o]) => ({
    transitions: transitionsOf(pomdp, a),
    evidence: o === null ? undefined : pomdp.sensor[a][o],
  }));
}

/** Every path, with its joint probability with the observations. */
function allPaths({ transitions, sensor }: Tables, prior: Float64Array, taken: Taken[]) {
  let paths = [{ states: [] as number[], weight: 1 }];
  for (const [a, o] of taken) {
    paths = paths.flatMap(({ states, weight }) =>
      STATES.map((s) => {
        const reach = states.length
          ? transitions[a][states.at(-1)!][s]
          : prior.reduce((sum, p, from) => sum + p * transitions[a][from][s], 0);
        return { states: [...states, s], weight: weight * reach * (o === null ? 1 : sensor[a][s][o]) };
      }),
    );
  }
  return paths;
}

const massOf = (paths: { weight: number }[]) => paths.reduce((sum, { weight }) => sum + weight, 0);
const closeTo = (values: ArrayLike<number>) => Array.from(values, (value) => expect.closeTo(value, 10));

it('agrees with summing over all paths, and refuses exactly the impossible histories', async () => {
  await fc.assert(
    fc.property(anyCase, ({ tables, prior, taken }) => {
      const history = historyOf(tables, taken);
      const paths = allPaths(tables, prior, taken);
      const total = massOf(paths);
      if (total === 0) {
        expect(() => filter(prior, history, ample())).toThrow(ImpossibleStep);
        expect(() => likeliestPaths(prior, history, ample())).toThrow(ImpossibleStep);
        return;
      }
      const filtered = filter(prior, history, ample());
      const smoothed = smooth(prior, history, ample());
      expect(Math.exp(filtered.at(-1)!.logLikelihood)).toBeCloseTo(total, 12);
      smoothed.forEach((belief, t) => {
        const marginal = STATES.map((s) => massOf(paths.filter(({ states }) => states[t] === s)) / total);
        expect([...belief]).toEqual(closeTo(marginal));
      });
      expect([...filtered.at(-1)!.belief]).toEqual(closeTo(smoothed.at(-1)!));
      for (const { belief } of filtered) {
        expect(Math.min(...belief)).toBeGreaterThanOrEqual(0);
        expect(belief.reduce((sum, p) => sum + p)).toBeCloseTo(1, 12);
      }
    }),
  );
});

it('finds the likeliest path that is nearest to a guess', async () => {
  await fc.assert(
    fc.property(anyCase, listOf(fc.constantFrom(...STATES), 4), ({ tables, prior, taken }, guess) => {
      const paths = allPaths(tables, prior, taken);
      const most = Math.max(...paths.map(({ weight }) => weight));
      fc.pre(most > 0);
      const tied = paths.filter(({ weight }) => weight > most * (1 - 1e-9)).map(({ states }) => states);
      const likeliest = likeliestPaths(prior, historyOf(tables, taken), ample());
      const agreement = (path: number[]) => path.filter((s, t) => s === guess[t]).length;
      expect(tied).toContainEqual(nearestPath(likeliest, guess));
      expect(agreement(nearestPath(likeliest, guess))).toBe(Math.max(...tied.map(agreement)));
      for (const path of tied) expect(nearestPath(likeliest, path)).toEqual(path);
    }),
  );
});

it('recovers over 10,000 steps from odds that no double can hold', () => {
  const even = Float64Array.of(0.5, 0.5);
  const seen = (first: number) => ({ transitions: standStill(2), evidence: Float64Array.of(first, 1 - first) });
  const history = Array.from({ length: 10_000 }, (_, t) => seen(t < 4999 ? 0.9 : 0.1));
  const { belief, logLikelihood } = filter(even, history, ample()).at(-1)!;
  expect(belief[0]).toBeCloseTo(1 / 82, 8);
  expect(logLikelihood).toBeCloseTo(4999 * Math.log(0.09) + Math.log(0.41), 6);
  expect(smooth(even, history, ample())[0][0]).toBeCloseTo(1 / 82, 8);
  expect(new Set(nearestPath(likeliestPaths(even, history, ample())))).toEqual(new Set([1]));
});

const outcome = (next: number, probability: number) => ({ next, probability });
const mdp = buildMdp([
  { moves: [[outcome(0, 0.3), outcome(1, 0.4), outcome(0, 0.3)], [outcome(2, 1)]] },
  { moves: [[outcome(2, 1)]] },
  { moves: [] },
]);
const uneven = { mdp, moves: [Int32Array.of(0, 2, -1), Int32Array.of(1, -1, -1)], sensor: [] };
const [drift, leave] = [0, 1].map((action) => ({ transitions: transitionsOf(uneven, action) }));
const first = Float64Array.of(1, 0, 0);

it('adds up two outcomes that reach one state, and keeps the mass of a terminal', () => {
  expect(nearestPath(likeliestPaths(first, [drift, drift], ample()))).toEqual([1, 2]);
  expect(nearestPath(likeliestPaths(first, [{ transitions: standStill(3) }, drift], ample()))).toEqual([0, 0]);
  expect([...filter(first, [leave, drift, leave], ample())[2].belief]).toEqual([0, 0, 1]);
});

it('names the step that cannot happen', () => {
  const unseen = { ...drift, evidence: Float64Array.of(1, 1, 0) };
  expect(() => filter(first, [leave, unseen], ample())).toThrow(/step 2 .* probability 0/);
  expect(() => filter(first, [drift, leave], ample())).toThrow(expect.objectContaining({ step: 1, state: 1 }));
});

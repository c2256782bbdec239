import * as fc from 'fast-check';
import { listOf } from '../arbitraries.testing.js';
import { buildMdp } from '../mdp/builder.js';
import type { Pomdp } from './pomdp.js';

/** Dense tables by action, then state. A state listed in `terminals` has the value that goes with it. */
export interface Tables {
  transitions: number[][][];
  sensor: number[][][];
  rewards: number[][];
  terminals?: Record<number, number>;
}

export function pomdpOf({ transitions, sensor, rewards, terminals = {} }: Tables): Pomdp {
  const states = [...transitions[0].keys()];
  const movesAt = (s: number) =>
    transitions.map((rows, a) => rows[s].map((probability, next) => ({ next, probability, reward: rewards[a][s] })));
  const mdp = buildMdp(states.map((s) => ({ moves: s in terminals ? [] : movesAt(s), terminalValue: terminals[s] })));
  return {
    mdp,
    moves: transitions.map((_, a) => Int32Array.from(states, (s) => (s in terminals ? -1 : mdp.firstMove[s] + a))),
    sensor: sensor.map((rows) => rows[0].map((_, o) => Float64Array.from(rows, (row) => row[o]))),
  };
}

/** Small weights, so that zeros and ties are common. */
export const anyDistribution = (size: number) =>
  listOf(fc.integer({ min: 0, max: 3 }), size)
    .filter((weights) => weights.some(Boolean))
    .map((weights) => weights.map((weight) => weight / weights.reduce((sum, other) => sum + other)));

export const anyTables = (states: number, actions = 2, observations = 2): fc.Arbitrary<Tables> =>
  fc.record({
    transitions: listOf(listOf(anyDistribution(states), states), actions),
    sensor: listOf(listOf(anyDistribution(observations), states), actions),
    rewards: listOf(listOf(fc.integer({ min: -5, max: 5 }), states), actions),
  });

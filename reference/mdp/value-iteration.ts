import type { Budget } from '../budget.js';
import { largestMagnitude } from '../../common/numbers.js';
import { backup } from './backup.js';
import { isTerminal, statesWhere, sweepCost, type Mdp } from './mdp.js';
import { stepsTo, UNREACHED } from './reach.js';

/** Up to this many states, values always come from linear equations, and are right but for rounding. */
export const SMALL_MODEL = 400;
/** A window pays where value flows one way, out from a goal. After this much work, plain sweeps take over. */
const WINDOWED_SWEEPS = 150;

/** As a share of the largest value. Further sweeps would not bring a change below this. */
const ROUNDING = 16 * Number.EPSILON;

/** Iteration is done when its error is proved below this. The cap keeps one huge reward from blurring the rest. */
export function errorBound(values: Float64Array): number {
  return Math.min(1e-11 * largestMagnitude(values), 1e-9);
}

export interface Estimate {
  readonly values: Float64Array;
  /** Whether the values are within `errorBound`. */
  readonly converged: boolean;
}

/**
 * Value iteration in place, for large models and a discount below 1.
 * If a whole sweep changes no value by more than δ, then none is further from V* than δ for each step of the horizon.
 */
export function iterateValues(mdp: Mdp, discount: number, mostSweeps: number, budget: Budget): Estimate {
  const values = pessimisticValues(mdp, discount);
  const layers = layersAround(mdp, bestPlaced(mdp, discount, values));
  const costPerState = sweepCost(mdp) / mdp.stateCount;
  let sweeps = 0;
  const sweepLayer = (layer: Int32Array) => {
    sweeps += layer.length / mdp.stateCount;
    budget.spend(costPerState * layer.length, 'value iteration');
    return sweepStates(mdp, discount, values, layer);
  };
  const horizon = horizonOf(mdp, discount);
  const allowedChange = () => errorBound(values) / horizon(values);
  while (sweeps < mostSweeps) {
    // A window of layers moves outwards and leaves a layer once it has settled, so the rest build on final values.
    const settled = Math.max(allowedChange() / 8, 4 * Number.EPSILON * largestMagnitude(values));
    for (let near = 0, far = 1; near < layers.length && sweeps < WINDOWED_SWEEPS; far++) {
      for (let i = near; i < Math.min(far, layers.length); i++) {
        if (sweepLayer(layers[i]) <= settled && i === near) near++;
      }
    }
    const change = layers.reduce((most, layer) => Math.max(most, sweepLayer(layer)), 0);
    if (change <= allowedChange()) return { values, converged: true };
    if (change <= ROUNDING * largestMagnitude(values)) break;
  }
  return { values, converged: false };
}

/**
 * Bounds the discounted number of steps in play that is worth about these values.
 * Where every step costs something, play cannot last longer than its value pays for.
 */
function horizonOf({ expectedReward, terminalValue }: Mdp, discount: number): (values: Float64Array) => number {
  const leastCost = -expectedReward.reduce((a, b) => Math.max(a, b), -Infinity);
  const bestEnd = terminalValue.reduce((a, b) => Math.max(a, b), 0);
  return (values) =>
    Math.min(1 / (1 - discount), leastCost > 0 ? 1 + (bestEnd + largestMagnitude(values)) / leastCost : Infinity);
}

/** Backs the states up in place, and returns the largest change. */
function sweepStates(mdp: Mdp, discount: number, values: Float64Array, states: Int32Array): number {
  let largest = 0;
  for (let i = 0; i < states.length; i++) {
    const value = backup(mdp, discount, values, states[i]);
    const change = Math.abs(value - values[states[i]]);
    if (change > largest) largest = change;
    values[states[i]] = value;
  }
  return largest;
}

/** The poorest state's reward, for ever. From below, the best move leans on the states that are already swept. */
function pessimisticValues(mdp: Mdp, discount: number): Float64Array {
  const values = mdp.terminalValue.slice();
  let poorest = Infinity;
  for (let s = 0; s < mdp.stateCount; s++) {
    if (!isTerminal(mdp, s)) poorest = Math.min(poorest, backup(mdp, 0, values, s));
  }
  for (let s = 0; s < mdp.stateCount; s++) if (!isTerminal(mdp, s)) values[s] = poorest / (1 - discount);
  return values;
}

/** The states that gain most from one backup. Value spreads from them. */
function bestPlaced(mdp: Mdp, discount: number, values: Float64Array): number[] {
  const gains = new Float64Array(mdp.stateCount);
  let most = -Infinity;
  for (let s = 0; s < mdp.stateCount; s++) {
    gains[s] = backup(mdp, discount, values, s) - values[s];
    most = Math.max(most, gains[s]);
  }
  return statesWhere(mdp, (s) => gains[s] === most);
}

/** Every state, by its distance from the goals. Those that cannot reach one go first, since they depend on no other. */
function layersAround(mdp: Mdp, goals: readonly number[]): Int32Array[] {
  const steps = stepsTo(mdp, goals);
  const layers: number[][] = Array.from({ length: largestMagnitude(steps) - UNREACHED + 1 }, () => []);
  for (let s = 0; s < mdp.stateCount; s++) layers[steps[s] - UNREACHED].push(s);
  return layers.map((layer) => Int32Array.from(layer));
}

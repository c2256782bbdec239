/**
 * Inference over a history, after AIMA chapter 15. The prior is over the state before the first step.
 *
 * Weights are kept as logarithms. Rescaling alone would not do: a long run of evidence can round one state's share
 * to 0, and later evidence may favour that very state.
 */
import { Unsolvable, type Budget } from '../budget.js';
import { sumOf } from '../../common/numbers.js';
import { transposed, type Transitions } from './pomdp.js';

/** A step moves, then observes. */
export interface Step {
  readonly transitions: Transitions;
  /** By the state reached: the probability of what was observed. Absent if nothing was. */
  readonly evidence?: Float64Array;
}

/** `step` counts from 0. With a `state`, that state lacks the action. Without, the observation cannot occur. */
export class ImpossibleStep extends Unsolvable {
  constructor(
    readonly step: number,
    state?: number,
  ) {
    const cause = state === undefined ? 'its observation has probability 0' : 'a possible state lacks its action';
    super(`step ${step + 1} of the history is impossible: ${cause}`, state);
  }
}

/** How the weights of two ways into one state combine, as logarithms. */
type Combine = (first: number, second: number) => number;

export const logSum: Combine = (first, second) => {
  const larger = Math.max(first, second);
  const smaller = Math.min(first, second);
  return smaller === -Infinity ? larger : larger + Math.log1p(Math.exp(smaller - larger));
};

/** What a logarithm and an exponential cost, in steps of a budget. */
const LOG_COST = 30;

export function spendOnPass(history: readonly Step[], stateCount: number, budget: Budget): void {
  const terms = sumOf(history, ({ transitions }) => transitions.from.length + 3 * stateCount + 20);
  budget.spend(terms * LOG_COST, `a history of ${history.length} steps over ${stateCount} states`);
}

function move(weights: Float64Array, { from, to, logProbability }: Transitions, combine: Combine): Float64Array {
  const after = new Float64Array(weights.length).fill(-Infinity);
  for (let e = 0; e < from.length; e++) after[to[e]] = combine(after[to[e]], weights[from[e]] + logProbability[e]);
  return after;
}

function observe(weights: Float64Array, { evidence }: Step): Float64Array {
  if (evidence) for (let s = 0; s < weights.length; s++) weights[s] += Math.log(evidence[s]);
  return weights;
}

/** Scales the weights to sum to 1, and returns the logarithm of their former sum. */
function normalise(weights: Float64Array): number {
  const total = weights.reduce(logSum, -Infinity);
  for (let s = 0; s < weights.length; s++) weights[s] -= total;
  return total;
}

interface Advance {
  /** By state, as logarithms of shares that sum to 1. */
  readonly weights: Float64Array;
  /** When weights add up: ln P(this observation | those before). */
  readonly logEvidence: number;
}

/** Takes step t: b'(s') ∝ P(o | s') Σ P(s' | s) b(s), with `combine` as the Σ. */
export function advance(before: Float64Array, history: readonly Step[], t: number, combine: Combine): Advance {
  const step = history[t];
  const stuck = step.transitions.lacking.find((s) => before[s] > -Infinity);
  if (stuck !== undefined) throw new ImpossibleStep(t, stuck);
  const weights = observe(move(before, step.transitions, combine), step);
  const logEvidence = normalise(weights);
  if (logEvidence === -Infinity) throw new ImpossibleStep(t);
  return { weights, logEvidence };
}

function forward(prior: Float64Array, history: readonly Step[], budget: Budget): Advance[] {
  spendOnPass(history, prior.length, budget);
  const start = prior.map(Math.log);
  const steps: Advance[] = [];
  for (let t = 0; t < history.length; t++) steps.push(advance(steps[t - 1]?.weights ?? start, history, t, logSum));
  return steps;
}

export interface Filtered {
  /** P(state | the observations so far). Past the last observation, it is a prediction. */
  readonly belief: Float64Array;
  /** ln P(the observations so far). */
  readonly logLikelihood: number;
}

/** By step. */
export function filter(prior: Float64Array, history: readonly Step[], budget: Budget): Filtered[] {
  let logLikelihood = 0;
  return forward(prior, history, budget).map(({ weights, logEvidence }) => {
    logLikelihood += logEvidence;
    return { belief: weights.map(Math.exp), logLikelihood };
  });
}

/** By step: P(state | all the observations), by the forward-backward algorithm. */
export function smooth(prior: Float64Array, history: readonly Step[], budget: Budget): Float64Array[] {
  const beliefs = forward(prior, history, budget).map(({ weights }) => weights);
  spendOnPass(history, prior.length, budget);
  let later: Float64Array = new Float64Array(prior.length);
  for (let t = history.length - 1; t >= 0; t--) {
    const weights = beliefs[t].map((weight, s) => weight + later[s]);
    normalise(weights);
    beliefs[t] = weights.map(Math.exp);
    later = move(observe(later, history[t]), transposed(history[t].transitions), logSum);
    normalise(later);
  }
  return beliefs;
}

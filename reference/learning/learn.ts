import type { Budget } from '../budget.js';
import { finiteEstimate, type Episode, type Experience, type Sample } from './experience.js';
import { linearValue, oneHot, type Features, type FeatureVector } from './features.js';

/** The current estimate of an entry: of a state for V, of a move for Q. */
export type Estimate = (entry: number) => number;

/** What sets one method apart from another: which entry a sample updates, and towards what. */
export interface Method {
  readonly entry: (sample: Sample) => number;
  /** The target at time t of the episode, or undefined where the method makes no update. */
  readonly targets: (episode: Episode) => (t: number, estimate: Estimate) => number | undefined;
}

/** `average` is 1/N at an entry's Nth update, which keeps the mean of its targets. */
export type Rate = number | 'average';

interface Traces {
  /** γλ */
  readonly decay: number;
  /** A visit sets its trace to 1, instead of adding 1. */
  readonly replacing: boolean;
}

export interface Learner {
  readonly method: Method;
  readonly rate: Rate;
  /** The table, or with `features` the weights, before the first sample. */
  readonly initial: Float64Array;
  readonly features?: Features;
  readonly traces?: Traces;
  /** Targets take their estimates from these fixed weights, and not from those being learned. */
  readonly targetWeights?: Float64Array;
  /** δ. The default is the target minus the estimate. */
  readonly errorOf?: (target: number, estimate: number) => number;
  /** Weights are updated one by one, each with δ worked out anew. */
  readonly oneByOne?: boolean;
}

/** Sees the weights after each update, its error δ and its traces. The loop goes on changing the same array and map. */
type Watcher = (weights: Float64Array, error: number, trace: ReadonlyMap<number, number>) => void;

/** A feature or a trace goes through a small array or a map, which costs about this many multiply-adds. */
const FEATURE_COST = 80;
/** A trace this faint moves no digit. Dropping it keeps a long episode's work in proportion to its length. */
const FADED = 1e-24;
const JOB = 'learning from these episodes';

const difference = (target: number, estimate: number) => target - estimate;

/** z ← γλz + f. Without traces, z is the features of the latest sample. */
function advanceTrace(trace: Map<number, number>, features: FeatureVector, traces?: Traces): void {
  for (const [weight, z] of trace) {
    const decayed = z * (traces?.decay ?? 0);
    if (Math.abs(decayed) < FADED) trace.delete(weight);
    else trace.set(weight, decayed);
  }
  for (const [weight, f] of features) trace.set(weight, traces?.replacing ? f : f + (trace.get(weight) ?? 0));
}

/**
 * The one update loop: δ = target − w · f, then w ← w + αδz. Updates are online: samples come once each, in order,
 * and each sees the updates before it. Weights carry over from one episode to the next, and traces do not.
 */
export function learn(experience: Experience, learner: Learner, budget: Budget, watch?: Watcher): Float64Array {
  const { method, rate, initial, features = oneHot, traces, targetWeights, errorOf = difference, oneByOne } = learner;
  const weights = initial.slice();
  const updates = new Map<number, number>();
  const estimateFrom = (source: Float64Array) => (entry: number) => {
    const vector = features(entry);
    budget.spend(FEATURE_COST * (1 + vector.length), JOB);
    return linearValue(source, vector);
  };
  const estimate = estimateFrom(weights);
  const forTargets = targetWeights ? estimateFrom(targetWeights) : estimate;

  for (const episode of experience.episodes) {
    const targetAt = method.targets(episode);
    const trace = new Map<number, number>();
    episode.forEach((sample, t) => {
      const entry = method.entry(sample);
      const errorNow = () => {
        const target = targetAt(t, forTargets);
        return target === undefined ? undefined : finiteEstimate(errorOf(target, estimate(entry)));
      };
      const error = errorNow();
      if (error === undefined) return;
      const count = (updates.get(entry) ?? 0) + 1;
      updates.set(entry, count);
      const alpha = rate === 'average' ? 1 / count : rate;
      advanceTrace(trace, features(entry), traces);
      budget.spend(FEATURE_COST * trace.size, JOB);
      for (const [weight, z] of trace) {
        const delta = oneByOne ? errorNow()! : error;
        weights[weight] = finiteEstimate(weights[weight] + alpha * delta * z);
      }
      watch?.(weights, error, trace);
    });
  }
  return weights;
}

/** The table or the weights after each update. */
export function learnEach(experience: Experience, learner: Learner, budget: Budget): Float64Array[] {
  const tables: Float64Array[] = [];
  learn(experience, learner, budget, (weights) => tables.push(weights.slice()));
  return tables;
}

/** The error δ of each update. */
export function learningErrors(experience: Experience, learner: Learner, budget: Budget): number[] {
  const errors: number[] = [];
  learn(experience, learner, budget, (_, error) => errors.push(error));
  return errors;
}

/** By entry: its eligibility trace at the last update. */
export function lastTraces(experience: Experience, learner: Learner, budget: Budget): Float64Array {
  let last: ReadonlyMap<number, number> = new Map();
  learn(experience, learner, budget, (_, __, trace) => (last = trace));
  return learner.initial.map((_, entry) => last.get(entry) ?? 0);
}

/** The table after each update, where each starts from the given table before it, in place of the one that was learned. */
export function learnFrom(
  experience: Experience,
  learner: Learner,
  tables: readonly ArrayLike<number>[],
  budget: Budget,
): Float64Array[] {
  const next: Float64Array[] = [];
  learn(experience, learner, budget, (weights) => weights.set(tables[next.push(weights.slice()) - 1]));
  return next;
}

import { sum, sumOf } from '../../common/numbers.js';
import { Unsolvable } from '../budget.js';
import type { Transitions } from './pomdp.js';

/** One use of a random number. */
export interface Draw {
  readonly random: number;
  /** What it chose among, as states with their shares of [0, 1), in order. */
  readonly among: readonly (readonly [state: number, share: number])[];
  readonly state: number;
}

export interface ParticleStep {
  readonly moves: readonly Draw[];
  readonly moved: readonly number[];
  /** Absent where nothing is observed. */
  readonly weights?: readonly number[];
  readonly draws: readonly Draw[];
  readonly resampled: readonly number[];
}

interface ParticleRules {
  /** Gives the next random number. */
  next(): number;
  /** Resampling lays out the states with their total weights, or each particle with its own. */
  readonly by: 'states' | 'particles';
  /** What a particle's weight is. */
  weigh(likelihood: number): number;
}

function pick(weights: Draw['among'], random: number): Draw {
  const total = sumOf(weights, ([, weight]) => weight);
  const among = weights.filter(([, weight]) => weight > 0).map(([state, weight]) => [state, weight / total] as const);
  let reached = 0;
  // A number that lies on a boundary belongs to what comes after, whatever rounding does to the sum.
  const [state] = among.find(([, share]) => random < (reached += share) - 1e-12) ?? among.at(-1)!;
  return { random, among, state };
}

const byState = (pairs: Draw['among']): Draw['among'] =>
  Array.from(
    Map.groupBy(pairs, ([state]) => state),
    ([state, own]) => [state, sumOf(own, ([, weight]) => weight)] as const,
  ).sort(([a], [b]) => a - b);

/** `moves` is undefined where the step does not move, and then takes no random number. */
export function particleStep(
  particles: readonly number[],
  moves: Transitions | undefined,
  evidence: ArrayLike<number> | undefined,
  rules: ParticleRules,
): ParticleStep {
  const edges = moves && Map.groupBy(moves.from.keys(), (edge) => moves.from[edge]);
  const picks = (edges ? particles : []).map((state) => {
    if (!edges!.has(state)) throw new Unsolvable('a particle is where the action cannot be taken', state);
    return pick(
      byState(edges!.get(state)!.map((edge) => [moves!.to[edge], Math.exp(moves!.logProbability[edge])])),
      rules.next(),
    );
  });
  const moved = edges ? picks.map(({ state }) => state) : particles;
  if (!evidence) return { moves: picks, moved, draws: [], resampled: moved };
  const weights = moved.map((state) => rules.weigh(evidence[state]));
  if (sum(weights) === 0) throw new Unsolvable('every particle has weight 0');
  const pairs = moved.map((state, i) => [state, weights[i]] as const);
  const among = rules.by === 'states' ? byState(pairs) : pairs;
  const draws = moved.map(() => pick(among, rules.next()));
  return { moves: picks, moved, weights, draws, resampled: draws.map(({ state }) => state) };
}

import { Unsolvable, type Budget } from '../budget.js';
import { largestMagnitude, sum } from '../../common/numbers.js';
import { TIE } from '../ties.js';
import { evaluate } from './evaluate.js';
import { isTerminal, movesOf, statesWhere, type Mdp } from './mdp.js';
import { chainOf, uniformPolicy, type Policy } from './policy.js';

/** So many policies with scattered odds are tried, and then one for each move. */
const SCATTERED_TRIALS = 24;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

interface Discounted {
  readonly mdp: Mdp;
  readonly discount: number;
}

/** An MDP that has each state and move of another, and one move at each state of its own. */
export interface Rewrite extends Discounted {
  /** By the original's state and move: the same one here. */
  readonly stateFor: readonly number[];
  readonly moveFor: readonly number[];
}

/**
 * How far the rewrite's values are from one positive multiple of the original's, at worst, as a share of the largest
 * value. A policy's values are a ratio of polynomials in its odds, so two models that agree on policies with
 * irrational odds agree on all. The policies that are sure of one move make each move's own error stand out.
 */
export function valueMismatch(original: Discounted, rewrite: Rewrite, budget: Budget): number {
  const states = statesWhere(original.mdp, (s) => !isTerminal(original.mdp, s));
  const pairs = trialPolicies(original.mdp, states).flatMap((policy, trial) => {
    const values = trial === 0 ? valuesUnder(original, policy, budget) : finiteValues(original, policy, budget);
    if (!values) return [];
    const same = uniformPolicy(rewrite.mdp);
    policy.forEach((chance, move) => (same[rewrite.moveFor[move]] = chance));
    const rewritten = valuesUnder(rewrite, same, budget);
    return states.map((s) => [values[s], rewritten[rewrite.stateFor[s]]]);
  });
  const [before, after] = [0, 1].map((side) => inProportion(pairs.map((pair) => pair[side])));
  return largestMagnitude(before.map((value, i) => value - after[i]));
}

function valuesUnder({ mdp, discount }: Discounted, policy: Policy, budget: Budget): Float64Array {
  const { values, sizes } = evaluate(chainOf(mdp, policy), discount, budget);
  // Where all rewards cancel, scaling would blow the rounding error up.
  return values.map((value, s) => (Math.abs(value) <= TIE * sizes[s] ? 0 : value));
}

/** At discount 1, a policy with no finite value has none to keep. */
function finiteValues(model: Discounted, policy: Policy, budget: Budget): Float64Array | undefined {
  try {
    return valuesUnder(model, policy, budget);
  } catch (error) {
    if (error instanceof Unsolvable && error.state !== undefined) return undefined;
    throw error;
  }
}

function inProportion(values: readonly number[]): number[] {
  const largest = largestMagnitude(values) || 1;
  return values.map((value) => value / largest);
}

function trialPolicies(mdp: Mdp, states: readonly number[]): Policy[] {
  let draws = 0;
  const scattered = () => {
    const policy = new Float64Array(mdp.expectedReward.length);
    for (const s of states) {
      const moves = movesOf(mdp, s);
      const weights = moves.map(() => 0.01 + (((++draws) ** 2 * GOLDEN_RATIO) % 1) ** 2);
      const total = sum(weights);
      moves.forEach((move, i) => (policy[move] = weights[i] / total));
    }
    return policy;
  };
  const sureOf = (s: number, move: number) =>
    scattered()
      .fill(0, mdp.firstMove[s], mdp.firstMove[s + 1])
      .fill(1, move, move + 1);
  return [
    ...Array.from({ length: SCATTERED_TRIALS }, scattered),
    ...states.flatMap((s) => movesOf(mdp, s).map((move) => sureOf(s, move))),
  ];
}

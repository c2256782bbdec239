import { plural, tidy } from '../../../common/phrases.js';
import { Unsolvable } from '../../../reference/budget.js';
import { ROUNDING } from '../../../reference/mdp/strategy-iteration.js';
import { qValue, sweep } from '../../../reference/mdp/backup.js';
import { ENDLESS } from '../../../reference/mdp/evaluate.js';
import { bestMoves, firstOf } from '../../../reference/mdp/greedy.js';
import { moveCount, movesOf, type Mdp } from '../../../reference/mdp/mdp.js';
import { chainValues, optimalStrategy } from '../../../reference/mdp/optimal.js';
import { chainOf, hasMove, type Policy } from '../../../reference/mdp/policy.js';
import { returnOver } from '../../../reference/mdp/returns.js';
import { blameByState, statesPlayed } from '../../../reference/mdp/shortfall.js';
import { dot, sum, toDigits } from '../../../common/numbers.js';
import { TIE } from '../../../reference/ties.js';
import { MDP, type MdpModel } from '../../../spec/models/mdp-model.js';
import type { Mark } from '../../forms/form.js';
import { defineKind, Worked, worked, type Draft, type Score } from '../../plugin/kind.js';
import { numberOption, optional } from '../../plugin/options.js';
import { DEFAULT_TOLERANCE, narrowedDefault, type Tolerance } from '../../tolerance.js';
import type { Choices } from './choices.js';
import { BEST_ACTIONS } from './facts.js';
import { discountOf, policyShape, startOf } from './model.js';
import { stepsOption } from './options.js';
import { valuesOf, type Valued } from './values.js';

const STATES_BLAMED = 3;

interface Learning extends Valued {
  readonly within?: number;
  readonly zeroAt?: number;
}

/** What every answer is measured against. */
interface Optimum {
  readonly worth: number;
  /** By move: what it loses against the best one of its state. */
  readonly losses: Float64Array;
}

function optimumOf(given: Learning): Worked<Choices, Optimum> {
  const { model, steps, budget, reader } = given;
  const { mdp } = model;
  if (mdp.minimizer.includes(1)) reader.stop('a learned policy cannot be judged where an opponent moves');
  const discount = discountOf(given);
  const ahead = valuesOf(given, steps === undefined ? 0 : 1);
  const values = steps === undefined ? ahead : sweep(mdp, discount, ahead);
  const strategy =
    steps === undefined ? optimalStrategy(mdp, discount, ahead, budget) : firstOf(mdp, bestMoves(mdp, discount, ahead));
  const losses = new Float64Array(mdp.expectedReward.length);
  values.forEach((value, s) =>
    movesOf(mdp, s).forEach((move) => (losses[move] = Math.max(0, value - qValue(mdp, discount, ahead, move)))),
  );
  const key = model.terminal.map((ends, s) => (ends ? undefined : { picks: [strategy[s] - mdp.firstMove[s]] }));
  return worked(key, { worth: dot(startOf(given), values), losses });
}

/** Several actions with no odds are equally likely. A state that has one action takes it. */
function policyIn({ mdp, terminal }: MdpModel, answer: Draft<Choices>): Policy {
  const policy = new Float64Array(mdp.expectedReward.length);
  for (let s = 0; s < terminal.length; s++) {
    const [first, choice] = [mdp.firstMove[s], answer[s]];
    if (moveCount(mdp, s) === 1) policy[first] = 1;
    else if (choice && !terminal[s])
      choice.picks.forEach((pick, i) => (policy[first + pick] += choice.odds?.[i] ?? 1 / choice.picks.length));
  }
  return policy;
}

/** Undefined if play never ends and keeps losing. */
function returnOn(chain: Mdp, given: Learning): number | undefined {
  const { steps, budget } = given;
  const [discount, start] = [discountOf(given), startOf(given)];
  try {
    return steps === undefined
      ? dot(start, chainValues(chain, discount, budget))
      : returnOver(steps, () => chain, discount, start, budget).mean;
  } catch (error) {
    if (error instanceof Unsolvable && error.message === ENDLESS) return undefined;
    throw error;
  }
}

/** The default is narrowed, as for a number, so that a return of 0 never passes for a small optimum. */
function allowedShortfall({ within }: Learning, worth: number, tolerance: Tolerance): number {
  const isDefault = tolerance.abs === DEFAULT_TOLERANCE.abs && tolerance.rel === 0;
  const { abs, rel } = isDefault ? narrowedDefault(Math.abs(worth)) : tolerance;
  return within ?? Math.max(abs, rel * Math.abs(worth));
}

const markOn = (states: readonly number[]): Mark[] => Object.assign([], ...states.map((s) => ({ [s]: true })));

function scoreOf(given: Learning, answer: Draft<Choices>, tolerance: Tolerance, { worth, losses }: Optimum): Score {
  const { model, steps, zeroAt } = given;
  const { mdp, states } = model;
  const whole = policyIn(model, answer);
  const played = statesPlayed(mdp, whole, startOf(given), steps);
  const gap = played.find((s) => !hasMove(mdp, whole, s));
  if (gap !== undefined) {
    return {
      share: 0,
      reason: `The policy can reach ${states.noun} ${states.list[gap]}, and has no action there.`,
      mark: markOn([gap]),
    };
  }
  const policy = new Float64Array(whole.length);
  const lossAt = new Float64Array(mdp.stateCount);
  for (const s of played) {
    for (let move = mdp.firstMove[s]; move < mdp.firstMove[s + 1]; move++)
      lossAt[s] += (policy[move] = whole[move]) * losses[move];
  }
  // With a discount and no horizon, a policy whose every move is best earns the optimum.
  const isBest = steps === undefined && discountOf(given) < 1 && sum(lossAt) <= ROUNDING * Math.abs(worth);
  const chain = isBest ? mdp : chainOf(mdp, policy);
  const earned = isBest ? worth : returnOn(chain, given);
  const told =
    earned === undefined
      ? 'Under this policy play may never end, and it keeps losing.'
      : `Its expected return is ${toDigits(earned, 5)}.`;
  const allowed = allowedShortfall(given, worth, tolerance);
  const shortfall = worth - (earned ?? -Infinity);
  if (shortfall <= allowed + TIE * Math.abs(worth)) return { share: 1, reason: told };

  const blame = blameByState(chain, lossAt, startOf(given), discountOf(given), steps);
  const least = TIE * (Math.abs(worth) + allowed);
  const worst = played
    .filter((s) => blame[s] > least)
    .sort((a, b) => blame[b] - blame[a])
    .slice(0, STATES_BLAMED);
  const where =
    worst.length > 0
      ? `It loses most at: ${worst.map((s) => states.list[s]).join(', ')}.`
      : 'It puts off what it could gain.';
  const share = zeroAt === undefined || zeroAt <= allowed ? 0 : Math.max(0, (zeroAt - shortfall) / (zeroAt - allowed));
  return { share, reason: `${told} ${where}`, mark: markOn(worst) };
}

export const learnedPolicy = defineKind({
  ask: 'learned-policy',
  needs: MDP,
  reveals: [BEST_ACTIONS],
  endsAlike: true,
  options: {
    steps: stepsOption,
    within: optional(
      numberOption('The shortfall from the best return that still earns all. Default: the tolerance', { min: 0 }),
    ),
    zeroAt: optional(numberOption('The shortfall at which credit has fallen to none. Default: at once', { min: 0 })),
  },
  prompt: () => 'Learn a policy that earns as much as it can.',
  conventions: ({ steps, within, zeroAt }) => [
    `The policy is judged by its exact expected return from the start${steps === undefined ? '' : `, over ${plural(steps, 'step')}`}.`,
    `It earns all the points if that is within ${within === undefined ? 'the tolerance (0.001 unless stated)' : tidy(within)} of the best${zeroAt === undefined ? ', and otherwise none' : `, and less in a straight line, down to none at ${tidy(zeroAt)} below the best`}.`,
    'A state may have one action, or a probability for each. One that the policy never reaches may be left out.',
  ],
  shape(given) {
    const { within = 0, zeroAt, reader } = given;
    if (zeroAt !== undefined && zeroAt <= within) reader.at('zeroAt').fault('zeroAt must be more than "within"');
    return policyShape(given);
  },
  solve: optimumOf,
  score: scoreOf,
});

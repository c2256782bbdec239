import { greatest, sum, sumOf, toDigits } from '../../../common/numbers.js';
import { plural } from '../../../common/phrases.js';
import { code, inWords } from '../../../common/prose.js';
import { isTerminal, movesOf, outcomesOf, statesWhere, type Mdp } from '../../../reference/mdp/mdp.js';
import { stepOccupancy } from '../../../reference/mdp/occupancy.js';
import { chainValues } from '../../../reference/mdp/optimal.js';
import { stoppedAt } from '../../../reference/mdp/policy.js';
import { reachableFrom, stepsTo, UNREACHED } from '../../../reference/mdp/reach.js';
import type { MdpModel } from '../../../spec/models/mdp-model.js';
import { explained } from '../../plugin/kind.js';
import { call, plus, times, weighted } from '../../working/arithmetic.js';
import { compute, found, heading, placeIn, say, type Step } from '../../working/step.js';
import { actionAt, convergedSteps, distinctOutcomes, nameAt, playedStates, sweepSteps } from './backup-working.js';
import { rewards, states, transitions } from './definition.js';
import { equivalentMdp } from './equivalent-mdp.js';
import { discountOf, startOf } from './model.js';
import { nonstationary } from './nonstationary.js';
import { horizonOf } from './options.js';
import { expectedReturn, longRun, occupancy, proper } from './play.js';
import { policyAt } from './policy-option.js';
import { valuesOf } from './values.js';

/* The working of the kinds about the model itself, and about following a policy. */

const MOST_LISTED = 60;

/** Each state's chance after one step of a chain, from the chances before. */
function* flowSteps(
  model: MdpModel,
  chain: Mdp,
  before: Float64Array,
  placeOf: (s: number) => Step['at'],
): Generator<Step> {
  const terms = model.terminal.map((): [number, number][] => []);
  before.forEach((chance, s) => {
    if (chance === 0) return;
    const outcomes = isTerminal(chain, s) ? [{ next: s, probability: 1 }] : outcomesOf(chain, chain.firstMove[s]);
    for (const [next, same] of Map.groupBy(outcomes, ({ next }) => next))
      terms[next].push([chance, sumOf(same, ({ probability }) => probability)]);
  });
  for (const [s, own] of terms.entries()) {
    if (own.length > 0)
      yield compute(
        `At ${nameAt(model, s)}`,
        plus(...own.map((pair) => times(...pair))),
        sumOf(own, ([a, b]) => a * b),
        placeOf(s),
      );
  }
}

function* oddsSteps(model: MdpModel, mdp: Mdp, move: number, from: string, at: number[]): Generator<Step> {
  for (const [next, same] of Map.groupBy(outcomesOf(mdp, move), (outcome) => outcome.next)) {
    const odds = same.map(({ probability }) => probability);
    yield compute(`From ${from} to ${nameAt(model, next)}`, plus(...odds), sum(odds), [...at, next]);
  }
}

export const explainedModelKinds = [
  explained(states, ({ model }, names) => [
    say(
      names.length > MOST_LISTED ? `There are ${names.length} states.` : `The states are ${inWords(names.map(code))}.`,
    ),
    say(`That counts ${plural(model.terminal.filter(Boolean).length, 'terminal')}.`),
  ]),

  explained(transitions, function* ({ model, policy }) {
    const isByAction = model.actions && !policy;
    const mdp = policy?.chainAt(0) ?? model.mdp;
    yield say(
      `Add up the ways that lead to each next state${policy ? ", each weighed by the policy's chance of its action" : ''}.`,
    );
    for (const s of playedStates(model)) {
      for (const [i, move] of movesOf(mdp, s).entries()) {
        yield* oddsSteps(
          model,
          mdp,
          move,
          nameAt(model, s) + (isByAction ? ` by ${actionAt(model, s, move)}` : ''),
          isByAction ? [s, i] : [s],
        );
      }
    }
  }),

  explained(rewards, function* ({ model }) {
    yield say("$R(s, a) = \\sum_{s'} P(s' \\mid s, a) R(s, a, s')$.");
    for (const s of playedStates(model)) {
      for (const [i, move] of movesOf(model.mdp, s).entries()) {
        const byReward = [...Map.groupBy(outcomesOf(model.mdp, move), ({ reward }) => reward)];
        const formula = weighted(
          byReward.map(([, same]) =>
            toDigits(
              sumOf(same, ({ probability }) => probability),
              14,
            ),
          ),
          byReward.map(([reward]) => reward),
        );
        const text = `$R$ ${model.actions ? `of ${actionAt(model, s, move)} ` : ''}at ${nameAt(model, s)}`;
        yield compute(text, formula, model.mdp.expectedReward[move], model.actions ? [s, i] : [s]);
      }
    }
  }),

  explained(occupancy, function* (given, _, each) {
    const { model, policy } = given;
    const last = horizonOf(given)!;
    yield say("Each step sets $p'(s') = \\sum_s p(s) P(s' \\mid s)$, under the policy. A terminal keeps what it has.");
    let before = startOf(given);
    for (const s of last === 0 ? before.keys() : [])
      if (before[s] > 0) yield found(`At the start, ${nameAt(model, s)}`, before[s], [s]);
    for (let time = 0; time < last; time++) {
      const series = { each, time, isAnswer: time === last - 1 };
      if (each || time < 5 || series.isAnswer) {
        yield heading(`Step ${time + 1}`, placeIn(series));
        yield* flowSteps(model, policy.chainAt(time), before, (s) => placeIn(series, s));
      } else if (time === 5) yield say('The steps before the last go in the same way, and are left out.');
      before = stepOccupancy(model.mdp, policyAt(policy, time), before);
    }
  }),

  explained(longRun, function* ({ model, policy }, shares) {
    yield say(
      "In the long run the shares stand still, so $d(s') = \\sum_s d(s) P(s' \\mid s)$, and they sum to 1. Where play can settle in several places, weigh each by the chance of ending up there. The solution checks:",
    );
    yield* flowSteps(model, policy.chainAt(0), shares, (s) => [s]);
  }),

  explained(expectedReturn, function* (given, mean) {
    const steps = horizonOf(given);
    const start = startOf(given);
    if (steps !== undefined) yield* sweepSteps(given, steps, false, false);
    const reached = reachableFrom(given.policy.chainAt(0), start);
    const table =
      steps === undefined
        ? chainValues(
            stoppedAt(given.policy.chainAt(0), (s) => !reached.has(s)),
            discountOf(given),
            given.budget,
          )
        : valuesOf(given);
    const unplayed = { ...given.model, terminal: given.model.terminal.map((ends, s) => ends || !reached.has(s)) };
    if (steps === undefined) yield* convergedSteps({ ...given, model: unplayed }, table, () => undefined);
    yield compute('The return is the value of the start', weighted(start, table), mean);
  }),

  explained(proper, function* ({ model, policy }, isProper) {
    const chain = policy.chainAt(0);
    const steps = stepsTo(
      chain,
      statesWhere(chain, (s) => isTerminal(chain, s)),
    );
    yield say('Play surely ends just if, from every state, some path under the policy leads to a terminal.');
    yield say(
      isProper
        ? `Each state has such a path, of ${plural(greatest(steps), 'step')} at most. So it is proper.`
        : `From ${nameAt(model, steps.indexOf(UNREACHED))} there is none. So it is not proper.`,
    );
  }),

  explained(nonstationary, function* ({ utility }, sequences) {
    yield say(
      `Start both with a reward that outweighs the rest: ${inWords(sequences.map((rewards) => `(${rewards.join(', ')})`))}.`,
    );
    for (const [i, rewards] of sequences.entries()) {
      yield found(`Sequence ${i + 1} starts with`, rewards[0]);
      yield compute('Its utility', call(utility, ...rewards), Math[utility](...rewards));
      yield found('Without the first reward, it is', rewards[1]);
    }
    yield say('They tie with the first reward, and do not without it. So the ranking changes.');
  }),

  explained(equivalentMdp, function* (given) {
    const { model, rewards } = given;
    yield say(
      "Values depend on a step's reward only through its mean, $R(s, a) = \\sum_{s'} P(s' \\mid s, a) R(s, a, s')$.",
    );
    for (const s of playedStates(model)) {
      for (const move of movesOf(model.mdp, s)) {
        const outcomes = distinctOutcomes(model.mdp, move);
        const formula = weighted(
          outcomes.map(({ probability }) => probability),
          outcomes.map(({ reward }) => reward),
        );
        yield compute(
          `$R$ of ${actionAt(model, s, move)} at ${nameAt(model, s)}`,
          formula,
          model.mdp.expectedReward[move],
        );
      }
    }
    if (rewards === 'state-action') return;
    yield say('Let each action lead first to a new state, which pays that reward and then moves as the action did.');
    yield compute(
      'One step is now two, so the new discount is',
      call('sqrt', discountOf(given)),
      Math.sqrt(discountOf(given)),
    );
    yield say("Every value, and each terminal's worth, is then multiplied by that number.");
  }),
];

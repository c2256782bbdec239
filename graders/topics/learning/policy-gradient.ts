import { dot, greatest, sum } from '../../../common/numbers.js';
import { tidy } from '../../../common/phrases.js';
import { code } from '../../../common/prose.js';
import { Budget } from '../../../reference/budget.js';
import { lambdaReturns } from '../../../reference/learning/returns.js';
import { EPISODES } from '../../../spec/models/episodes.js';
import { defineKind, type Surround } from '../../plugin/kind.js';
import { flagOption, numberOption, optional, withDefault, wordOption } from '../../plugin/options.js';
import { rule } from '../../plugin/rule.js';
import { distribution, table } from '../../shapes.js';
import { call, divided, plus, shown, times } from '../../working/arithmetic.js';
import { compute, heading, say } from '../../working/step.js';
import { discountOf } from '../mdp/model.js';
import { vectorsFor, weightLayout, weightsOption } from './linear.js';
import { type Asked, entriesOption } from './options.js';
import { entriesInWords, moveLayout, stateLayout } from './tables.js';
/* A softmax policy over linear preferences. */

/** The features of each of a state's actions, as full rows. */
function featureRows(asked: Asked, state: number): number[][] {
  const { model, reader } = asked;
  const vectors = vectorsFor(asked, 'q-learning');
  return model.actionsAt[state].list.map((_, action) => {
    const move = model.firstMove[state] + action;
    const own = new Map(
      vectors.get(move) ??
        reader.stop(`the policy needs the features of ${moveLayout(model).label(move)}, which the model lacks`),
    );
    return model.features!.names.list.map((_, weight) => own.get(weight) ?? 0);
  });
}

function softmax(rows: readonly number[][], weights: ArrayLike<number>): number[] {
  const preferences = rows.map((row) => dot(row, weights));
  const powers = preferences.map((preference) => Math.exp(preference - greatest(preferences)));
  return powers.map((power) => power / sum(powers));
}

type Weighted = Asked & { readonly weights: Float64Array; readonly followed: readonly string[] };

const policyInWords = ({ model, reader, weights, followed }: Weighted) => [
  'The policy is $\\pi(a \\mid s) \\propto \\exp \\sum_i w_i f_i(s, a)$.',
  ...(followed.includes('weights')
    ? []
    : [`The given weights are ${entriesInWords(weightLayout(model, reader), weights)}.`]),
];

const describedStates = (asked: Asked) =>
  [...asked.model.states.list.keys()].filter(
    (s) => !asked.model.terminal[s] && vectorsFor(asked, 'q-learning').has(asked.model.firstMove[s]),
  );

export const softmaxPolicy = defineKind({
  ask: 'softmax-policy',
  needs: EPISODES,
  options: { weights: weightsOption },
  prompt: () => 'Find the probability of each action, wherever the features are given.',
  conventions: policyInWords,
  shape(given) {
    const { states, actionsAt } = given.model;
    const asked = new Set(describedStates(given));
    return table(
      states,
      actionsAt.map((actions) => distribution(actions)),
      { free: states.list.map((_, s) => !asked.has(s)) },
    );
  },
  solve(given) {
    const odds = new Map(describedStates(given).map((s) => [s, softmax(featureRows(given, s), given.weights)]));
    return given.model.states.list.map((_, s) => odds.get(s));
  },
  *explain(given, odds) {
    for (const s of describedStates(given)) {
      const preferences = featureRows(given, s).map((row) => dot(row, given.weights));
      const powers = preferences.map((preference) => call('exp', preference - greatest(preferences)));
      yield heading(
        `In ${code(given.model.states.list[s])} the preferences are ${preferences.map(shown).join(', ')}. Take the largest off each`,
        [s],
      );
      for (const [action, name] of given.model.actionsAt[s].list.entries())
        yield compute(code(name), divided(powers[action], plus(...powers)), odds[s]![action], [s, action]);
    }
  },
});

type Reinforcing = Weighted & {
  readonly rate: number;
  readonly baseline?: Float64Array;
  readonly returns: 'to-go' | 'whole';
  readonly update: 'step' | 'episode';
  readonly discounted: boolean;
  readonly use: Surround['use'];
  readonly budget: Budget;
};

/** A part of ∇ ln π, from the action's feature and its mean under the policy. */
export const SCORE = rule((own: number, mean: number) => own - mean);

function* updates(given: Reinforcing) {
  const { model, rate, baseline, returns, update, discounted, use } = given;
  const discount = discountOf(given);
  let weights = [...given.weights];
  for (const episode of model.experience.episodes) {
    const atStart = weights;
    const toGo = lambdaReturns(
      { ...model.experience, episodes: [episode] },
      new Float64Array(model.states.list.length),
      { discount, lambda: 1 },
    );
    for (const [t, { state, move }] of episode.entries()) {
      const rows = featureRows(given, state);
      given.budget.spend(20 * rows.length * weights.length, 'the updates');
      const odds = softmax(rows, update === 'step' ? weights : atStart);
      const own = rows[move - model.firstMove[state]];
      const gradient = own.map((feature, i) =>
        use(SCORE)(
          feature,
          dot(
            odds,
            rows.map((row) => row[i]),
          ),
        ),
      );
      const worth = (discounted ? discount ** t : 1) * (toGo[returns === 'whole' ? 0 : t] - (baseline?.[state] ?? 0));
      const before = weights;
      weights = before.map((weight, i) => weight + rate * worth * gradient[i]);
      yield { move, odds, gradient, worth, before, weights };
    }
  }
}

export const reinforce = defineKind({
  ask: 'reinforce',
  needs: EPISODES,
  options: {
    weights: weightsOption,
    rate: numberOption('The step size', { min: 0 }),
    update: wordOption(
      ['step', 'episode'],
      "Whether each step's gradient uses the newest weights, or those from the episode's start",
    ),
    returns: withDefault(
      wordOption(['to-go', 'whole'], 'Whether a step is credited with the return from it on (default), or the whole'),
      'to-go',
    ),
    discounted: flagOption('Multiply the update of step t by the discount to the power t'),
    baseline: optional(entriesOption("What is taken off each state's return", stateLayout)),
  },
  prompt: () => 'Find the weights after REINFORCE has learned from the episodes.',
  conventions: (given) => [
    ...policyInWords(given),
    `Each step adds $${tidy(given.rate)} \\, ${given.discounted ? '\\gamma^t ' : ''}${given.baseline ? '(G - b(s))' : 'G'} \\, \\nabla \\ln \\pi(a \\mid s)$, where $G$ is the return ${given.returns === 'whole' ? 'of the whole episode' : 'from that step on'}${given.discounted ? ' and $t$ counts from 0' : ''}.`,
    given.update === 'step'
      ? 'Each gradient uses the newest weights.'
      : "Each gradient uses the weights from its episode's start.",
    ...(given.baseline && !given.followed.includes('baseline')
      ? [`The baseline is ${entriesInWords(stateLayout(given.model), given.baseline)}.`]
      : []),
  ],
  shape: ({ model, reader }) => weightLayout(model, reader).shape(() => true),
  solve: (given) => [...updates(given)].at(-1)!.weights,
  input: ({ weights }) => weights,
  *explain(given) {
    yield say('For a softmax, $\\nabla \\ln \\pi(a \\mid s) = f(s, a) - \\sum_b \\pi(b \\mid s) f(s, b)$.');
    for (const { move, odds, gradient, worth, before, weights } of updates(given)) {
      yield heading(`${moveLayout(given.model).label(move)}, where the odds are ${odds.map(shown).join(', ')}`);
      for (const [i, name] of given.model.features!.names.list.entries())
        yield compute(code(name), plus(before[i], times(given.rate, worth, gradient[i])), weights[i], [i]);
    }
  },
});

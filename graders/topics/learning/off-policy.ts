import { dot, sum } from '../../../common/numbers.js';
import { code } from '../../../common/prose.js';
import { Budget } from '../../../reference/budget.js';
import type { Policy } from '../../../reference/mdp/policy.js';
import { EPISODES, type EpisodesModel } from '../../../spec/models/episodes.js';
import { Anything } from '../../../spec/schema.js';
import { defineKind, type Surround } from '../../plugin/kind.js';
import { option, wordOption } from '../../plugin/options.js';
import { rule } from '../../plugin/rule.js';
import { list, NUMBER } from '../../shapes.js';
import { divided, times, weighted } from '../../working/arithmetic.js';
import { compute, say } from '../../working/step.js';
import { discountOf } from '../mdp/model.js';
import { readPolicy } from '../mdp/policy-option.js';
import { oddsInWords } from '../mdp/wording.js';
import { withMoves } from './methods.js';
import { type Asked, sampleCount } from './options.js';
import { moveLayout, stateLayout, touchedBy } from './tables.js';

/* Importance sampling. */

const policyFor = (description: string) =>
  option(Anything(description), (written, reader, model: EpisodesModel) =>
    readPolicy(written, reader, withMoves(model)),
  );

const policies = {
  target: policyFor('The policy to evaluate'),
  behaviour: policyFor('The policy that made the episodes'),
};

type Sampled = Asked & {
  readonly target: Policy;
  readonly behaviour: Policy;
  readonly use: Surround['use'];
  readonly budget: Budget;
};

export const RATIO = rule((target: number, behaviour: number) => target / behaviour);

/** By episode, each step's own ratio. */
function stepRatios({ model, target, behaviour, reader, use }: Sampled): number[][] {
  return model.experience.episodes.map((episode) =>
    episode.map(({ move }) =>
      behaviour[move] > 0
        ? use(RATIO)(target[move], behaviour[move])
        : reader
            .at('behaviour')
            .stop(`the episodes take ${moveLayout(model).label(move)}, which this policy never does`),
    ),
  );
}

/** From each step to its episode's end: the product of the ratios, the return, and the return with each reward weighed by the ratios up to it. */
function tailsOf(given: Sampled, discount: number) {
  return stepRatios(given).flatMap((ratios, e) => {
    const episode = given.model.experience.episodes[e];
    const firsts = new Map(episode.map(({ state }, t) => [state, t] as const).reverse());
    let later = { ratio: 1, total: 0, perDecision: 0 };
    const tails = episode.toReversed().map(({ state, move, reward }, back) => {
      const t = episode.length - 1 - back;
      const after = later.ratio;
      later = {
        ratio: ratios[t] * later.ratio,
        total: reward + discount * later.total,
        perDecision: ratios[t] * (reward + discount * later.perDecision),
      };
      return { ...later, state, move, after, isFirst: firsts.get(state) === t };
    });
    return tails.reverse();
  });
}

const policiesInWords = ({ model, target, behaviour }: Sampled) => [
  `The target policy takes ${oddsInWords(withMoves(model), target)}.`,
  `The behaviour policy takes ${oddsInWords(withMoves(model), behaviour)}.`,
  "A step's ratio runs from its own action to the end of its episode.",
];

export const importanceRatios = defineKind({
  ask: 'importance-ratios',
  needs: EPISODES,
  options: policies,
  prompt: () => 'Find the importance-sampling ratio from each step on.',
  conventions: policiesInWords,
  shape: (given) => list(NUMBER, 'step', { length: sampleCount(given) }),
  solve: (given) => tailsOf(given, 1).map(({ ratio }) => ratio),
  explain: (given) => [
    say("Work back from each episode's end: $\\rho_t = \\frac{\\pi(a_t \\mid s_t)}{b(a_t \\mid s_t)} \\rho_{t+1}$."),
    ...tailsOf(given, 1)
      .map(({ move, ratio, after }, t) =>
        compute(`Step ${t + 1}`, times(divided(given.target[move], given.behaviour[move]), after), ratio, [t]),
      )
      .reverse(),
  ],
});

const WEIGHTINGS = {
  ordinary: 'Divide the sum of ratio times return by the number of returns.',
  weighted: 'Divide the sum of ratio times return by the sum of the ratios, and give 0 if that is 0.',
  'per-decision': 'Weigh each reward only by the ratios up to its own step, and take the mean of those returns.',
};

type Estimating = Sampled & { readonly weighting: keyof typeof WEIGHTINGS; readonly visits: 'first' | 'every' };

function estimates(given: Estimating) {
  const { weighting, visits } = given;
  const counted = tailsOf(given, discountOf(given)).filter(({ isFirst }) => isFirst || visits === 'every');
  return Array.from(
    Map.groupBy(counted, ({ state }) => state),
    ([state, tails]) => {
      const ratios = tails.map(({ ratio }) => (weighting === 'per-decision' ? 1 : ratio));
      const returns = tails.map(({ total, perDecision }) => (weighting === 'per-decision' ? perDecision : total));
      const below = weighting === 'weighted' ? sum(ratios) : tails.length;
      return {
        state,
        value: below === 0 ? 0 : dot(ratios, returns) / below,
        formula: below === 0 ? '0' : divided(weighted(ratios, returns), below),
      };
    },
  );
}

export const offPolicyValues = defineKind({
  ask: 'off-policy-values',
  needs: EPISODES,
  options: {
    ...policies,
    weighting: wordOption(['ordinary', 'weighted', 'per-decision'], 'The sort of importance sampling'),
    visits: wordOption(['first', 'every'], "Whether only a state's first visit in each episode counts"),
  },
  prompt: ({ weighting, visits }) =>
    `Estimate the target policy's $V$ by ${visits}-visit, ${weighting} importance sampling.`,
  conventions: (given) => [
    ...policiesInWords(given),
    `Count ${given.visits === 'first' ? "only a state's first visit in each episode" : 'every visit'}. ${WEIGHTINGS[given.weighting]}`,
  ],
  shape: ({ model }) => stateLayout(model).shape(touchedBy(model, 'state')),
  solve(given) {
    const values = new Float64Array(given.model.states.list.length);
    for (const { state, value } of estimates(given)) values[state] = value;
    return values;
  },
  explain: (given) => [
    say(WEIGHTINGS[given.weighting]),
    ...estimates(given).map(({ state, formula, value }) =>
      compute(code(given.model.states.list[state]), formula, value, [state]),
    ),
  ],
});

/* The four temporal-difference methods, as the options of a question set them up for the one update loop. */
import type { Budget } from '../../../reference/budget.js';
import { rewardScale } from '../../../reference/learning/experience.js';
import { epsilonGreedyOdds } from '../../../reference/learning/exploration.js';
import type { Learner, Rate } from '../../../reference/learning/learn.js';
import * as td from '../../../reference/learning/temporal-difference.js';
import type { Policy } from '../../../reference/mdp/policy.js';
import type { EpisodesModel } from '../../../spec/models/episodes.js';
import { quote, tidy } from '../../../common/phrases.js';
import { Anything } from '../../../spec/schema.js';
import type { Surround } from '../../plugin/kind.js';
import { asItIs } from '../../plugin/rule.js';
import { discountOf } from '../mdp/model.js';
import { ONE_POLICY, readPolicy } from '../mdp/policy-option.js';
import { oddsInWords } from '../mdp/wording.js';
import { option, optional, wordOption } from '../../plugin/options.js';
import * as options from './options.js';
import { moveLayout, stateLayout, type Layout } from './tables.js';

export const METHOD_NAMES = {
  td: 'TD',
  'q-learning': 'Q-learning',
  sarsa: 'SARSA',
  'expected-sarsa': 'Expected SARSA',
};
export type MethodName = keyof typeof METHOD_NAMES;

export const methodOption = wordOption(['td', 'q-learning', 'sarsa', 'expected-sarsa'], 'The update rule');

export const withMoves = (model: EpisodesModel) => ({ ...model, mdp: model.experience });

/** The policy whose mean Expected SARSA takes. */
export const policyOptions = {
  policy: optional(
    option(Anything(ONE_POLICY), (written, reader, model: EpisodesModel) =>
      readPolicy(written, reader, withMoves(model)),
    ),
  ),
  epsilon: optional(options.epsilonOption),
  explore: options.exploreOption,
};

export const traceOption = wordOption(
  ['accumulating', 'replacing'],
  'Whether a visit adds 1 to its trace, or sets it to 1',
);

/** Looking further ahead than one step. */
export const reachOptions = {
  n: optional(options.nOption),
  lambda: optional(options.lambdaOption),
  traces: optional(traceOption),
};

export interface Setting extends options.Asked {
  readonly method: MethodName;
  readonly rate: Rate;
  readonly n?: number;
  readonly lambda?: number;
  readonly traces?: 'accumulating' | 'replacing';
  readonly policy?: Policy;
  readonly epsilon?: number;
  readonly explore?: 'all' | 'others';
  readonly budget: Budget;
  readonly use: Surround['use'];
  readonly followed: readonly string[];
}

export function layoutFor(method: MethodName): (model: EpisodesModel) => Layout {
  return method === 'td' ? stateLayout : moveLayout;
}

function check({ model, method, rate, n, lambda, traces, policy, epsilon, reader }: Setting): void {
  const policies = [policy, epsilon].filter((given) => given !== undefined).length;
  if (method === 'expected-sarsa' && policies !== 1) reader.fault('Expected SARSA needs either "policy" or "epsilon"');
  if (method !== 'expected-sarsa' && policies > 0) reader.fault('only Expected SARSA takes "policy" or "epsilon"');
  if (method === 'expected-sarsa' && !model.listsActions) {
    reader.fault('Expected SARSA looks at untried actions too, so the model needs "actions"');
  }
  if (lambda !== undefined && !traces) reader.fault('"lambda" needs "traces": accumulating or replacing');
  if (lambda === undefined && traces) reader.fault('"traces" needs "lambda"');
  if (lambda !== undefined && n !== undefined) reader.fault('give "n" or "lambda", not both');
  if (lambda !== undefined && rate === 'average') reader.at('rate').fault('with traces, the rate must be a number');
  reader.settle();
}

function sarsaBootstrap({ model: { experience, states, terminal }, reader }: Setting): td.Bootstrap {
  experience.episodes.forEach((episode, i) => {
    const { next, nextMove } = episode.at(-1)!;
    if (terminal[next] || nextMove !== undefined) return;
    const state = quote(states.list[next]);
    reader.stop(
      `SARSA needs the action after ${state}, where episode ${i + 1} stops: add it, or make ${state} terminal`,
    );
  });
  return td.actionTaken;
}

/** Without `actions`, a state may lack one that only others try. That matters only where it would win the max. */
function greedyBootstrap({ model: { experience, states, firstMove, listsActions }, reader }: Setting): td.Bootstrap {
  const best = td.bestAction(experience);
  if (listsActions) return best;
  const tried = new Set(experience.episodes.flat().flatMap(({ move, nextMove = move }) => [move, nextMove]));
  return {
    entry: best.entry,
    ahead(sample, q) {
      const { next } = sample;
      const most = best.ahead(sample, q);
      const moves = Array.from({ length: firstMove[next + 1] - firstMove[next] }, (_, i) => firstMove[next] + i);
      const own = moves.filter((move) => tried.has(move));
      if (own.length === 0 || own.some((move) => q(move) === most)) return most;
      return reader.stop(
        `the max at ${quote(states.list[next])} rests on an untried action, so the model needs "actions"`,
      );
    },
  };
}

export function behaviourOf({ model, policy, epsilon, explore }: Setting): td.Behaviour {
  if (policy) return (s) => policy.subarray(model.firstMove[s], model.firstMove[s + 1]);
  const scale = rewardScale(model.experience);
  return (_, qValues) => epsilonGreedyOdds(qValues, { epsilon: epsilon!, explore: explore! }, scale);
}

/** The method whose target is taken. */
export const TARGET_OF = asItIs<MethodName>();

export function bootstrapOf(setting: Setting): td.Bootstrap {
  const { model, use } = setting;
  const method = use(TARGET_OF)(setting.method);
  if (method === 'td') return td.stateValue;
  if (method === 'sarsa') return sarsaBootstrap(setting);
  if (method === 'q-learning') return greedyBootstrap(setting);
  return td.expectedAction(model.experience, behaviourOf(setting));
}

export function learnerOf(setting: Setting, initial: Float64Array): Learner {
  check(setting);
  const { model, rate, n, lambda, traces, use, budget } = setting;
  const discount = discountOf(setting);
  return use(options.LEARNER)({
    method: td.temporalDifference(model.experience, bootstrapOf(setting), { discount, n }, budget),
    rate,
    initial,
    traces: lambda === undefined ? undefined : { decay: discount * lambda, replacing: traces === 'replacing' },
  });
}

export function tracesInWords({ lambda, traces }: Pick<Setting, 'lambda' | 'traces'>): string[] {
  if (lambda === undefined) return [];
  const visit = traces === 'replacing' ? 'is set to 1' : 'gains 1';
  return [
    `Traces are ${traces}, with $\\lambda = ${tidy(lambda)}$, and start each episode at 0. At each step all are multiplied by $\\gamma\\lambda$, and then that of the entry visited ${visit}.`,
  ];
}

export function methodInWords(setting: Setting): string[] {
  const { model, method, rate, n, lambda, policy, epsilon, explore } = setting;
  return [
    `Use ${METHOD_NAMES[method]}${lambda === undefined ? '' : '($\\lambda$)'}, once on each step, in order. Each update sees all those before it, in earlier episodes too.`,
    options.rateInWords(rate),
    ...(n === undefined ? [] : [`The target is the ${n}-step return, or the longest one that the episode has left.`]),
    ...tracesInWords(setting),
    ...(method === 'q-learning' ? ["The max is over all of the next state's actions, tried or not."] : []),
    ...(method === 'q-learning' && !model.listsActions
      ? ['There are no actions but those that the episodes show.']
      : []),
    ...(policy ? [`The policy takes ${oddsInWords(withMoves(model), policy)}.`] : []),
    ...(epsilon === undefined
      ? []
      : ['The policy follows the current $Q$.', options.epsilonInWords(epsilon, explore!, 'action')]),
  ];
}

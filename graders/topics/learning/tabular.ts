import { lastTraces, learn, learnEach, learnFrom } from '../../../reference/learning/learn.js';
import { EPISODES, type EpisodesModel } from '../../../spec/models/episodes.js';
import { defineKind } from '../../plugin/kind.js';
import { wordOption, type Option } from '../../plugin/options.js';
import * as methods from './methods.js';
import { ESTIMATES, initialOption, lambdaOption, rateOption, sampleCount, TD_UPDATES } from './options.js';
import { entriesInWords, touchedBy } from './tables.js';
import { updateSteps } from './update-working.js';

const UNTOUCHED = 'Entries that no step updates are not graded.';

const tableShape = (model: EpisodesModel, method: methods.MethodName) =>
  methods
    .layoutFor(method)(model)
    .shape(touchedBy(model, method === 'td' ? 'state' : 'move'));

/** The table that a method leaves after the episodes. */
function tabularKind(ask: string, method: methods.MethodName, more: Record<string, Option<unknown, EpisodesModel>>) {
  const layoutOf = methods.layoutFor(method);
  const symbol = method === 'td' ? '$V$' : '$Q$';
  const learnerOf = (given: Omit<methods.Setting, 'method'> & { initial: Float64Array }) =>
    methods.learnerOf({ ...given, method }, given.initial);
  return defineKind({
    ask,
    needs: EPISODES,
    dependsOn: [TD_UPDATES, ESTIMATES],
    options: { rate: rateOption, initial: initialOption(layoutOf), ...(more as object) },
    prompt: () => `Find ${symbol} after ${methods.METHOD_NAMES[method]} has learned from the episodes.`,
    conventions: (given) => [
      ...methods.methodInWords({ ...given, method }),
      ...(given.followed.includes('initial')
        ? []
        : [`${symbol} starts at ${entriesInWords(layoutOf(given.model), given.initial)}.`]),
      UNTOUCHED,
    ],
    shape: ({ model }) => tableShape(model, method),
    solve: (given) => layoutOf(given.model).nest(learn(given.model.experience, learnerOf(given), given.budget)),
    each: {
      count: sampleCount,
      solve: (given) =>
        learnEach(given.model.experience, learnerOf(given), given.budget).map(layoutOf(given.model).nest),
      follow(given, steps) {
        const layout = layoutOf(given.model);
        const tables = steps.map((step) => Float64Array.from(layout.flatten(step as unknown[]), (entry) => entry ?? 0));
        return learnFrom(given.model.experience, learnerOf(given), tables, given.budget).map(layout.nest);
      },
    },
    explain: (given, _, each) =>
      updateSteps({ ...given, method }, learnerOf(given), { layout: layoutOf(given.model), each }),
    input: ({ model, initial }) => layoutOf(model).nest(initial),
  });
}

export const tdValues = tabularKind('td-values', 'td', methods.reachOptions);
export const qLearning = tabularKind('q-learning', 'q-learning', {});
export const sarsa = tabularKind('sarsa', 'sarsa', methods.reachOptions);
export const expectedSarsa = tabularKind('expected-sarsa', 'expected-sarsa', methods.policyOptions);

export const eligibilityTraces = defineKind({
  ask: 'eligibility-traces',
  needs: EPISODES,
  options: {
    method: wordOption(['td', 'sarsa'], 'td keeps a trace for each state, and sarsa one for each state and action'),
    lambda: lambdaOption,
    traces: methods.traceOption,
  },
  prompt: ({ method }) => `Find the eligibility traces of ${methods.METHOD_NAMES[method]}($\\lambda$).`,
  conventions: (given) => [...methods.tracesInWords(given), 'Give the traces that the very last update uses.'],
  shape: ({ model, method }) => tableShape(model, method),
  solve(given) {
    const layout = methods.layoutFor(given.method)(given.model);
    const learner = methods.learnerOf({ ...given, rate: 0 }, new Float64Array(layout.size));
    return layout.nest(lastTraces(given.model.experience, learner, given.budget));
  },
});

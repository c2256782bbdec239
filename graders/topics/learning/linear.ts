import { linearValue, type FeatureVector } from '../../../reference/learning/features.js';
import { learn, learnEach, learnFrom, type Learner } from '../../../reference/learning/learn.js';
import { EPISODES, type EpisodesModel } from '../../../spec/models/episodes.js';
import type { FeatureTables } from '../../../spec/models/features.js';
import type { Reader } from '../../../spec/reader.js';
import { table } from '../../shapes.js';
import { defineKind } from '../../plugin/kind.js';
import * as methods from './methods.js';
import { entriesOption, ESTIMATES, rateOption, sampleCount, TD_UPDATES, type Asked } from './options.js';
import { entriesInWords, namedLayout } from './tables.js';

function featuresOf({ model, reader }: Asked): FeatureTables {
  return model.features ?? reader.stop('this question needs the model to have "features"');
}

export const weightLayout = (model: EpisodesModel, reader: Reader) => namedLayout(featuresOf({ model, reader }).names);

export const weightsOption = entriesOption('The weight of each feature', weightLayout);

export function vectorsFor(asked: Asked, method: methods.MethodName): ReadonlyMap<number, FeatureVector> {
  const vectors = featuresOf(asked)[method === 'td' ? 'byState' : 'byMove'];
  const field = method === 'td' ? 'states' : 'actions';
  return vectors.size > 0 ? vectors : asked.reader.stop(`this question needs "features" to have "${field}"`);
}

export function linearLearner(setting: methods.Setting, weights: Float64Array): Learner {
  const { model, method, rate, reader } = setting;
  if (rate === 'average') reader.at('rate').stop('with features, the rate must be a number');
  const vectors = vectorsFor(setting, method);
  const labelOf = methods.layoutFor(method)(model).label;
  const features = (entry: number) =>
    vectors.get(entry) ?? reader.stop(`the updates need the features of ${labelOf(entry)}, which the model lacks`);
  return { ...methods.learnerOf(setting, weights), features };
}

type Weighted = Asked & { readonly followed: readonly string[] };

export function linearInWords(given: Weighted, method: methods.MethodName, weights: Float64Array): string[] {
  const estimate = method === 'td' ? 'V(s) = \\sum_i w_i f_i(s)' : 'Q(s, a) = \\sum_i w_i f_i(s, a)';
  const inWords = entriesInWords(weightLayout(given.model, given.reader), weights);
  return [
    `The estimate is $${estimate}$, with no other bias term.`,
    ...(given.followed.includes('weights') ? [] : [`The given weights are ${inWords}.`]),
  ];
}

export const linearWeights = defineKind({
  ask: 'linear-weights',
  needs: EPISODES,
  dependsOn: [TD_UPDATES, ESTIMATES],
  options: { method: methods.methodOption, rate: rateOption, weights: weightsOption, ...methods.policyOptions },
  prompt: ({ method }) => `Find the weights after ${methods.METHOD_NAMES[method]} has learned from the episodes.`,
  conventions: (given) => [...linearInWords(given, given.method, given.weights), ...methods.methodInWords(given)],
  shape: (given) => table(featuresOf(given).names),
  solve: (given) => learn(given.model.experience, linearLearner(given, given.weights), given.budget),
  each: {
    count: sampleCount,
    solve: (given) => learnEach(given.model.experience, linearLearner(given, given.weights), given.budget),
    follow: (given, tables) =>
      learnFrom(given.model.experience, linearLearner(given, given.weights), tables, given.budget),
  },
  input: ({ weights }) => weights,
});

/** The estimates that some weights give, wherever the model has features. */
function estimatesKind(ask: string, method: methods.MethodName) {
  const layoutOf = methods.layoutFor(method);
  return defineKind({
    ask,
    needs: EPISODES,
    options: { weights: weightsOption },
    prompt: () => `Find ${method === 'td' ? '$V$' : '$Q$'} under these weights, wherever the features are given.`,
    conventions: (given) => linearInWords(given, method, given.weights),
    shape(given) {
      const vectors = vectorsFor(given, method);
      return layoutOf(given.model).shape((entry) => vectors.has(entry));
    },
    solve(given) {
      const layout = layoutOf(given.model);
      const estimates = new Array<number | undefined>(layout.size);
      for (const [entry, vector] of vectorsFor(given, method)) estimates[entry] = linearValue(given.weights, vector);
      return layout.nest(estimates);
    },
  });
}

export const linearValues = estimatesKind('linear-values', 'td');
export const linearQValues = estimatesKind('linear-q-values', 'q-learning');

/* Answers with a number for each step of the episodes. */
import { learningErrors } from '../../../reference/learning/learn.js';
import * as returns from '../../../reference/learning/returns.js';
import { EPISODES, type EpisodesModel } from '../../../spec/models/episodes.js';
import { tidy } from '../../../common/phrases.js';
import { Anything } from '../../../spec/schema.js';
import { defineKind } from '../../plugin/kind.js';
import { list, NUMBER } from '../../shapes.js';
import { discountOf } from '../mdp/model.js';
import { option, optional } from '../../plugin/options.js';
import { linearInWords, linearLearner, weightsOption } from './linear.js';
import * as methods from './methods.js';
import { entriesOption, lambdaOption, nOption, rateOption, sampleCount, TD_UPDATES, type Asked } from './options.js';
import { entriesInWords, readEntries, stateLayout } from './tables.js';

const ONE_LIST = 'Give one list, with a number for each step, that runs through all the episodes in order.';

const shape = (asked: Asked) => list(NUMBER, 'step', { length: sampleCount(asked) });

/** It is V or Q as `method` says, so it reads as a function of that. */
const initialOption = option(
  Anything('The table before the first update, or one number for all. Default 0'),
  (written, reader, model: EpisodesModel) => (method: methods.MethodName) =>
    readEntries(methods.layoutFor(method)(model), written, reader),
  { follows: true, noun: 'starting values' },
);

interface Started extends methods.Setting {
  readonly initial?: (method: methods.MethodName) => Float64Array;
}

export function initialOf({ model, method, initial }: Started): Float64Array {
  return initial?.(method) ?? new Float64Array(methods.layoutFor(method)(model).size);
}

function initialInWords(given: Started): string[] {
  const layout = methods.layoutFor(given.method)(given.model);
  return given.followed.includes('initial') ? [] : [`The table starts at ${entriesInWords(layout, initialOf(given))}.`];
}

export const tdErrors = defineKind({
  ask: 'td-errors',
  needs: EPISODES,
  dependsOn: [TD_UPDATES],
  options: {
    method: methods.methodOption,
    rate: rateOption,
    initial: optional(initialOption),
    weights: optional(weightsOption),
    ...methods.policyOptions,
  },
  prompt: ({ method }) => `Find the error $\\delta$ of each update that ${methods.METHOD_NAMES[method]} makes.`,
  conventions: (given) => [
    'The error is the target minus the estimate before the update.',
    ...(given.weights ? linearInWords(given, given.method, given.weights) : initialInWords(given)),
    ...methods.methodInWords(given),
    ONE_LIST,
  ],
  shape,
  solve(given) {
    const { model, weights, initial, reader, budget } = given;
    if (weights && initial) reader.stop('give "initial" for a table or "weights" for features, not both');
    const learner = weights ? linearLearner(given, weights) : methods.learnerOf(given, initialOf(given));
    return learningErrors(model.experience, learner, budget);
  },
});

const valuesOption = entriesOption('The values that returns take as estimates', stateLayout);

function valuesInWords(given: Asked & { values: Float64Array; followed: readonly string[] }): string[] {
  const values = entriesInWords(stateLayout(given.model), given.values);
  return [...(given.followed.includes('values') ? [] : [`$V$ is ${values}.`]), '$V$ stays fixed.', ONE_LIST];
}

export const nStepReturns = defineKind({
  ask: 'n-step-returns',
  needs: EPISODES,
  options: { n: nOption, values: valuesOption },
  prompt: ({ n }) => `Find the ${n}-step return from each step.`,
  conventions: (given) => [
    `A return takes $n = ${given.n}$ rewards, or as many as the episode has left, and then $V$ of the state reached.`,
    ...valuesInWords(given),
  ],
  shape,
  solve: (given) =>
    returns.nStepReturns(
      given.model.experience,
      given.values,
      { discount: discountOf(given), n: given.n },
      given.budget,
    ),
});

export const lambdaReturns = defineKind({
  ask: 'lambda-returns',
  needs: EPISODES,
  options: { lambda: lambdaOption, values: valuesOption },
  prompt: () => 'Find the $\\lambda$-return from each step.',
  conventions: (given) => [
    `Take $\\lambda = ${tidy(given.lambda)}$. The longest return that the episode holds takes all the weight that the shorter ones leave.`,
    ...valuesInWords(given),
  ],
  shape,
  solve: (given) =>
    returns.lambdaReturns(given.model.experience, given.values, { discount: discountOf(given), lambda: given.lambda }),
});

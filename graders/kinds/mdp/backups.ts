import * as backup from '../../../reference/mdp/backup.js';
import { defineKind } from '../kind.js';
import { NUMBER } from '../../shapes.js';
import { optional, withDefault, wordOption } from '../options.js';
import { discountOf, MDP_MODELS, type Asked } from './model.js';
import { initialOption, stepCount, stepsOption, valuesOption } from './options.js';
import { valuesByStep, valuesOf } from './values.js';
import { sweepsInWords, tableInWords } from './wording.js';

function errorOf(given: Asked & { readonly norm: backup.Norm }, values: Float64Array): number {
  return backup.bellmanError(given.model.mdp, discountOf(given), values, given.norm);
}

export const bellmanError = defineKind({
  ask: 'bellman-error',
  models: MDP_MODELS,
  options: {
    values: optional(valuesOption('The values whose error is asked for')),
    steps: stepsOption,
    initial: initialOption,
    norm: withDefault(wordOption(['max', 'l2'], 'The norm of BV − V. Default max'), 'max'),
  },
  prompt: ({ steps }) => `Find the Bellman error of $V${steps === undefined ? '' : `_{${steps}}`}$.`,
  conventions: (given) => [
    `The Bellman error is $\\|BV - V\\|_${given.norm === 'max' ? '\\infty' : '2'}$, where $B$ is the optimal backup.`,
    ...sweepsInWords(given),
    ...tableInWords(given, 'values', '$V$', given.values),
  ],
  shape({ values, steps, initial, reader }) {
    if (!values === (steps === undefined) || (values && initial)) reader.stop('give either "values" or "steps"');
    return NUMBER;
  },
  solve: (given) => errorOf(given, given.values ?? valuesOf(given)),
  each: { count: stepCount, solve: (given) => valuesByStep(given).map((values) => errorOf(given, values)) },
});

export const contraction = defineKind({
  ask: 'contraction',
  models: MDP_MODELS,
  options: { first: valuesOption('One table of values'), second: valuesOption('Another table of values') },
  prompt: () => 'Find $\\|BU - BV\\|_\\infty / \\|U - V\\|_\\infty$, where $B$ is the optimal Bellman backup.',
  conventions: (given) => [
    ...tableInWords(given, 'first', '$U$', given.first),
    ...tableInWords(given, 'second', '$V$', given.second),
  ],
  shape: () => NUMBER,
  solve: (given) => backup.contraction(given.model.mdp, discountOf(given), given.first, given.second),
});

import * as backup from '../../../reference/mdp/backup.js';
import { MDP } from '../../../spec/models/mdp-model.js';
import { defineKind } from '../../plugin/kind.js';
import { NUMBER } from '../../shapes.js';
import { called, optional, withDefault, wordOption } from '../../plugin/options.js';
import { BY_BACKUPS } from './facts.js';
import { discountOf, type Asked } from './model.js';
import { initialOption, stepCount, stepsOption, valuesOption } from './options.js';
import { valuesByStep, valuesOf } from './values.js';
import { sweepsInWords, tableInWords } from './wording.js';

function errorOf(given: Asked & { readonly norm: backup.Norm }, values: Float64Array): number {
  return backup.bellmanError(given.model.mdp, discountOf(given), values, given.norm);
}

export const bellmanError = defineKind({
  ask: 'bellman-error',
  needs: MDP,
  dependsOn: BY_BACKUPS,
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
  needs: MDP,
  dependsOn: BY_BACKUPS,
  options: {
    first: called('first table', valuesOption('One table of values')),
    second: called('second table', valuesOption('Another table of values')),
  },
  prompt: () => 'Find $\\|BU - BV\\|_\\infty / \\|U - V\\|_\\infty$, where $B$ is the optimal Bellman backup.',
  conventions: (given) => [
    ...tableInWords(given, 'first', '$U$', given.first),
    ...tableInWords(given, 'second', '$V$', given.second),
  ],
  shape: () => NUMBER,
  solve: (given) => backup.contraction(given.model.mdp, discountOf(given), given.first, given.second),
});

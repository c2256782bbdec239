import { asData } from '../../../common/data.js';
import { parsePomdp } from '../../../spec/imports/pomdp/parse.js';
import type { ModelSpec } from '../../../spec/model-spec.js';
import type { Plugin } from '../../plugin/registry.js';
import { belief, likeliestPath, likelihood, smoothed } from './inference.js';
import { beliefMistakes } from './mistakes.js';
import { alphaVectors, beliefAction, beliefValue, planCount } from './plans.js';

export const beliefTopic: Plugin = {
  kinds: [belief, likelihood, smoothed, likeliestPath, alphaVectors, planCount, beliefValue, beliefAction],
  mistakes: beliefMistakes,
  importers: { '.POMDP': (text) => asData(parsePomdp(text)) as ModelSpec },
};

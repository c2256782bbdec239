import { asData } from '../../../common/data.js';
import { parsePomdp } from '../../../spec/imports/pomdp/parse.js';
import type { ModelSpec } from '../../../spec/model-spec.js';
import type { Plugin } from '../../plugin/registry.js';
import { beliefMistakes } from './mistakes.js';
import { explainedBeliefKinds } from './working.js';

export const beliefTopic: Plugin = {
  kinds: explainedBeliefKinds,
  mistakes: beliefMistakes,
  importers: { '.POMDP': (text) => asData(parsePomdp(text)) as ModelSpec },
};

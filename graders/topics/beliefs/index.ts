import { asData } from '../../../common/data.js';
import { parsePomdp } from '../../../spec/imports/pomdp/parse.js';
import type { ModelSpec } from '../../../spec/model-spec.js';
import type { Plugin } from '../../plugin/registry.js';
import { beliefMistakes } from './mistakes.js';
import { particlesKind } from './particles.js';
import { qmdpAction, qmdpValues } from './qmdp.js';
import { explainedBeliefKinds } from './working.js';

export const beliefTopic: Plugin = {
  kinds: [...explainedBeliefKinds, particlesKind, qmdpValues, qmdpAction],
  mistakes: beliefMistakes,
  importers: { '.POMDP': (text) => asData(parsePomdp(text)) as ModelSpec },
};

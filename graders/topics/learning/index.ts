import { bandit } from '../../../spec/models/bandit.js';
import { episodes } from '../../../spec/models/episodes.js';
import type { Plugin } from '../../plugin/registry.js';
import { explainedBanditKinds } from './bandit-working.js';
import { estimatedOutcomeRewards } from './batch.js';
import { learningMistakes } from './mistakes.js';
import { importanceRatios, offPolicyValues } from './off-policy.js';
import { reinforce, softmaxPolicy } from './policy-gradient.js';
import { explainedEpisodeKinds } from './working.js';

export const learningTopic: Plugin = {
  models: [episodes, bandit],
  kinds: [
    ...explainedEpisodeKinds,
    ...explainedBanditKinds,
    estimatedOutcomeRewards,
    importanceRatios,
    offPolicyValues,
    softmaxPolicy,
    reinforce,
  ],
  mistakes: learningMistakes,
};

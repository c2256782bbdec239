import { bandit } from '../../../spec/models/bandit.js';
import { episodes } from '../../../spec/models/episodes.js';
import type { Plugin } from '../../plugin/registry.js';
import { explainedBanditKinds } from './bandit-working.js';
import { learningMistakes } from './mistakes.js';
import { explainedEpisodeKinds } from './working.js';

export const learningTopic: Plugin = {
  models: [episodes, bandit],
  kinds: [...explainedEpisodeKinds, ...explainedBanditKinds],
  mistakes: learningMistakes,
};

import { qValue } from '../../../reference/mdp/backup.js';
import { environment } from '../../../spec/models/environments/index.js';
import { gridworld } from '../../../spec/models/gridworld.js';
import { MDP } from '../../../spec/models/mdp-model.js';
import { mdp } from '../../../spec/models/mdp.js';
import type { Plugin } from '../../plugin/registry.js';
import { greedyChoices } from './choices.js';
import { dynamics } from './definition.js';
import { BACKUPS, BEST_ACTIONS, MOVES, REWARDS, VALUES } from './facts.js';
import { leastSquares } from './fit.js';
import { mdpMistakes } from './mistakes.js';
import { explainedModelKinds } from './model-working.js';
import { byMove, byState, discountOf, policyShape, tableOfMoves } from './model.js';
import { stepsOption, valuesOption } from './options.js';
import { policyOption } from './policy-option.js';
import { explainedValueKinds } from './value-working.js';
import { valuesOf } from './values.js';
import { policyInWords } from './wording.js';

export const mdpTopic: Plugin = {
  models: [gridworld, mdp, environment],
  kinds: [...explainedModelKinds, ...explainedValueKinds, dynamics, leastSquares],
  mistakes: mdpMistakes,
};

/** For a course's own kinds on MDPs. */
export const mdpTools = {
  ...{ MDP, MOVES, REWARDS, BACKUPS, VALUES, BEST_ACTIONS },
  ...{ stepsOption, policyOption, policyInWords, valuesOption, valuesOf, greedyChoices, qValue, discountOf },
  ...{ byState, byMove, tableOfMoves, policyShape },
};

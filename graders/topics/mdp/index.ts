import { qValue } from '../../../reference/mdp/backup.js';
import { environment } from '../../../spec/models/environments/index.js';
import { gridworld } from '../../../spec/models/gridworld.js';
import { MDP } from '../../../spec/models/mdp-model.js';
import { mdp } from '../../../spec/models/mdp.js';
import type { Plugin } from '../../plugin/registry.js';
import { bellmanError, contraction } from './backups.js';
import { greedyChoices } from './choices.js';
import { rewards, states, transitions } from './definition.js';
import { equivalentMdp } from './equivalent-mdp.js';
import { BACKUPS, BEST_ACTIONS, MOVES, REWARDS, VALUES } from './facts.js';
import { learnedPolicy } from './learned-policy.js';
import { mdpMistakes } from './mistakes.js';
import { byMove, byState, discountOf, policyShape, tableOfMoves } from './model.js';
import { nonstationary } from './nonstationary.js';
import { stepsOption, valuesOption } from './options.js';
import { expectedReturn, longRun, occupancy, proper } from './play.js';
import { policyIteration } from './policy-iteration.js';
import { policyOption } from './policy-option.js';
import { improve, policy } from './policy.js';
import { qValues, values } from './value-tables.js';
import { valuesOf } from './values.js';
import { policyInWords } from './wording.js';

export const mdpTopic: Plugin = {
  models: [gridworld, mdp, environment],
  kinds: [
    states,
    transitions,
    rewards,
    occupancy,
    longRun,
    values,
    qValues,
    policy,
    learnedPolicy,
    improve,
    expectedReturn,
    bellmanError,
    policyIteration,
    proper,
    contraction,
    nonstationary,
    equivalentMdp,
  ],
  mistakes: mdpMistakes,
};

/** For a course's own kinds on MDPs. */
export const mdpTools = {
  ...{ MDP, MOVES, REWARDS, BACKUPS, VALUES, BEST_ACTIONS },
  ...{ stepsOption, policyOption, policyInWords, valuesOption, valuesOf, greedyChoices, qValue, discountOf },
  ...{ byState, byMove, tableOfMoves, policyShape },
};

import { bandit } from '../../../spec/models/bandit.js';
import { episodes } from '../../../spec/models/episodes.js';
import type { Plugin } from '../../plugin/registry.js';
import { armValues, exploringPulls, regret } from './bandits.js';
import { batchTd, estimatedRewards, estimatedTransitions, mcValues } from './batch.js';
import { lambdaReturns, nStepReturns, tdErrors } from './by-step.js';
import { armOdds, ucbArm, ucbScores } from './exploration.js';
import { linearQValues, linearValues, linearWeights } from './linear.js';
import { learningMistakes } from './mistakes.js';
import { eligibilityTraces, expectedSarsa, qLearning, sarsa, tdValues } from './tabular.js';

export const learningTopic: Plugin = {
  models: [episodes, bandit],
  kinds: [
    tdValues,
    qLearning,
    sarsa,
    expectedSarsa,
    tdErrors,
    eligibilityTraces,
    nStepReturns,
    lambdaReturns,
    mcValues,
    batchTd,
    estimatedTransitions,
    estimatedRewards,
    linearWeights,
    linearValues,
    linearQValues,
    armValues,
    exploringPulls,
    regret,
    armOdds,
    ucbScores,
    ucbArm,
  ],
  mistakes: learningMistakes,
};

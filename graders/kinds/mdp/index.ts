import { bellmanError, contraction } from './backups.js';
import { rewards, states, transitions } from './definition.js';
import { equivalentMdp } from './equivalent-mdp.js';
import { nonstationary } from './nonstationary.js';
import { expectedReturn, longRun, occupancy, proper } from './play.js';
import { policyIteration } from './policy-iteration.js';
import { improve, policy } from './policy.js';
import { qValues, values } from './values.js';

export const mdpKinds = [
  states,
  transitions,
  rewards,
  occupancy,
  longRun,
  values,
  qValues,
  policy,
  improve,
  expectedReturn,
  bellmanError,
  policyIteration,
  proper,
  contraction,
  nonstationary,
  equivalentMdp,
];

/* What questions about MDPs depend on, and what their answers reveal. */
import type { Fact } from '../../../spec/figures.js';

/** Where actions lead. */
export const MOVES: Fact = 'moves';
/** The odds of each next state, which show any that are lost. */
export const ONE_STEP_ODDS: Fact = 'one-step odds';
export const REWARDS: Fact = 'rewards';
/** Values that are backed up through the model. */
export const BACKUPS: Fact = 'backups';
/** The answer is made of such values, for each state or action. */
export const VALUES: Fact = 'values';
/** The answer may list the steps of a plan in time order. */
export const TIME_ORDER: Fact = 'time order';
export const BEST_ACTIONS: Fact = 'best actions';

export const BY_BACKUPS = [MOVES, REWARDS, BACKUPS];

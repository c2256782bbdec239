/* What the figures of the built-in models show. A kind that asks for one of these says that it reveals it. */
import type { Fact } from '../figures.js';

export const STATES: Fact = 'states';
export const TRANSITIONS: Fact = 'transitions';
export const EXPECTED_REWARDS: Fact = 'expected rewards';
export const PAYOFFS: Fact = 'payoffs';
export const POSITIONS: Fact = 'positions';
export const TREE_SIZE: Fact = 'size of the tree';

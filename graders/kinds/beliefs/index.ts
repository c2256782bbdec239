import { belief, likeliestPath, likelihood, smoothed } from './inference.js';
import { alphaVectors, beliefAction, beliefValue, planCount } from './plans.js';

export const beliefKinds = [
  belief,
  likelihood,
  smoothed,
  likeliestPath,
  alphaVectors,
  planCount,
  beliefValue,
  beliefAction,
];

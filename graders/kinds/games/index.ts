import { gameValue, pareto, payoffs, pureEquilibria } from './cells.js';
import { nashNotDominant } from './counterexample.js';
import { dominant, undominated } from './dominance.js';
import { allEquilibria, nash } from './equilibria.js';
import { discountThreshold, repeatedPayoffs } from './repeated.js';
import { bestResponse, maximin } from './replies.js';

export const gameKinds = [
  payoffs,
  nash,
  allEquilibria,
  pureEquilibria,
  pareto,
  gameValue,
  dominant,
  undominated,
  bestResponse,
  maximin,
  nashNotDominant,
  discountThreshold,
  repeatedPayoffs,
];

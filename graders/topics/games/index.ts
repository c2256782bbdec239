import { parseNfg } from '../../../spec/imports/nfg/parse.js';
import { matrix } from '../../../spec/models/matrix.js';
import type { Plugin } from '../../plugin/registry.js';
import { gameValue, pareto, payoffs, pureEquilibria } from './cells.js';
import { nashNotDominant } from './counterexample.js';
import { dominant, undominated } from './dominance.js';
import { allEquilibria, nash } from './equilibria.js';
import { gameMistakes } from './mistakes.js';
import { discountThreshold, repeatedPayoffs } from './repeated.js';
import { bestResponse, maximin } from './replies.js';

export const gameTopic: Plugin = {
  models: [matrix],
  kinds: [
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
  ],
  mistakes: gameMistakes,
  importers: { '.nfg': parseNfg },
};

import { parseNfg } from '../../../spec/imports/gambit/nfg.js';
import { matrix } from '../../../spec/models/matrix.js';
import type { Plugin } from '../../plugin/registry.js';
import { fictitiousPlay, regretMatching } from './adaptive.js';
import { correlatedEquilibrium, isCorrelated } from './correlated.js';
import { weakEliminationKind } from './dominance.js';
import { stableStrategies } from './evolution.js';
import { enforceable, folkRegion, minimaxPayoffs } from './folk.js';
import { gameMistakes } from './mistakes.js';
import { explainedGameKinds } from './working.js';

export const gameTopic: Plugin = {
  models: [matrix],
  kinds: [
    ...explainedGameKinds,
    weakEliminationKind,
    stableStrategies,
    correlatedEquilibrium,
    isCorrelated,
    fictitiousPlay,
    regretMatching,
    minimaxPayoffs,
    folkRegion,
    enforceable,
  ],
  mistakes: gameMistakes,
  importers: { '.nfg': parseNfg },
};

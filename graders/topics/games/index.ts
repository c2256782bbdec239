import { parseNfg } from '../../../spec/imports/nfg/parse.js';
import { matrix } from '../../../spec/models/matrix.js';
import type { Plugin } from '../../plugin/registry.js';
import { gameMistakes } from './mistakes.js';
import { explainedGameKinds } from './working.js';

export const gameTopic: Plugin = {
  models: [matrix],
  kinds: explainedGameKinds,
  mistakes: gameMistakes,
  importers: { '.nfg': parseNfg },
};

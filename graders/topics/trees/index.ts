import { ticTacToeModel } from '../../../spec/models/tictactoe.js';
import { treeModel } from '../../../spec/models/tree.js';
import type { Plugin } from '../../plugin/registry.js';
import { treeMistakes } from './mistakes.js';
import { explainedTreeKinds } from './working.js';

export const treeTopic: Plugin = {
  models: [treeModel, ticTacToeModel],
  kinds: explainedTreeKinds,
  mistakes: treeMistakes,
};

import { ticTacToeModel } from '../../../spec/models/tictactoe.js';
import { treeModel } from '../../../spec/models/tree.js';
import type { Plugin } from '../../plugin/registry.js';
import { count, positions } from './counts.js';
import { cutoffs } from './cutoffs.js';
import { treeMistakes } from './mistakes.js';
import { nodePayoffs, subgamePerfect } from './payoffs.js';
import { pruned } from './pruned.js';
import { bestMove, leafValues, nodeValuesKind } from './values.js';

export const treeTopic: Plugin = {
  models: [treeModel, ticTacToeModel],
  kinds: [nodeValuesKind, leafValues, bestMove, pruned, cutoffs, positions, count, nodePayoffs, subgamePerfect],
  mistakes: treeMistakes,
};

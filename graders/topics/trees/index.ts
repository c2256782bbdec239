import { searchTreeModel } from '../../../spec/models/search-tree.js';
import { ticTacToeModel } from '../../../spec/models/tictactoe.js';
import { treeModel } from '../../../spec/models/tree.js';
import type { Plugin } from '../../plugin/registry.js';
import { treeMistakes } from './mistakes.js';
import { mctsSelection, mctsUpdate, uctScores } from './monte-carlo.js';
import { nodeRanges } from './ranges.js';
import { explainedTreeKinds } from './working.js';

export const treeTopic: Plugin = {
  models: [treeModel, ticTacToeModel, searchTreeModel],
  kinds: [...explainedTreeKinds, nodeRanges, uctScores, mctsSelection, mctsUpdate],
  mistakes: treeMistakes,
};

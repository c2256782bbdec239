import { count, positions } from './counts.js';
import { cutoffs } from './cutoffs.js';
import { nodePayoffs, subgamePerfect } from './payoffs.js';
import { pruned } from './pruned.js';
import { bestMove, leafValues, nodeValuesKind } from './values.js';

export const treeKinds = [
  nodeValuesKind,
  leafValues,
  bestMove,
  pruned,
  cutoffs,
  positions,
  count,
  nodePayoffs,
  subgamePerfect,
];

import { countTree, plies } from '../../../reference/trees/tree.js';
import { plural } from '../../../common/phrases.js';
import { POSITIONS, TREE_SIZE } from '../../../spec/models/facts.js';
import { GAME_TREE } from '../../../spec/models/game-tree.js';
import { defineKind } from '../../plugin/kind.js';
import { COUNT } from '../../shapes.js';
import { numberOption, wordOption } from '../../plugin/options.js';
import { treeToSolve } from './game.js';

export const positions = defineKind({
  ask: 'positions',
  needs: GAME_TREE,
  reveals: [POSITIONS],
  options: { ply: numberOption("Moves from the start, each player's counted singly.", { min: 0, whole: true }) },
  prompt: () => 'List the positions that play can reach.',
  conventions: ({ ply }) => [`List those after exactly ${plural(ply, 'move')}, counting each player's singly.`],
  shape: ({ model: { names } }) => ({ form: 'set', noun: names.noun, spelling: names.spelling }),
  solve({ model, ply, reader }) {
    const depths = plies(model.tree);
    const found = model.names.list.filter((_, node) => depths[node] === ply);
    if (found.length === 0) reader.at('ply').fault(`the tree ends before ply ${ply}`);
    return found;
  },
});

const COUNTED = {
  positions: 'Count each position once, however it is reached. The start is one of them.',
  games: 'A game is a sequence of moves from the start to a leaf.',
  nodes: 'Count a position once for each sequence of moves that reaches it. The root is a node too.',
};

export const count = defineKind({
  ask: 'count',
  needs: GAME_TREE,
  reveals: [TREE_SIZE],
  options: { of: wordOption(['positions', 'games', 'nodes'], 'What to count.') },
  prompt: ({ of }) => `How many ${of} does the tree hold?`,
  conventions: ({ of }) => [COUNTED[of]],
  shape: () => COUNT,
  solve: (given) => countTree(treeToSolve(given))[given.of],
});

import { quote } from '../../common/phrases.js';
import { plain } from '../../common/prose.js';
import { withSets } from '../../reference/extensive/game.js';
import type { TreeNode } from '../../reference/trees/tree.js';
import { SHARE, type Reader } from '../reader.js';
import { Anything, Fields, ListOf, OneOf, Optional, Text } from '../schema.js';
import { GAME_TREE, treeFigure, type GameTree } from './game-tree.js';
import { readDeclared } from '../declared.js';
import { defineModel, type Provision } from '../model-type.js';
import { treeGenerator } from './generators/tree.js';
import { MAX_PLAYERS } from './normal-form.js';
import { ANY_GAME, type AnyGame, type Sequential } from './strategic.js';
import { asWritten, type Caption, readNodes } from './tree-nodes.js';

export interface WrittenTree extends GameTree, AnyGame {
  readonly captions: readonly Caption[];
  /** As it is shown to students. */
  readonly minRandom?: string;
}

export const WRITTEN_TREE: Provision<WrittenTree> = 'tree';

function checkPlayers(players: readonly string[], reader: Reader): void {
  if (players.length < 2 || players.length > MAX_PLAYERS) reader.stop(`expected from 2 to ${MAX_PLAYERS} players`);
  players.forEach((player, i) => {
    if (['chance', 'probs'].includes(player)) reader.at(i).fault(`a player cannot be named ${quote(player)}`);
  });
  readDeclared(players, 'player', reader);
  reader.settle();
}

function sequentialOf(
  players: readonly string[],
  nodes: readonly TreeNode[],
  captions: readonly Caption[],
): Sequential {
  const { game, labels } = withSets(players.length, nodes, (node) => captions[node].set ?? captions[node].path);
  const moves = game.sets.map((set) => ({
    noun: 'move',
    list: nodes[set.nodes[0]].children.map((child) => captions[child].move),
  }));
  return { game, sets: { noun: 'information set', list: labels }, moves };
}

export const treeModel = defineModel({
  type: 'tree',
  provides: [GAME_TREE, ANY_GAME],
  generator: treeGenerator,
  schema: Fields({
    type: OneOf(['tree']),
    root: Anything('A node: a number, {max: children}, {min: children} or {chance: children, probs: [...]}.'),
    minRandom: Optional(Text('The probability that MIN picks evenly among all its moves.')),
    players: Optional(
      ListOf(
        Text(),
        'For payoff tuples: a node is {PLAYER: children}, and a leaf a list of payoffs. Nodes with the same set: NAME are one information set.',
      ),
    ),
  }),

  compile({ root, minRandom: text, players }, reader): WrittenTree {
    if (players) checkPlayers(players, reader.at('players'));
    if (players && text !== undefined) reader.at('minRandom').fault('a tree with "players" has no MIN', true);
    const minRandom = reader.at('minRandom').number(text ?? '0', SHARE);
    const { nodes, captions } = readNodes(root, players, reader.at('root'));
    return {
      tree: { nodes, minRandom },
      names: { noun: 'node', list: captions.map(({ path }) => path), spelling: 'path' },
      players,
      captions,
      hidesMoves: [...Map.groupBy(captions, ({ set }) => set)].some(
        ([set, { length }]) => set !== undefined && length > 1,
      ),
      sequential: players && (() => sequentialOf(players, nodes, captions)),
      minRandom: text && asWritten(text, minRandom),
    };
  },

  figures(model) {
    const figure = treeFigure(model, (node) => {
      const { move, odds, label } = model.captions[node];
      return { edge: odds === undefined ? move : `${move} (${odds})`, label };
    });
    return figure ? [figure] : [];
  },

  conventions: ({ players, minRandom, captions }) => [
    'The top node is `root`. Any other is named by the moves that lead to it, joined by dots.',
    players
      ? `A leaf lists the payoffs of ${players.map(plain).join(', ')}, in that order. Each player wants its own to be highest.`
      : 'Values are payoffs to MAX.',
    ...(captions.some(({ set }) => set)
      ? ['Nodes with the same name in square brackets are one information set: their player cannot tell them apart.']
      : []),
    ...(minRandom
      ? [
          `With probability ${plain(minRandom)}, MIN picks evenly among all its moves, the best included. Otherwise it plays its best.`,
        ]
      : []),
  ],
});

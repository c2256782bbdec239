import { backwardInduction, type Induction, type Penalty } from '../../../reference/trees/backward-induction.js';
import { comparePayoffs, type TreeNode } from '../../../reference/trees/tree.js';
import { distinct } from '../../../common/collections.js';
import { record } from '../../../common/data.js';
import { WRITTEN_TREE, type WrittenTree } from '../../../spec/models/tree.js';
import { choice, type Choice, fields, NUMBER } from '../../shapes.js';
import { within } from '../../tolerance.js';
import { defineKind } from '../../plugin/kind.js';
import { INDUCTION, isInner, nodeTable, treeToSolve, type GivenGame } from './game.js';

const ANY_TIE_BREAK = 'A player may break a tie either way, if the nodes above it follow from that choice.';

const hasChoice = ({ mover, children }: TreeNode) => mover >= 0 && children.length > 1;

function playersOf({ model, reader }: GivenGame): readonly string[] {
  return model.players ?? reader.stop('this needs a tree with "players" and payoff tuples; ask for node-values');
}

export function induce(given: GivenGame, penalty?: Penalty): Induction {
  return backwardInduction(treeToSolve(given), given.budget, penalty);
}

function payoffTable(given: GivenGame, { payoffs }: Induction) {
  const players = playersOf(given);
  const tupleAt = (node: number) => record(players.map((player, i) => [player, payoffs[node][i]]));
  return given.model.tree.nodes.map((node, i) => (isInner(node) ? tupleAt(i) : undefined));
}

export const nodePayoffs = defineKind({
  ask: 'node-payoffs',
  needs: WRITTEN_TREE,
  dependsOn: [INDUCTION],
  options: {},
  prompt: () => 'Use backward induction to find the payoffs at each inner node.',
  conventions: () => [ANY_TIE_BREAK],
  shape(given) {
    const tuple = fields(record(playersOf(given).map((player) => [player, NUMBER])), { tuple: true });
    if (!isInner(given.model.tree.nodes[0])) given.reader.fault('the tree is a single leaf, so it has no inner node');
    return nodeTable(given.model, isInner, tuple);
  },
  solve: (given) => payoffTable(given, induce(given)),
  nearest(given, _, answer, tolerance) {
    const players = playersOf(given);
    const misses: Penalty = (node, payoffs) =>
      players.filter((player, i) => !within(answer[node]?.[player] ?? NaN, payoffs[i], tolerance)).length;
    return payoffTable(given, induce(given, misses));
  },
});

/** At each node, the moves that some equilibrium makes. The first ones together make one equilibrium. */
export function equilibriumMoves(given: GivenGame): (Choice | undefined)[] {
  const { payoffs, moves, possibleMoves } = induce(given);
  return given.model.tree.nodes.map(({ mover, children }, node) => {
    if (mover < 0) return undefined;
    const indexOf = new Map(children.map((child, move) => [child, move]));
    const picks = distinct([moves[node]!, ...possibleMoves[node]]).map((child) => indexOf.get(child)!);
    return { picks, worth: children.map((child) => payoffs[child][mover]) };
  });
}

function movesAt({ captions }: WrittenTree, { children }: TreeNode) {
  return choice({ noun: 'move', list: children.map((child) => captions[child].move), spelling: 'lastMove' });
}

export const subgamePerfect = defineKind({
  ask: 'subgame-perfect',
  needs: WRITTEN_TREE,
  dependsOn: [INDUCTION],
  options: {},
  prompt: () => 'Find a subgame-perfect equilibrium in pure strategies.',
  conventions: () => ['Give a move at every node where a player has a choice, reached or not.', ANY_TIE_BREAK],
  shape(given) {
    const { model, reader } = given;
    playersOf(given);
    if (!model.tree.nodes.some(hasChoice)) reader.fault('no player has a choice in this tree');
    return nodeTable(
      model,
      hasChoice,
      model.tree.nodes.map((node) => movesAt(model, node)),
    );
  },
  solve: (given) => equilibriumMoves(given),
  nearest(given, _, answer) {
    const { nodes } = given.model.tree;
    const listed = nodes.map(({ children }, node) => new Set(answer[node]?.picks.map((move) => children[move])));
    const { payoffs, moves } = induce(given, (node, _, move) => Number(!listed[node].has(move!)));
    return nodes.map(({ mover, children }, node) => {
      if (mover < 0) return undefined;
      // Tied moves may be listed beside the equilibrium's own, but not in its place: the nodes above rest on it.
      const ties = (child: number) => comparePayoffs(payoffs[child][mover], payoffs[node][mover]) === 0;
      const isRight = listed[node].has(moves[node]!) ? ties : (child: number) => child === moves[node];
      return { picks: [...children.keys()].filter((move) => isRight(children[move])) };
    });
  },
});

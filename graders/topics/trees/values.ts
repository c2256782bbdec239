import { greatest } from '../../../common/numbers.js';
import { backUp, nodeValues } from '../../../reference/trees/minimax.js';
import { comparePayoffs, MAX } from '../../../reference/trees/tree.js';
import { GAME_TREE } from '../../../spec/models/game-tree.js';
import { choice, type Choice } from '../../shapes.js';
import { defineKind } from '../../plugin/kind.js';
import { within, type Tolerance } from '../../tolerance.js';
import {
  BEST_MOVE,
  INDUCTION,
  isInner,
  isLeaf,
  leavesOption,
  MINIMAX,
  namesOf,
  nodeNumbersOption,
  nodeTable,
  stateLeaves,
  stateNumbers,
  zeroSumTree,
  type GivenGame,
} from './game.js';
import { equilibriumMoves } from './payoffs.js';

/** By node: its value from the student's own values of its children, and the leaves'. */
function backedUpFrom(given: GivenGame, answer: ArrayLike<number | undefined>) {
  const tree = zeroSumTree(given);
  const own = (node: number) => tree.nodes[node].payoffs?.[0] ?? answer[node];
  return tree.nodes.map((node, i) => {
    const children = node.children.map(own);
    return isLeaf(node) || children.includes(undefined)
      ? undefined
      : { children: children as number[], value: backUp(tree, i, children as number[]) };
  });
}

const areAllEqual = (values: readonly number[], tolerance: Tolerance) =>
  values.every((value) => within(value, values[0], tolerance));

export const nodeValuesKind = defineKind({
  ask: 'node-values',
  needs: GAME_TREE,
  dependsOn: [MINIMAX],
  reveals: [BEST_MOVE, 'node values'],
  options: { leaves: leavesOption },
  prompt: () => 'Find the value of each inner node.',
  conventions: stateLeaves,
  shape({ model, reader }) {
    if (isLeaf(model.tree.nodes[0])) reader.fault('the tree is a single leaf, so it has no inner node');
    return nodeTable(model, isInner);
  },
  solve(given) {
    const values = nodeValues(zeroSumTree(given));
    return given.model.tree.nodes.map((node, i) => (isInner(node) ? values[i] : undefined));
  },
  carry(given, key, answer, tolerance) {
    const tree = zeroSumTree(given);
    const right = nodeValues(tree);
    return backedUpFrom(given, answer).map((own, node) => {
      if (!own || !within(answer[node] ?? NaN, own.value, tolerance)) return key[node];
      const isLazy =
        areAllEqual(own.children, tolerance) &&
        !areAllEqual(
          tree.nodes[node].children.map((child) => right[child]),
          tolerance,
        );
      return isLazy ? key[node] : own.value;
    });
  },
  diagnose(given, answer, { abs, rel }) {
    const isOff = (own: { value: number } | undefined, node: number) =>
      own && !within(answer[node]!, own.value, { abs: 2 * abs, rel });
    const node = backedUpFrom(given, answer).findLastIndex(isOff);
    return node < 0
      ? undefined
      : `Your value at ${given.model.names.list[node]} does not follow from the values below it.`;
  },
});

export const leafValues = defineKind({
  ask: 'leaf-values',
  needs: GAME_TREE,
  options: {},
  prompt: () => 'Find the value of each leaf.',
  shape: ({ model }) => nodeTable(model, isLeaf),
  solve: (given) => zeroSumTree(given).nodes.map(({ payoffs }) => payoffs?.[0]),
});

function minimaxMoves(given: GivenGame, stated: readonly (number | undefined)[] = []): Choice {
  const tree = zeroSumTree(given);
  const { mover, children } = tree.nodes[0];
  const values = nodeValues(tree);
  const worth = children.map((child) => (mover === MAX ? 1 : -1) * (stated[child] ?? values[child]));
  const best = greatest(worth);
  return { picks: [...worth.keys()].filter((move) => comparePayoffs(worth[move], best) === 0), worth };
}

export const bestMove = defineKind({
  ask: 'best-move',
  needs: GAME_TREE,
  dependsOn: [MINIMAX, INDUCTION],
  reveals: [BEST_MOVE],
  options: {
    leaves: leavesOption,
    values: nodeNumbersOption('Values for inner nodes, in place of those that are backed up.', isInner),
  },
  prompt: () => 'Find a best move at the root.',
  conventions: (given) => [...stateLeaves(given), ...stateNumbers(given, 'values', given.values)],
  shape({ model, reader, leaves, values }) {
    const { mover, children } = model.tree.nodes[0];
    if (mover < 0) reader.fault('no player moves at the root, so there is no best move');
    if (model.players && (leaves || values)) reader.fault('a tree with payoff tuples takes no "leaves" or "values"');
    return choice(namesOf(model, children, 'move'));
  },
  solve: (given) => (given.model.players ? equilibriumMoves(given)[0]! : minimaxMoves(given, given.values)),
});

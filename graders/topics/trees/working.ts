import { sumOf } from '../../../common/numbers.js';
import { plural } from '../../../common/phrases.js';
import { code, inWords, plain } from '../../../common/prose.js';
import { alphaBeta, type Order } from '../../../reference/trees/alpha-beta.js';
import { nodeValues, picksBest } from '../../../reference/trees/minimax.js';
import { optimalOrderByCutoffs } from '../../../reference/trees/optimal-cutoffs.js';
import { CHANCE, MAX, plies, type Tree } from '../../../reference/trees/tree.js';
import type { GameTree } from '../../../spec/models/game-tree.js';
import { explained } from '../../plugin/kind.js';
import { call, mean, minus, plus, shown, times, weighted } from '../../working/arithmetic.js';
import { compute, found, say, type Step } from '../../working/step.js';
import { count, positions } from './counts.js';
import { cutoffs } from './cutoffs.js';
import { isInner, treeToSolve, zeroSumTree, type GivenGame } from './game.js';
import { induce, nodePayoffs, subgamePerfect } from './payoffs.js';
import { pruned, searchesFor } from './pruned.js';
import { searchTree, type GivenSearch, type SearchTree } from './search.js';
import { bestMove, leafValues, nodeValuesKind } from './values.js';

const MOST_LISTED = 60;
const nodeName = ({ names }: GameTree, node: number) => code(names.list[node]);
const fromBottom = (tree: Tree) => {
  const depths = plies(tree);
  return [...tree.nodes.keys()].filter((node) => isInner(tree.nodes[node])).sort((a, b) => depths[b] - depths[a]);
};

function backUpStep(model: GameTree, tree: Tree, values: Float64Array, node: number, at?: Step['at']): Step {
  const { mover, children, odds } = tree.nodes[node];
  const below = children.map((child) => values[child]);
  const best = call(mover === MAX ? 'max' : 'min', ...below);
  const formula =
    mover === CHANCE
      ? weighted(odds!, below)
      : picksBest(tree, node)
        ? best
        : weighted([1 - tree.minRandom, tree.minRandom], [best, mean(below)]);
  return compute(
    `${nodeName(model, node)} (${mover === CHANCE ? 'chance' : mover === MAX ? 'MAX' : 'MIN'})`,
    formula,
    values[node],
    at,
  );
}

function* minimaxSteps(given: GivenGame, isAnswer: boolean): Generator<Step> {
  const tree = zeroSumTree(given);
  const values = nodeValues(tree);
  const nodes = fromBottom(tree);
  const isCut = !isAnswer && nodes.length > MOST_LISTED;
  yield say(
    `Work up from the leaves. MAX takes the largest value below it, MIN the smallest, and chance the mean by the odds.${isCut ? ' Only the top of the tree is shown.' : ''}`,
  );
  for (const node of isCut ? [...tree.nodes[0].children.filter((child) => isInner(tree.nodes[child])), 0] : nodes) {
    yield backUpStep(given.model, tree, values, node, isAnswer ? [node] : undefined);
  }
}

function* inductionSteps(given: GivenGame, isAnswer: boolean): Generator<Step> {
  const { model } = given;
  const { payoffs, moves } = induce(given);
  yield say(
    'Work up from the leaves. Each player takes the child that pays them most, and the node gets all of its payoffs.',
  );
  for (const node of fromBottom(model.tree)) {
    const { mover, children, odds } = model.tree.nodes[node];
    const at = isAnswer ? [node] : undefined;
    const paidTo = (player: number) => children.map((child) => payoffs[child][player]);
    if (mover >= 0) {
      yield compute(
        `At ${nodeName(model, node)}, ${plain(model.players![mover])} can get`,
        call('max', ...paidTo(mover)),
        payoffs[node][mover],
        at,
      );
      yield say(`So the move is to ${nodeName(model, moves[node]!)}.`, at);
    }
    for (const [i, player] of model.players!.entries()) {
      const text = `The payoff to ${plain(player)} at ${nodeName(model, node)}`;
      if (i !== mover)
        yield compute(
          text,
          mover === CHANCE ? weighted(odds!, paidTo(i)) : shown(payoffs[node][i]),
          payoffs[node][i],
          at,
        );
    }
  }
}

function searchSteps(given: GivenSearch, { tree, origin }: SearchTree, order: Order): Step[] {
  const name = (node: number) => nodeName(given.model, origin[node]);
  const steps = [
    say(
      `Search depth first from ${given.bounds ? 'the bounds on the leaves' : '$\\alpha = -\\infty$ and $\\beta = \\infty$'}. MAX raises $\\alpha$, MIN lowers $\\beta$, and a child gets both.`,
    ),
  ];
  alphaBeta(tree, {
    pruneOnTie: given.pruneOnTie,
    order,
    range: given.bounds,
    watchChance(node, child, seen, { alpha, beta }, skipped) {
      const cut = skipped.length > 0 ? ` That cannot matter above, so it skips ${inWords(skipped.map(name))}.` : '';
      steps.push(
        say(
          `${name(child)} returns ${shown(seen)}, which puts ${name(node)} between ${shown(alpha)} and ${shown(beta)}.${cut}`,
        ),
      );
    },
    watch(node, child, seen, { alpha, beta }, skipped) {
      const cut = skipped.length > 0 ? ` The bounds have met, so it skips ${inWords(skipped.map(name))}.` : '';
      steps.push(
        say(
          `${name(child)} returns ${shown(seen)}. At ${name(node)}, $\\alpha$ is now ${shown(alpha)} and $\\beta$ ${shown(beta)}.${cut}`,
        ),
      );
    },
  });
  return steps;
}

export const explainedTreeKinds = [
  explained(nodeValuesKind, (given) => minimaxSteps(given, true)),

  explained(leafValues, function* ({ model }, values) {
    yield say(
      model.scoreOfLeaf
        ? "Count the open lines with one mark and with two, X's less O's, and weigh them."
        : 'Each leaf shows its value.',
    );
    for (const [node, value] of values.entries()) {
      if (value === undefined) continue;
      const terms = model.scoreOfLeaf?.(node).map(([weight, own, other]) => times(weight, minus(own, other))) ?? [];
      yield compute(nodeName(model, node), terms.length > 0 ? plus(...terms) : shown(value), value, [node]);
    }
  }),

  explained(bestMove, function* (given, { picks, worth }) {
    const { model, values } = given;
    const { children, mover } = model.tree.nodes[0];
    if (!values) yield* model.players ? inductionSteps(given, false) : minimaxSteps(given, false);
    const sign = model.players || mover === MAX ? 1 : -1;
    for (const [move, child] of children.entries())
      yield found(`The move to ${nodeName(model, child)} is worth`, sign * worth![move]);
    yield say(
      `So the best is ${inWords(
        picks.map((move) => nodeName(model, children[move])),
        'or',
      )}.`,
    );
  }),

  explained(pruned, function* (given, names) {
    const unfolded = searchTree(given);
    yield* searchSteps(given, unfolded, searchesFor(given, unfolded, new Set())[0].order);
    yield say(names.length > 0 ? `So it never visits ${inWords(names.map(code))}.` : 'So it visits every node.');
  }),

  explained(cutoffs, function* (given, entries) {
    const unfolded = searchTree(given);
    const optimal =
      given.order === 'optimal'
        ? optimalOrderByCutoffs(unfolded.tree, given.pruneOnTie, () => 1, given.budget)
        : undefined;
    yield* searchSteps(given, unfolded, unfolded.search(optimal).order);
    const inner = [...given.model.tree.nodes.keys()].filter((node) => isInner(given.model.tree.nodes[node]));
    for (const [row, entry] of entries.entries()) {
      if (!entry) continue;
      yield say(
        `${nodeName(given.model, inner[row])} makes ${entry.type.picks[0] === 0 ? 'an `alpha`' : 'a `beta`'} cut-off. Before its last child:`,
      );
      yield* [found('$\\alpha$', entry.alpha), found('$\\beta$', entry.beta)];
    }
  }),

  explained(positions, ({ model, ply }, names) => [
    say(
      `Make every move from each position, ${plural(ply, 'time')}, and keep one of each ${model.names.noun} that comes up again.`,
    ),
    say(`That leaves ${names.length}${names.length > MOST_LISTED ? '' : `: ${inWords(names.map(code))}`}.`),
  ]),

  explained(count, function* (given, total) {
    const { nodes } = treeToSolve(given);
    const depths = plies(treeToSolve(given));
    const paths = nodes.map((_, node) => Number(node === 0));
    nodes.forEach(({ children }, node) => children.forEach((child) => (paths[child] += paths[node])));
    const counted = (node: number) =>
      given.of === 'positions' ? 1 : given.of === 'games' && isInner(nodes[node]) ? 0 : paths[node];
    const byPly = [...Map.groupBy(nodes.keys(), (node) => depths[node])]
      .map(([ply, own]) => [ply, sumOf(own, counted)])
      .filter(([, number]) => number > 0);
    yield say(
      `Build the tree move by move, and count the ${given.of === 'games' ? 'games that end' : given.of} at each depth.`,
    );
    for (const [ply, number] of byPly) yield found(`After ${plural(ply, 'move')}`, number);
    yield compute('In all', plus(...byPly.map(([, number]) => number)), total);
  }),

  explained(nodePayoffs, (given) => inductionSteps(given, true)),
  explained(subgamePerfect, (given) => inductionSteps(given, true)),
];

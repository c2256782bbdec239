import { greatest, sumOf } from '../../../common/numbers.js';
import { tidy } from '../../../common/phrases.js';
import { code } from '../../../common/prose.js';
import { comparePayoffs } from '../../../reference/trees/tree.js';
import { SEARCH_TREE, type SearchNode, type SearchTreeModel } from '../../../spec/models/search-tree.js';
import { defineKind, type Surround } from '../../plugin/kind.js';
import { numberOption } from '../../plugin/options.js';
import { asItIs, rule } from '../../plugin/rule.js';
import { choice, COUNT, fields, NUMBER, NUMBER_OR_INFINITY, table } from '../../shapes.js';
import { within } from '../../tolerance.js';
import { call, divided, plus, times } from '../../working/arithmetic.js';
import { compute, say, type Step } from '../../working/step.js';
/* One round of Monte Carlo tree search. */

type Asked = { readonly model: SearchTreeModel; readonly c: number; readonly use: Surround['use'] };

export const LOGARITHM = rule(Math.log);
/** Whether the wins that a node holds are those of the player who picks it. */
export const SIDES = asItIs<boolean>();

const c = numberOption('The weight of exploration', { min: 0 });

const isRootPlayers = ({ players }: SearchTreeModel, { depth }: SearchNode) => players === 1 || depth % 2 === 1;

function scoreOf({ model, c, use }: Asked, node: number) {
  const { wins, visits, parent } = model.nodes[node];
  const own = use(SIDES)(model.winsOf === 'mover' || isRootPlayers(model, model.nodes[node])) ? wins : visits - wins;
  const above = model.nodes[parent].visits;
  const value = visits === 0 ? Infinity : own / visits + c * Math.sqrt(use(LOGARITHM)(above) / visits);
  return { value, formula: plus(divided(own, visits), times(c, call('sqrt', divided(call('ln', above), visits)))) };
}

function bestChildren(given: Asked, node: number): number[] {
  const { children } = given.model.nodes[node];
  const scores = children.map((child) => scoreOf(given, child).value);
  return children.filter((_, i) => comparePayoffs(scores[i], greatest(scores)) === 0);
}

/** Each leaf that some way of breaking ties leads to. */
const selected = (given: Asked, node = 0): number[] =>
  given.model.nodes[node].children.length === 0
    ? [node]
    : bestChildren(given, node).flatMap((child) => selected(given, child));

const pathTo = (model: SearchTreeModel, node: number): number[] =>
  node < 0 ? [] : [...pathTo(model, model.nodes[node].parent), node];

const scoreInWords = ({ c }: Asked) => [
  `A child's score is the mean win of the player who picks it, plus $${tidy(c)} \\sqrt{\\ln N / n}$, for $n$ visits to it and $N$ to its parent. It is infinite if $n = 0$.`,
];
const SELECTION = 'Selection takes a child with the best score, until it reaches a leaf. Ties may go either way.';

const scoreStep = (given: Asked, node: number, at?: Step['at']) =>
  compute(
    `The score of ${code(given.model.names.list[node])}`,
    given.model.nodes[node].visits > 0 ? scoreOf(given, node).formula : '∞',
    scoreOf(given, node).value,
    at,
  );

function* selectionSteps(given: Asked): Generator<Step> {
  const { nodes, names } = given.model;
  for (const node of pathTo(given.model, selected(given)[0]).slice(1)) {
    yield* nodes[nodes[node].parent].children.map((child) => scoreStep(given, child));
    yield say(`So selection goes to ${code(names.list[node])}.`);
  }
}

export const uctScores = defineKind({
  ask: 'uct-scores',
  needs: SEARCH_TREE,
  options: { c },
  prompt: () => "Find each node's UCT score.",
  conventions: scoreInWords,
  shape: ({ model }) => table(model.names, NUMBER_OR_INFINITY, { free: model.nodes.map(({ parent }) => parent < 0) }),
  solve: (given) => given.model.nodes.map(({ parent }, node) => (parent < 0 ? undefined : scoreOf(given, node).value)),
  explain: (given) => [...given.model.nodes.keys()].slice(1).map((node) => scoreStep(given, node, [node])),
});

export const mctsSelection = defineKind({
  ask: 'mcts-selection',
  needs: SEARCH_TREE,
  options: { c },
  prompt: () => 'Which leaf does the next round of the search select?',
  conventions: (given) => [...scoreInWords(given), SELECTION],
  shape: ({ model }) => choice(model.names),
  solve: (given) => ({ picks: selected(given) }),
  explain: selectionSteps,
});

export const CREDITED = asItIs<boolean>();

function countsAfter({ model, result, use }: Asked & { readonly result: number }, leaf: number) {
  const path = pathTo(model, leaf);
  return model.nodes.map((node, i) => {
    const won = use(CREDITED)(model.winsOf === 'root' || isRootPlayers(model, node)) ? result : 1 - result;
    return path.includes(i)
      ? { wins: node.wins + won, visits: node.visits + 1 }
      : { wins: node.wins, visits: node.visits };
  });
}

export const mctsUpdate = defineKind({
  ask: 'mcts-update',
  needs: SEARCH_TREE,
  options: { c, result: numberOption("The playout's result for the player at the root: 1 for a win, 0 for a loss") },
  prompt: () => 'Run one round of the search. Give the new wins and visits of each node that it passes.',
  conventions: (given) => [
    ...scoreInWords(given),
    SELECTION,
    `The playout from that leaf is worth ${tidy(given.result)} to the player at the root. Leave out any node that the round adds.`,
  ],
  shape: ({ model }) => table(model.names, fields({ wins: NUMBER, visits: COUNT }), { optional: true }),
  solve: (given) => onPath(given, selected(given)[0]),
  nearest(given, _, answer, tolerance) {
    const leaf = selected(given).reduce((a, b) => (namedOn(given, b, answer) > namedOn(given, a, answer) ? b : a));
    const key = onPath(given, leaf);
    const isRight = key.every(
      (counts, node) =>
        !counts || (counts.visits === answer[node]?.visits && within(answer[node].wins ?? 0, counts.wins, tolerance)),
    );
    // Other nodes, copied unchanged, do a right answer no harm. They earn a wrong one nothing.
    return isRight ? countsAfter(given, leaf).map((counts, node) => key[node] ?? (answer[node] && counts)) : key;
  },
  *explain(given, counts) {
    yield* selectionSteps(given);
    for (const [node, { wins, visits }] of given.model.nodes.entries()) {
      const now = counts[node];
      if (now)
        yield* [
          compute(`The wins of ${code(given.model.names.list[node])}`, plus(wins, now.wins - wins), now.wins),
          compute('Its visits', plus(visits, 1), now.visits),
        ];
    }
  },
});

function onPath(given: Asked & { readonly result: number }, leaf: number) {
  return countsAfter(given, leaf).map((counts, node) =>
    pathTo(given.model, leaf).includes(node) ? counts : undefined,
  );
}

const namedOn = ({ model }: Asked, leaf: number, answer: ArrayLike<{ readonly visits?: number } | undefined>) =>
  sumOf(pathTo(model, leaf), (node) => (answer[node]?.visits === model.nodes[node].visits + 1 ? 1 : -1));

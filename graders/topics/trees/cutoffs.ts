import type { Cutoff } from '../../../reference/trees/alpha-beta.js';
import { nodeValues } from '../../../reference/trees/minimax.js';
import { optimalOrderByCutoffs } from '../../../reference/trees/optimal-cutoffs.js';
import { MAX } from '../../../reference/trees/tree.js';
import { GAME_TREE, type GameTree } from '../../../spec/models/game-tree.js';
import { choice, fields, NUMBER_OR_INFINITY, table, type Choice } from '../../shapes.js';
import { DEFAULT_TOLERANCE, type Tolerance, within } from '../../tolerance.js';
import { defineKind } from '../../plugin/kind.js';
import { isInner, namesOf, PRUNING } from './game.js';
import {
  checkSearchable,
  type GivenSearch,
  hasOneAnswer,
  searchConventions,
  searchOptions,
  searchTree,
} from './search.js';

interface Entry {
  readonly alpha: number;
  readonly beta: number;
  readonly type: Choice;
}

/** By inner node. */
type Entries = (Entry | undefined)[];
type Answer = ArrayLike<Partial<Entry> | undefined>;

const TYPES = ['alpha', 'beta'] as const;
const ENTRY = fields({
  alpha: NUMBER_OR_INFINITY,
  beta: NUMBER_OR_INFINITY,
  type: choice({ noun: 'type', list: TYPES, spelling: 'bound' }),
});

const innerNodes = ({ tree }: GameTree) => [...tree.nodes.keys()].filter((node) => isInner(tree.nodes[node]));

/** How many of an entry's three fields an answer has right. */
function fieldsRight(entry: Entry, answer: Partial<Entry> | undefined, tolerance: Tolerance): number {
  const bounds = TYPES.filter((bound) => within(answer?.[bound] ?? NaN, entry[bound], tolerance));
  return bounds.length + Number(answer?.type?.picks.join() === entry.type.picks.join());
}

/** The cut-offs of the search that comes nearest to an answer, each written the way that the answer writes it. */
function nearestCutoffs(given: GivenSearch, answer: Answer, tolerance: Tolerance): Entries {
  const { tree, origin, search } = searchTree(given);
  const optimal = given.order === 'optimal';
  const values = nodeValues(tree);
  const rowOf = new Map(innerNodes(given.model).map((node, row) => [node, row]));
  const row = ({ node }: Cutoff) => rowOf.get(origin[node])!;

  /** The node's own bound as it was before the last child, and after. */
  function waysToWrite(cutoff: Cutoff): Entry[] {
    const { node, child, seen, alpha, beta } = cutoff;
    const [own, other] = tree.nodes[node].mover === MAX ? TYPES : TYPES.toReversed();
    const before = { alpha, beta, type: { picks: [TYPES.indexOf(other)] } };
    // What an inner child returns lies between its value and the bound, and the order below it decides where.
    const [low, high] = [values[child], cutoff[other]].sort((a, b) => a - b);
    const written = Math.min(high, Math.max(low, answer[row(cutoff)]?.[own] ?? seen));
    return [before, { ...before, [own]: optimal && isInner(tree.nodes[child]) ? written : seen }];
  }

  function penalty(cutoff: Cutoff): number {
    const written = answer[row(cutoff)];
    return written ? -Math.max(...waysToWrite(cutoff).map((entry) => fieldsRight(entry, written, tolerance))) : 1;
  }

  const order = optimal ? optimalOrderByCutoffs(tree, given.pruneOnTie, penalty, given.budget) : undefined;
  const entries: Entries = new Array(rowOf.size).fill(undefined);
  for (const cutoff of search(order).cutoffs) {
    const at = row(cutoff);
    const right = (entry?: Entry) => (entry ? fieldsRight(entry, answer[at], tolerance) : -1);
    for (const entry of waysToWrite(cutoff)) if (right(entry) > right(entries[at])) entries[at] = entry;
  }
  return entries;
}

/** An optimal order cannot be matched to an answer whose entries each stand for several places. */
function checkOneEntryPerPlace({ model: { tree }, reader }: GivenSearch): void {
  const branching = tree.nodes.flatMap(({ children }) => children).filter((it) => tree.nodes[it].children.length > 1);
  if (new Set(branching).size < branching.length) {
    reader.at('order').stop('inner boards repeat in this tree, so give a fixed "order", or lower the "depth"');
  }
}

export const cutoffs = defineKind({
  ask: 'cutoffs',
  needs: GAME_TREE,
  dependsOn: [PRUNING],
  reveals: [PRUNING, 'bounds'],
  options: searchOptions,
  prompt: () => 'Run alpha-beta search. For each node that skips a child, give its bounds and the type of cut-off.',
  conventions: (given) => [
    ...searchConventions(given),
    "The type is `alpha` at MIN and `beta` at MAX. The node's own bound may include the last child seen, or not.",
  ],
  shape(given) {
    checkSearchable(given);
    if (given.order === 'optimal') checkOneEntryPerPlace(given);
    return table(namesOf(given.model, innerNodes(given.model), 'inner node'), ENTRY, { optional: true });
  },
  solve: (given) => nearestCutoffs(given, [], DEFAULT_TOLERANCE),
  nearest(given, key, answer, tolerance) {
    const asWritten = key.every(
      (entry, row) => !entry || !answer[row] || fieldsRight(entry, answer[row], tolerance) === 3,
    );
    return asWritten && hasOneAnswer(given) ? key : nearestCutoffs(given, answer, tolerance);
  },
});

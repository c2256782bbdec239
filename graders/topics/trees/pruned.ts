import { Unsolvable } from '../../../reference/budget.js';
import type { Search } from '../../../reference/trees/alpha-beta.js';
import { optimalOrders } from '../../../reference/trees/optimal-order.js';
import { leavesBelow, type Tree } from '../../../reference/trees/tree.js';
import { distinct } from '../../../common/collections.js';
import { GAME_TREE } from '../../../spec/models/game-tree.js';
import { indexOfName } from '../../../spec/names.js';
import { defineKind } from '../../plugin/kind.js';
import { isLeaf, PRUNING } from './game.js';
import {
  boundsOption,
  checkSearchable,
  type GivenSearch,
  hasOneAnswer,
  searchConventions,
  searchOptions,
  searchTree,
  type SearchTree,
} from './search.js';

/** Where boards repeat, each optimal order is tried for each student: at most this many nodes in all. */
const MAX_NODES_TRIED = 200_000;

function leavesOfEach({ nodes }: Tree): number[][] {
  const leaves: number[][] = new Array(nodes.length);
  for (let i = nodes.length - 1; i >= 0; i--) {
    leaves[i] = isLeaf(nodes[i]) ? [i] : distinct(nodes[i].children.flatMap((child) => leaves[child]));
  }
  return leaves;
}

/** By node: whether it has a leaf whose board stands in another place too. */
function aboveRepeats({ nodes }: Tree, origin: readonly number[]): boolean[] {
  const places = new Map<number, number>();
  for (const board of origin) places.set(board, (places.get(board) ?? 0) + 1);
  const shared: boolean[] = new Array(nodes.length);
  for (let i = nodes.length - 1; i >= 0; i--)
    shared[i] = places.get(origin[i])! > 1 || nodes[i].children.some((child) => shared[child]);
  return shared;
}

/** The searches among which the nearest to an answer must be. */
export function searchesFor(
  { order, pruneOnTie }: GivenSearch,
  { tree, origin, search }: SearchTree,
  claimed: Set<number>,
) {
  if (order !== 'optimal') return [search()];
  // A leaf that stands in one place is best avoided if it is claimed. Only the others need each order to be tried.
  const shared = aboveRepeats(tree, origin);
  const avoid = new Set([...origin.keys()].filter((node) => claimed.has(origin[node]) && !shared[node]));
  const searches: Search[] = [];
  for (const optimal of optimalOrders(tree, pruneOnTie, avoid, (node) => shared[node])) {
    if (searches.push(search(optimal)) * tree.nodes.length > MAX_NODES_TRIED) {
      throw new Unsolvable(
        'boards repeat in this tree, and it has too many optimal orders to check; lower the "depth"',
      );
    }
  }
  return searches;
}

/** The tops of what is never visited, and those of `named` that are skipped in one place though visited in another. */
function prunedBy({ visited }: Search, { nodes }: Tree, origin: readonly number[], named: readonly number[]): number[] {
  const seen = new Set(origin.filter((_, node) => visited[node]));
  const skipped = new Set(origin.filter((_, node) => !visited[node]));
  const gone: boolean[] = new Array(nodes.length);
  for (let i = nodes.length - 1; i >= 0; i--) gone[i] = !seen.has(i) && nodes[i].children.every((child) => gone[child]);
  const tops = nodes.flatMap(({ children }, node) => (gone[node] ? [] : children.filter((child) => gone[child])));
  return distinct([...tops, ...named.filter((node) => skipped.has(node) && !gone[node])]).sort((a, b) => a - b);
}

function nearestPruned(given: GivenSearch, named: readonly number[]): string[] {
  const { tree, names } = given.model;
  const unfolded = searchTree(given);
  const claimed = new Set(leavesBelow(tree, named));
  const candidates = searchesFor(given, unfolded, claimed).map((search) => {
    const nodes = prunedBy(search, tree, unfolded.origin, named);
    const leaves = leavesBelow(tree, nodes);
    const shared = leaves.filter((leaf) => claimed.has(leaf)).length;
    const either = leaves.length + claimed.size - shared;
    return { nodes, credit: either === 0 ? 1 : shared / either };
  });
  return candidates.reduce((a, b) => (b.credit > a.credit ? b : a)).nodes.map((node) => names.list[node]);
}

export const pruned = defineKind({
  ask: 'pruned',
  needs: GAME_TREE,
  dependsOn: [PRUNING],
  reveals: [PRUNING],
  options: { ...searchOptions, bounds: boundsOption },
  prompt: () => 'Which nodes does alpha-beta search never visit?',
  conventions: (given) => [...searchConventions(given), 'Naming a node is the same as naming all the leaves below it.'],
  shape(given) {
    checkSearchable(given);
    if (given.bounds && given.order === 'optimal') given.reader.stop('"bounds" needs a fixed order');
    return { form: 'set', names: given.model.names, covers: leavesOfEach(given.model.tree) };
  },
  solve: (given) => nearestPruned(given, []),
  nearest(given, key, answer) {
    if (hasOneAnswer(given)) return key;
    return nearestPruned(
      given,
      Array.from(answer, (name) => indexOfName(given.model.names, name!)),
    );
  },
});

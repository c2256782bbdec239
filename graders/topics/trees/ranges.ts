import { plural } from '../../../common/phrases.js';
import { code } from '../../../common/prose.js';
import { UNBOUNDED, type Bounds } from '../../../reference/trees/alpha-beta.js';
import { nodeValues } from '../../../reference/trees/minimax.js';
import type { Tree } from '../../../reference/trees/tree.js';
import { WRITTEN_TREE } from '../../../spec/models/tree.js';
import { defineKind } from '../../plugin/kind.js';
import { numberOption } from '../../plugin/options.js';
import { fields, NUMBER_OR_INFINITY } from '../../shapes.js';
import { found, say } from '../../working/step.js';
import { changeNodes, type GivenGame, isInner, isLeaf, nodeTable, zeroSumTree } from './game.js';
import { boundsInWords, boundsOption } from './search.js';
type Asked = GivenGame & { readonly seen: number; readonly bounds?: Bounds };

/** The tree with each unseen leaf at its least, and at its most. */
function extremes(given: Asked): Tree[] {
  const tree = zeroSumTree(given);
  const leaves = [...tree.nodes.keys()].filter((node) => isLeaf(tree.nodes[node]));
  const { alpha, beta } = given.bounds ?? UNBOUNDED;
  const unseen = new Set(leaves.slice(given.seen));
  return [alpha, beta].map((worth) => changeNodes(tree, (_, node) => unseen.has(node) && { payoffs: [worth] }));
}

export const nodeRanges = defineKind({
  ask: 'node-ranges',
  needs: WRITTEN_TREE,
  options: {
    seen: numberOption('How many leaves, from the left, have been looked at', { min: 0, whole: true }),
    bounds: boundsOption,
  },
  prompt: () => 'Give the least and the most that each inner node may be worth.',
  conventions: ({ seen, bounds }) => [
    `Only the first ${plural(seen, 'leaf', 'leaves')} from the left ${seen === 1 ? 'is' : 'are'} known.`,
    ...boundsInWords(bounds),
  ],
  shape: ({ model }) => nodeTable(model, isInner, fields({ least: NUMBER_OR_INFINITY, most: NUMBER_OR_INFINITY })),
  solve(given) {
    const [least, most] = extremes(given).map(nodeValues);
    return given.model.tree.nodes.map((node, i) => (isInner(node) ? { least: least[i], most: most[i] } : undefined));
  },
  *explain(given, ranges) {
    yield say('Back the tree up twice: with each unseen leaf at its least, and at its most.');
    for (const [node, range] of [...ranges.entries()].reverse()) {
      const name = code(given.model.names.list[node]);
      if (range) yield* [found(`${name} is at least`, range.least, [node]), found('and at most', range.most, [node])];
    }
  },
});

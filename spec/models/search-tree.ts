import type { Data } from '../../common/data.js';
import { sumOf } from '../../common/numbers.js';
import { tidy } from '../../common/phrases.js';
import { readDeclared } from '../declared.js';
import { MAX_DRAWN } from '../figures.js';
import { defineModel, type Provision } from '../model-type.js';
import type { Names } from '../names.js';
import { Reader } from '../reader.js';
import { Anything, Fields, MapOf, OneOf, Optional, Text } from '../schema.js';
import { fits } from '../validate.js';

const MAX_DEPTH = 100;

export interface SearchNode {
  readonly wins: number;
  readonly visits: number;
  readonly depth: number;
  /** -1 at the root. */
  readonly parent: number;
  readonly children: readonly number[];
}

/** The counts of a Monte Carlo tree search, part of the way through. */
export interface SearchTreeModel {
  readonly nodes: readonly SearchNode[];
  readonly names: Names;
  /** Whose wins a node holds: those of the player who moved into it, or of the one at the root. */
  readonly winsOf: 'mover' | 'root';
  /** 1 or 2, who take turns. */
  readonly players: number;
}

export const SEARCH_TREE: Provision<SearchTreeModel> = 'search-tree';

const nodeSchema = Fields({ wins: Text(), visits: Text(), moves: Optional(MapOf(Anything())) });

export const searchTreeModel = defineModel({
  type: 'search-tree',
  schema: Fields({
    type: OneOf(['search-tree']),
    root: Anything('A node: {wins, visits, moves: {MOVE: node}}'),
    winsOf: OneOf(
      ['mover', 'root'],
      'Whose wins a node holds: those of the player who moved into it, or those of the player at the root',
    ),
    players: Optional(Text('1, or 2 who take turns (the default)')),
  }),
  compile(spec, top): SearchTreeModel {
    const nodes: SearchNode[] = [];
    const paths: string[] = [];
    function add(written: Data, path: string, parent: number, reader: Reader): number {
      const depth = parent < 0 ? 0 : nodes[parent].depth + 1;
      if (nodes.length >= MAX_DRAWN || depth > MAX_DEPTH)
        top.stop(`the limits are ${MAX_DRAWN} nodes and ${MAX_DEPTH} moves`);
      if (!fits(nodeSchema, written, reader)) return reader.stop('expected {wins, visits, moves}');
      const visits = reader.at('visits').number(written.visits, { min: 0, whole: true });
      const children: number[] = [];
      const node = nodes.push({ wins: reader.at('wins').number(written.wins), visits, depth, parent, children }) - 1;
      paths.push(path);
      for (const [move, child] of Object.entries(written.moves ?? {}))
        children.push(add(child, parent < 0 ? move : `${path}.${move}`, node, reader.at('moves', move)));
      if (sumOf(children, (child) => nodes[child].visits) > visits)
        reader.at('visits').fault('a node has at least as many visits as its children together');
      return node;
    }
    add(spec.root, 'root', -1, top.at('root'));
    if (nodes.length < 2) top.at('root').stop('the root needs "moves"');
    return {
      nodes,
      names: { ...readDeclared(paths, 'node', top.at('root')), spelling: 'path' },
      winsOf: spec.winsOf,
      players: top.at('players').number(spec.players ?? '2', { min: 1, max: 2, whole: true }),
    };
  },
  figures: ({ nodes, names }) => [
    {
      type: 'tree',
      nodes: nodes.map(({ wins, visits, parent }, i) => ({
        name: names.list[i],
        parent,
        role: 'player',
        edge: parent < 0 ? '' : names.list[i].slice(parent === 0 ? 0 : names.list[parent].length + 1),
        label: `${tidy(wins)} / ${visits}`,
      })),
    },
  ],
  conventions: ({ winsOf, players }) => [
    'The top node is `root`. Any other is named by the moves that lead to it, joined by dots.',
    players === 1
      ? 'A node shows its total reward and its visits.'
      : `Two players take turns. A node shows the wins of ${winsOf === 'mover' ? 'the player who moved into it, which for the root is the second player' : 'the player who moves at the root'}, and its visits.`,
  ],
});

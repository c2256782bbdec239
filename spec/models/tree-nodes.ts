import { cached } from '../../common/collections.js';
import { CHANCE, LEAF, MAX, MIN, type TreeNode } from '../../reference/trees/tree.js';
import { type Data, isRecord } from '../../common/data.js';
import { suggestion } from '../names.js';
import { plural, quote, tidy } from '../../common/phrases.js';
import type { Reader } from '../reader.js';
import { MAX_TREE_NODES } from './game-tree.js';

export const MAX_TREE_DEPTH = 100;

/** How a node is named and drawn. */
export interface Caption {
  readonly path: string;
  readonly move: string;
  readonly odds?: string;
  readonly label: string;
  /** Its information set, if it shares one. */
  readonly set?: string;
}

/** A number as its author wrote it. A formula in the params keeps its name, since `over` may leave it free. */
export function asWritten(text: string, value: number): string {
  return /\p{L}/u.test(text) && Number.isNaN(Number(text)) ? `${text} = ${tidy(value)}` : text;
}

type Children = [move: string, node: Data, reader: Reader][];

function childrenIn(written: Data, reader: Reader): Children {
  const children: Children = Array.isArray(written)
    ? written.map((child, i) => [String(i + 1), child, reader.at(i)])
    : Object.entries(isRecord(written) ? written : {}).map(([move, child]) => [move, child as Data, reader.at(move)]);
  if (children.length === 0) reader.fault('expected a list or a map of children, with at least one');
  return children;
}

/** `probs` is a list, or a map from the children's names. */
function oddsIn(probs: Data | undefined, moves: string[], reader: Reader): { odds: number[]; shown: string[] } {
  if (probs === undefined)
    return { odds: moves.map(() => 1 / moves.length), shown: moves.map(() => `1/${moves.length}`) };
  const given = typeof probs === 'string' ? [] : Object.values(probs);
  const keys = Array.isArray(probs) ? [...moves.keys()] : moves;
  const texts = keys.map((key) => (probs as Record<string, Data>)[key]);
  if (given.length !== moves.length || !texts.every((text) => typeof text === 'string')) {
    reader.fault(`expected a probability for each child: ${moves.length} in all`);
    return { odds: [], shown: [] };
  }
  const odds = reader.normalized(texts.map((text, i) => reader.at(keys[i]).probability(text)));
  return { odds, shown: texts.map((text, i) => asWritten(text, odds[i])) };
}

function leafIn(written: string | readonly Data[], players: readonly string[] | undefined, reader: Reader) {
  const texts = [written].flat();
  const fits = players ? Array.isArray(written) && texts.length === players.length : typeof written === 'string';
  if (!fits || !texts.every((text) => typeof text === 'string')) {
    reader.fault(
      players
        ? `expected a list of ${plural(players.length, 'payoff')}, one for each player, or a node such as {${players[0]}: [...]}`
        : 'expected a number, or a node such as {max: [...]}; for payoff tuples, list the "players"',
    );
    return { payoffs: [], label: '' };
  }
  const payoffs = texts.map((text, i) => (players ? reader.at(i) : reader).number(text));
  const label = texts.map((text, i) => asWritten(text, payoffs[i])).join(', ');
  return { payoffs, label: players ? `(${label})` : label };
}

/** The key that says who moves. */
function moverKeyIn(written: object, movers: ReadonlyMap<string, number>, reader: Reader): string | undefined {
  const known = [...movers.keys()];
  const keys = Object.keys(written).filter((key) => key !== 'probs' && (key !== 'set' || movers.has(key)));
  const unknown = keys.find((key) => !movers.has(key));
  if (unknown !== undefined)
    reader.at(unknown).fault(`unknown mover ${quote(unknown)}${suggestion(unknown, known)}`, true);
  else if (keys.length !== 1) reader.fault(`a node has exactly one of: ${known.join(', ')}`);
  else if ('probs' in written && keys[0] !== 'chance') reader.at('probs').fault('only a chance node has "probs"', true);
  else return keys[0];
  return undefined;
}

/** The nodes of a written tree, in reading order. */
export function readNodes(root: Data, players: readonly string[] | undefined, top: Reader) {
  const seats = players?.map((player, i) => [player, i] as const) ?? Object.entries({ max: MAX, min: MIN });
  const movers = new Map([...seats, ['chance', CHANCE]]);
  const nodes: TreeNode[] = [];
  const captions: Caption[] = [];
  const paths = new Set<string>();
  const sets = new Map<string, { key: string; moves: string; path: string }>();

  function add(written: Data, caption: Omit<Caption, 'label'>, depth: number, reader: Reader): number {
    const node = nodes.length;
    if (node >= MAX_TREE_NODES) top.stop(`the tree is too large: the limit is ${MAX_TREE_NODES} nodes`);
    if (depth > MAX_TREE_DEPTH) reader.stop(`the tree is too deep: the limit is ${MAX_TREE_DEPTH} moves`);
    if (paths.has(caption.path)) reader.fault(`two nodes would be named ${quote(caption.path)}; rename a move`, true);
    paths.add(caption.path);

    if (typeof written === 'string' || Array.isArray(written)) {
      const { payoffs, label } = leafIn(written, players, reader);
      nodes.push({ mover: LEAF, children: [], payoffs });
      captions.push({ ...caption, label });
      return node;
    }
    const key = moverKeyIn(written, movers, reader);
    if (key === undefined) return node;
    const { [key]: below, probs } = written as Record<string, Data>;
    const mover = movers.get(key)!;
    const moves = childrenIn(below, reader.at(key));
    const names = moves.map(([move]) => move);
    const chance = mover === CHANCE ? oddsIn(probs, names, reader.at('probs')) : undefined;
    const children: number[] = [];
    nodes.push({ mover, children, odds: chance?.odds });
    const set = movers.has('set') ? undefined : (written as Record<string, Data>).set;
    if (set !== undefined && (typeof set !== 'string' || !players || chance))
      reader.at('set').stop('"set" names an information set, at a node of one of the "players"');
    const label = players && !chance ? key + (set ? ` [${set}]` : '') : '';
    captions.push({ ...caption, label, set: set as string | undefined });
    if (typeof set === 'string') {
      const own = { key, moves: names.join(', '), path: caption.path };
      const first = cached(sets, set, () => own);
      if (first.key !== key || first.moves !== own.moves)
        reader
          .at('set')
          .fault(
            `in the set ${quote(set)}, ${first.key} has the moves ${first.moves} at ${first.path}, but here ${key} has ${own.moves}`,
          );
    }
    moves.forEach(([move, child, here], i) => {
      const path = depth === 0 ? move : `${caption.path}.${move}`;
      children.push(add(child, { path, move, odds: chance?.shown[i] }, depth + 1, here));
    });
    return node;
  }

  add(root, { path: 'root', move: '' }, 0, top);
  const clash = captions.find(({ path, set }, node) => set === undefined && nodes[node].mover >= 0 && sets.has(path));
  if (clash) top.fault(`a set and a node outside it are both named ${quote(clash.path)}`);
  return { nodes, captions };
}

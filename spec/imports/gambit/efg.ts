import { cached } from '../../../common/collections.js';
import { type Data, record } from '../../../common/data.js';
import { toDigits } from '../../../common/numbers.js';
import { TextError } from '../../faults.js';
import type { ModelSpec } from '../../model-spec.js';
import { MAX_TREE_NODES } from '../../models/game-tree.js';
import { MAX_TREE_DEPTH } from '../../models/tree-nodes.js';
import { numberRepeats, readHeader, readNumber, readOutcome, WHOLE } from './parts.js';
import { Tokens, unexpected } from './tokens.js';

const CHANCE = 0;

/** An information set, as the file first describes it. */
interface Described {
  readonly label: string;
  readonly moves: readonly string[];
  readonly odds: readonly string[];
  /** The nodes that have it, as they will be written. */
  readonly nodes: Record<string, Data>[];
}

class EfgReader {
  readonly players: string[];
  readonly sets = new Map<string, Described>();
  private readonly outcomes = new Map<number, number[]>();
  private count = 0;

  constructor(private readonly tokens: Tokens) {
    // A tree's own keys cannot name players.
    this.players = readHeader(tokens, 'EFG 2').map((name) =>
      ['chance', 'probs', 'set'].includes(name) ? `Player ${name}` : name,
    );
    tokens.accept('string');
  }

  /** An outcome at an inner node adds to every leaf below it. */
  node(earned: readonly number[], depth: number): Data {
    const { tokens } = this;
    const start = tokens.take();
    if (start.type !== 'word' || !['c', 'p', 't'].includes(start.text)) throw unexpected(start, 'a node: c, p or t');
    if (++this.count > MAX_TREE_NODES || depth > MAX_TREE_DEPTH)
      throw new TextError(`the limits are ${MAX_TREE_NODES} nodes and ${MAX_TREE_DEPTH} moves`, start.offset);
    tokens.expect('string', "the node's name in straight double quotes");
    if (start.text === 't') return this.withOutcome(earned).map((payoff) => String(toDigits(payoff, 15)));
    const player =
      start.text === 'c'
        ? CHANCE
        : this.whole(`a player's number, from 1 to ${this.players.length}`, 1, this.players.length);
    const { moves, odds, nodes } = this.informationSet(player);
    const total = this.withOutcome(earned);
    const node: Record<string, Data> = Object.create(null);
    nodes.push(node);
    node[this.players[player - 1] ?? 'chance'] = record(moves.map((move) => [move, this.node(total, depth + 1)]));
    if (player === CHANCE) node.probs = odds;
    return node;
  }

  /** Its name and moves may be left out once it has come up. */
  private informationSet(player: number): Described {
    const { tokens } = this;
    const { offset } = tokens.next;
    const key = `${player}:${this.whole('the number of an information set')}`;
    const label = tokens.accept('string')?.text.trim() ?? '';
    const known = this.sets.get(key);
    if (!tokens.accept('{')) return known ?? this.refuse('this information set is new, so it needs its moves', offset);
    const names: string[] = [];
    const odds: string[] = [];
    while (tokens.next.type === 'string' && names.length <= MAX_MOVES) {
      names.push(tokens.take().text.trim() || String(names.length + 1));
      if (player === CHANCE) odds.push(readNumber(tokens));
    }
    if (names.length === 0 || names.length > MAX_MOVES) this.refuse(`a node has from 1 to ${MAX_MOVES} moves`, offset);
    tokens.expect('}', 'a move\'s name in straight double quotes, or "}"');
    const moves = numberRepeats(names);
    if (known && String(known.moves) !== String(moves))
      this.refuse(`this information set had the moves ${known.moves.join(', ')} before`, offset);
    return cached(this.sets, key, () => ({ label, moves, odds, nodes: [] }));
  }

  private withOutcome(earned: readonly number[]): readonly number[] {
    const { tokens } = this;
    const { offset } = tokens.next;
    const number = this.whole('the number of an outcome, or 0');
    tokens.accept('string');
    if (tokens.accept('{')) {
      const payoffs = readOutcome(tokens, earned.length).map(Number);
      if (String(cached(this.outcomes, number, () => payoffs)) !== String(payoffs))
        this.refuse(`outcome ${number} had other payoffs before`, offset);
    }
    if (number === 0) return earned;
    const payoffs =
      this.outcomes.get(number) ?? this.refuse(`outcome ${number} is new, so it needs its payoffs`, offset);
    return earned.map((payoff, player) => payoff + payoffs[player]);
  }

  private whole(wanted: string, least = 0, most = Number.MAX_SAFE_INTEGER): number {
    const token = this.tokens.take();
    if (token.type !== 'word' || !WHOLE.test(token.text) || +token.text < least || +token.text > most)
      throw unexpected(token, wanted);
    return Number(token.text);
  }

  private refuse(cause: string, offset: number): never {
    throw new TextError(cause, offset);
  }
}

const MAX_MOVES = 1000;

/** Reads Gambit's extensive-form files. A set keeps its label if no other has it, and is otherwise `PLAYER:NUMBER`. */
export function parseEfg(text: string): ModelSpec {
  const tokens = new Tokens(text);
  const reader = new EfgReader(tokens);
  const root = reader.node(
    reader.players.map(() => 0),
    0,
  );
  tokens.expect('end', 'nothing more after the last leaf');
  const personal = [...reader.sets].filter(([key]) => !key.startsWith(`${CHANCE}:`));
  const uses = Map.groupBy(personal, ([, { label }]) => label);
  for (const [key, { label, nodes }] of personal)
    for (const node of nodes) node.set = label && uses.get(label)!.length === 1 ? label : key;
  return { type: 'tree', players: reader.players, root };
}

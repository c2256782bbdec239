import { type Data, record } from '../../../common/data.js';
import { MAX_ACTIONS } from '../../../reference/games/game.js';
import { TextError } from '../../faults.js';
import type { ModelSpec } from '../../model-spec.js';
import { MAX_PROFILES } from '../../models/normal-form.js';
import { numberRepeats, readHeader, readNumber, readOutcome, WHOLE } from './parts.js';
import { Tokens, unexpected } from './tokens.js';

/** Reads Gambit's strategic-form files, with either form of the strategies and of the body. Two players make a matrix. */
export function parseNfg(text: string): ModelSpec {
  const tokens = new Tokens(text);
  const players = readHeader(tokens, 'NFG 1');
  const { offset } = tokens.expect('{', '"{" to open the strategies');
  const actions = players.map((_, i) => readStrategies(tokens, `player ${i + 1}`));
  tokens.expect('}', `"}" after the strategies of the ${players.length} players`);
  tokens.accept('string');
  const readCell =
    tokens.next.type === '{' ? readOutcomes(tokens, players.length) : () => players.map(() => readNumber(tokens));
  const sizes = actions.map(({ length }) => length);
  const count = sizes.reduce((product, size) => product * size);
  if (count > MAX_PROFILES) throw new TextError(`the limit is ${MAX_PROFILES} profiles of strategies`, offset);
  const size = `the ${count} cells of a ${sizes.join(' by ')} game`;
  const cells = Array.from({ length: count }, (_, cell) => {
    if (tokens.next.type === 'end') throw new TextError(`the file ends after ${cell} of ${size}`, tokens.next.offset);
    return readCell();
  });
  tokens.expect('end', `nothing more after ${size}`);
  // The first player's strategy changes fastest.
  const nested = (player: number, start: number, stride: number): Data =>
    player === players.length
      ? cells[start]
      : actions[player].map((_, i) => nested(player + 1, start + i * stride, stride * sizes[player]));
  const payoffs = nested(0, 0, 1);
  if (players.length === 2) return { type: 'matrix', rows: actions[0], columns: actions[1], payoffs };
  return { type: 'normal-form', players: record(players.map((player, i) => [player, actions[i]])), payoffs };
}

function readStrategies(tokens: Tokens, player: string): string[] {
  const first = tokens.take();
  const labels: string[] = [];
  if (first.type === '{') {
    while (tokens.next.type === 'string') labels.push(tokens.take().text.trim());
    tokens.expect('}', 'a strategy\'s name in straight double quotes, or "}"');
  } else if (first.type !== 'word' || !WHOLE.test(first.text)) {
    throw unexpected(first, `the strategies of ${player}, as a count or as names in braces`);
  }
  const count = first.type === '{' ? labels.length : Number(first.text);
  if (count < 1 || count > MAX_ACTIONS) {
    throw new TextError(`${player} has ${count} strategies: the limits are 1 and ${MAX_ACTIONS}`, first.offset);
  }
  return numberRepeats(Array.from({ length: count }, (_, i) => labels[i] || String(i + 1)));
}

/** Reads the list of outcomes, and returns the reader of a cell that refers to it. Outcome 0 pays nothing. */
function readOutcomes(tokens: Tokens, players: number): () => string[] {
  const outcomes = [new Array<string>(players).fill('0')];
  tokens.take();
  while (tokens.accept('{')) {
    tokens.expect('string', "the outcome's name in straight double quotes");
    outcomes.push(readOutcome(tokens, players));
  }
  tokens.expect('}', '"{" to open an outcome, or "}" to close the list');
  return () => {
    const token = tokens.take();
    const outcome = token.type === 'word' && WHOLE.test(token.text) && outcomes.at(Number(token.text));
    if (!outcome) throw unexpected(token, `the number of an outcome, from 0 to ${outcomes.length - 1}`);
    return outcome;
  };
}

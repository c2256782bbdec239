/** Gambit's strategic-form files, with either form of the strategies and of the body. */
import { MAX_ACTIONS, MAX_PAYOFF } from '../../../reference/games/game.js';
import { TextError } from '../../faults.js';
import { isPlainNumber } from '../../formula.js';
import type { ModelSpec } from '../../model-spec.js';
import { Tokens, unexpected } from './tokens.js';

type Outcome = [toRow: string, toColumn: string];

/** The model as an author would have written it. */
interface NfgModel extends ModelSpec {
  type: 'matrix';
  rows: string[];
  columns: string[];
  payoffs: Outcome[][];
}

const FRACTION = /^([+-]?\d+)\/(\d+)$/;
const WHOLE = /^\d+$/;

export function parseNfg(text: string): NfgModel {
  const tokens = new Tokens(text);
  readHeader(tokens);
  tokens.expect('{', '"{" to open the strategies');
  const rows = readStrategies(tokens, 'first');
  const columns = readStrategies(tokens, 'second');
  tokens.expect('}', '"}" after the strategies of the two players');
  tokens.accept('string');

  const readCell = tokens.next.type === '{' ? readOutcomes(tokens) : () => readPayoffs(tokens);
  const cells = rows.length * columns.length;
  const size = `the ${cells} cells of a ${rows.length} by ${columns.length} game`;
  const payoffs = rows.map((): Outcome[] => []);
  for (let cell = 0; cell < cells; cell++) {
    if (tokens.next.type === 'end') throw new TextError(`the file ends after ${cell} of ${size}`, tokens.next.offset);
    // The first player's strategy changes fastest.
    payoffs[cell % rows.length].push(readCell());
  }
  tokens.expect('end', `nothing more after ${size}`);
  return { type: 'matrix', rows, columns, payoffs };
}

function readHeader(tokens: Tokens): void {
  if (tokens.next.text === 'EFG') {
    throw new TextError(
      'this is a game in extensive form: export it from Gambit in strategic form',
      tokens.next.offset,
    );
  }
  for (const allowed of [['NFG'], ['1'], ['R', 'D']]) {
    if (!allowed.includes(tokens.next.text)) throw unexpected(tokens.next, 'the file to begin with NFG 1 R');
    tokens.take();
  }
  tokens.expect('string', "the game's title in straight double quotes");
  const { offset } = tokens.expect('{', '"{" to open the players');
  let players = 0;
  while (tokens.accept('string')) players++;
  tokens.expect('}', 'a player\'s name in straight double quotes, or "}"');
  if (players !== 2) throw new TextError(`a matrix game has 2 players, but this one has ${players}`, offset);
}

function readStrategies(tokens: Tokens, player: string): string[] {
  const first = tokens.take();
  const labels: string[] = [];
  if (first.type === '{') {
    while (tokens.next.type === 'string') labels.push(tokens.take().text.trim());
    tokens.expect('}', 'a strategy\'s name in straight double quotes, or "}"');
  } else if (first.type !== 'word' || !WHOLE.test(first.text)) {
    throw unexpected(first, `the ${player} player's strategies, as a count or as names in braces`);
  }
  const count = first.type === '{' ? labels.length : Number(first.text);
  if (count < 1 || count > MAX_ACTIONS) {
    throw new TextError(
      `the ${player} player has ${count} strategies: the limits are 1 and ${MAX_ACTIONS}`,
      first.offset,
    );
  }
  return numberRepeats(Array.from({ length: count }, (_, i) => labels[i] || String(i + 1)));
}

/** As Gambit does: `x x` become `x_1 x_2`, skipping names in use. */
function numberRepeats(labels: string[]): string[] {
  const used = new Set(labels);
  return labels.map((label) => {
    if (labels.indexOf(label) === labels.lastIndexOf(label)) return label;
    let suffix = 1;
    while (used.has(`${label}_${suffix}`)) suffix++;
    used.add(`${label}_${suffix}`);
    return `${label}_${suffix}`;
  });
}

/** Reads the list of outcomes, and returns the reader of a cell that refers to it. Outcome 0 pays nothing. */
function readOutcomes(tokens: Tokens): () => Outcome {
  const outcomes: Outcome[] = [['0', '0']];
  tokens.take();
  while (tokens.accept('{')) {
    tokens.expect('string', "the outcome's name in straight double quotes");
    const toRow = readNumber(tokens);
    tokens.accept(',');
    outcomes.push([toRow, readNumber(tokens)]);
    tokens.accept(',');
    tokens.expect('}', '"}" after the outcome\'s 2 payoffs');
  }
  tokens.expect('}', '"{" to open an outcome, or "}" to close the list');
  return () => {
    const token = tokens.take();
    const outcome = token.type === 'word' && WHOLE.test(token.text) && outcomes.at(Number(token.text));
    if (!outcome) throw unexpected(token, `the number of an outcome, from 0 to ${outcomes.length - 1}`);
    return outcome;
  };
}

const readPayoffs = (tokens: Tokens): Outcome => [readNumber(tokens), readNumber(tokens)];

function readNumber(tokens: Tokens): string {
  const token = tokens.expect('word', 'a payoff, such as -3, 0.5 or 5/2');
  const fraction = FRACTION.exec(token.text);
  if (!fraction && !isPlainNumber(token.text)) throw unexpected(token, 'a payoff, such as -3, 0.5 or 5/2');
  if (fraction && Number(fraction[2]) === 0) throw new TextError('this payoff divides by 0', token.offset);
  const payoff = fraction ? Number(fraction[1]) / Number(fraction[2]) : Number(token.text);
  if (!(Math.abs(payoff) <= MAX_PAYOFF)) throw new TextError('this payoff is too large', token.offset);
  return String(payoff);
}

import { MAX_PAYOFF } from '../../../reference/games/game.js';
import { TextError } from '../../faults.js';
import { isPlainNumber } from '../../formula-tokens.js';
import { MAX_PLAYERS } from '../../models/normal-form.js';
import { Tokens, unexpected } from './tokens.js';

/* What Gambit's two formats share. */

const FRACTION = /^([+-]?\d+)\/(\d+)$/;
export const WHOLE = /^\d+$/;

/** As Gambit does: `x x` become `x_1 x_2`, skipping names in use. */
export function numberRepeats(labels: readonly string[]): string[] {
  const used = new Set(labels);
  return labels.map((label) => {
    if (labels.indexOf(label) === labels.lastIndexOf(label)) return label;
    let suffix = 1;
    while (used.has(`${label}_${suffix}`)) suffix++;
    used.add(`${label}_${suffix}`);
    return `${label}_${suffix}`;
  });
}

export function readNumber(tokens: Tokens): string {
  const token = tokens.expect('word', 'a payoff, such as -3, 0.5 or 5/2');
  const fraction = FRACTION.exec(token.text);
  if (!fraction && !isPlainNumber(token.text)) throw unexpected(token, 'a payoff, such as -3, 0.5 or 5/2');
  if (fraction && Number(fraction[2]) === 0) throw new TextError('this payoff divides by 0', token.offset);
  const payoff = fraction ? Number(fraction[1]) / Number(fraction[2]) : Number(token.text);
  if (!(Math.abs(payoff) <= MAX_PAYOFF)) throw new TextError('this payoff is too large', token.offset);
  return String(payoff);
}

/** Gives the players' names. */
export function readHeader(tokens: Tokens, format: 'NFG 1' | 'EFG 2'): string[] {
  const other = tokens.next.text;
  if (['NFG', 'EFG'].includes(other) && !format.startsWith(other))
    throw new TextError(
      `this is a game in ${other === 'EFG' ? 'extensive' : 'strategic'} form, so its name must end in .${other.toLowerCase()}`,
      tokens.next.offset,
    );
  for (const allowed of [...format.split(' ').map((word) => [word]), ['R', 'D']]) {
    if (!allowed.includes(tokens.next.text)) throw unexpected(tokens.next, `the file to begin with ${format} R`);
    tokens.take();
  }
  tokens.expect('string', "the game's title in straight double quotes");
  const { offset } = tokens.expect('{', '"{" to open the players');
  const players: string[] = [];
  while (tokens.next.type === 'string' && players.length <= MAX_PLAYERS)
    players.push(tokens.take().text.trim() || `Player ${players.length + 1}`);
  if (players.length <= MAX_PLAYERS) tokens.expect('}', 'a player\'s name in straight double quotes, or "}"');
  if (players.length < 2 || players.length > MAX_PLAYERS)
    throw new TextError(`a game has from 2 to ${MAX_PLAYERS} players`, offset);
  return numberRepeats(players);
}

/** A payoff for each player, up to the closing brace. */
export function readOutcome(tokens: Tokens, players: number): string[] {
  const payoffs = Array.from({ length: players }, () => {
    const payoff = readNumber(tokens);
    tokens.accept(',');
    return payoff;
  });
  tokens.expect('}', `"}" after the outcome's ${players} payoffs`);
  return payoffs;
}

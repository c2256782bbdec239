import { cached } from '../../../common/collections.js';
import { sumOf } from '../../../common/numbers.js';
import { named, upTo, type Result } from './environment.js';

/** A hand's sum, the dealer's open card, and 1 if an ace counts as 11. */
type Seen = readonly [sum: number, dealer: number, ace: number];
type Hand = readonly [sum: number, ace: number];

/** From a deck that never runs out. An ace is 1, and four cards count 10. */
const CARDS = upTo(10, 1).map((card) => [card === 10 ? 4 / 13 : 1 / 13, card] as const);
const STICK = 0;
const BUST = 0;

function withCard([sum, ace]: Hand, card: number): Hand {
  const hard = sum - 10 * ace + card;
  return (ace === 1 || card === 1) && hard + 10 <= 21 ? [hard + 10, 1] : [hard, 0];
}

/** By score, the chance that the dealer ends on it. */
function dealerScores(hand: Hand, known = new Map<string, number[]>()): number[] {
  return cached(known, hand.join(), () => {
    if (hand[0] >= 17) return upTo(22).map((score) => Number(score === (hand[0] > 21 ? BUST : hand[0])));
    const after = CARDS.map(([p, card]) => [p, dealerScores(withCard(hand, card), known)] as const);
    return upTo(22).map((score) => sumOf(after, ([p, scores]) => p * scores[score]));
  });
}

export const blackjack = named({}, () => {
  const dealers = upTo(10, 1);
  const scores = dealers.map((card) => dealerScores(withCard([0, 0], card)));
  const hands = CARDS.flatMap(([p, first]) =>
    CARDS.map(([q, second]) => [p * q, withCard(withCard([0, 0], first), second)] as const),
  );
  return {
    states: upTo(18, 4).flatMap((sum) =>
      dealers.flatMap((dealer) => upTo(sum < 12 ? 1 : 2).map((ace): Seen => [sum, dealer, ace])),
    ),
    starts: hands.flatMap(([p, [sum, ace]]) =>
      CARDS.map(([q, dealer]) => [p * q, [sum, dealer, ace] as Seen] as const),
    ),
    actions: () => [0, 1],
    outcomes(state: Seen, action: number): Result<Seen>[] {
      const [sum, dealer, ace] = state;
      if (action === STICK) {
        const chanceOf = (reward: number) =>
          sumOf(scores[dealer - 1].entries(), ([score, p]) => (Math.sign(sum - score) === reward ? p : 0));
        return [1, 0, -1].map((reward) => [chanceOf(reward), state, reward, true]);
      }
      return CARDS.map(([p, card]) => {
        const [total, usable] = withCard([sum, ace], card);
        return total > 21 ? [p, state, -1, true] : [p, [total, dealer, usable], 0];
      });
    },
    meanings: ['stick', 'hit'],
    rules: [
      "This is Gymnasium's `Blackjack-v1`, with `sab=False` and `natural=False`. The deck never runs out.",
      "A state is (your sum, the dealer's open card, 1 if you hold an ace that counts 11). The dealer's ace is 1.",
      'Going over 21 loses. After you stick, the dealer draws to 17 or more. A win pays 1, a draw 0 and a loss −1.',
      'Play starts with two cards for you, and one open for the dealer.',
    ],
  };
});

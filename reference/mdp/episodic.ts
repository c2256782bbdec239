/* From a table whose outcomes may be done, to an MDP whose play ends in terminals. */
import { sum } from '../../common/numbers.js';
import { MdpBuilder } from './builder.js';
import { isTerminal, statesWhere, type Mdp } from './mdp.js';

/** Even odds on each state that has a move, and that no done outcome leads to. */
export function anyStart({ stateCount, firstMove, next }: Mdp, done: Uint8Array): Float64Array {
  const start = Float64Array.from({ length: stateCount }, (_, s) => Number(firstMove[s + 1] > firstMove[s]));
  for (let o = done.indexOf(1); o >= 0; o = done.indexOf(1, o + 1)) start[next[o]] = 0;
  const count = sum(start);
  return start.map((weight) => weight / (count || 1));
}

/** By state: 1 if play can go on from it, having come from the start. */
function playedStates(endless: Mdp, done: Uint8Array, start: Float64Array): Uint8Array {
  const { stateCount, firstMove, firstOutcome, next } = endless;
  const queue = statesWhere(endless, (s) => start[s] > 0);
  const reached = new Uint8Array(stateCount);
  for (const s of queue) reached[s] = 1;
  for (let head = 0; head < queue.length && queue.length < stateCount; head++) {
    const s = queue[head];
    for (let o = firstOutcome[firstMove[s]]; o < firstOutcome[firstMove[s + 1]]; o++) {
      if (!done[o] && !reached[next[o]]) reached[queue[queue.push(next[o]) - 1]] = 1;
    }
  }
  return reached.map((isReached, s) => (isTerminal(endless, s) ? 0 : isReached));
}

/**
 * States that play cannot go on from become terminals, worth 0. A done outcome that leads to any other state leads
 * to one more terminal instead, which comes last and is there only if it is needed.
 */
export function episodicMdp(endless: Mdp, done: Uint8Array, start: Float64Array): Mdp {
  const { stateCount, firstMove, firstOutcome, next, probability, reward, minimizer } = endless;
  const played = playedStates(endless, done, start);
  if (!done.includes(1) && played.every((isPlayed, s) => isPlayed || isTerminal(endless, s))) return endless;
  const endsAtPlayed = (o: number) => done[o] === 1 && played[next[o]] === 1;
  const hasEnd = played.some((isPlayed, s) => {
    for (let o = firstOutcome[firstMove[s]]; isPlayed && o < firstOutcome[firstMove[s + 1]]; o++)
      if (endsAtPlayed(o)) return true;
    return false;
  });
  const builder = new MdpBuilder(stateCount + Number(hasEnd), firstOutcome.length - 1, next.length);
  for (let s = 0; s < stateCount; s++) {
    builder.addState(minimizer[s] === 1);
    for (let move = firstMove[s]; played[s] && move < firstMove[s + 1]; move++) {
      builder.addMove();
      for (let o = firstOutcome[move]; o < firstOutcome[move + 1]; o++) {
        builder.addOutcome(endsAtPlayed(o) ? stateCount : next[o], probability[o], reward[o]);
      }
    }
  }
  if (hasEnd) builder.addTerminal(0);
  return builder.build();
}

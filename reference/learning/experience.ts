import { Unsolvable } from '../budget.js';
import { largestMagnitude } from '../../common/numbers.js';

/** One step of experience. A move is a state with one of its actions, as in an `Mdp`. */
export interface Sample {
  readonly state: number;
  readonly move: number;
  readonly reward: number;
  readonly next: number;
  /** The move made from `next`, if the episode records one. */
  readonly nextMove?: number;
}

/** At least one sample. It may stop short of a terminal state. */
export type Episode = readonly Sample[];

export interface Experience {
  readonly stateCount: number;
  /** State s owns the moves from firstMove[s] up to firstMove[s + 1]. */
  readonly firstMove: Int32Array;
  /** By state: 1 for a terminal, which is always worth 0. */
  readonly terminal: Uint8Array;
  readonly episodes: readonly Episode[];
}

export const totalMoves = ({ firstMove, stateCount }: Experience): number => firstMove[stateCount];

/** The size of the rewards, against which two estimates that differ only by rounding are seen to tie. */
export function rewardScale({ episodes }: Experience): number {
  return largestMagnitude(episodes.flat().map(({ reward }) => reward));
}

export function finiteEstimate(value: number): number {
  if (!Number.isFinite(value)) throw new Unsolvable('the estimates grow too large to be written as numbers');
  return value;
}

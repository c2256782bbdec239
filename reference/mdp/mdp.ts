/**
 * A finite MDP in compressed rows. A move is a state with one of its actions:
 * state s owns the moves from firstMove[s] up to firstMove[s + 1], and
 * move m owns the outcomes from firstOutcome[m] up to firstOutcome[m + 1].
 * A terminal state has no moves. Each state of a Markov chain has one.
 */
export interface Mdp {
  readonly stateCount: number;
  readonly firstMove: Int32Array;
  readonly firstOutcome: Int32Array;
  /** By outcome. One move may list a next state twice, with different rewards. */
  readonly next: Int32Array;
  /** By outcome, and always above 0. */
  readonly probability: Float64Array;
  /** By outcome: R(s, a, s'), whatever the author's reward depends on. */
  readonly reward: Float64Array;
  /** By move: the sum of probability times reward. */
  readonly expectedReward: Float64Array;
  /** By state: what a terminal is worth, and 0 elsewhere. */
  readonly terminalValue: Float64Array;
  /** By state: 1 where an opponent moves. */
  readonly minimizer: Uint8Array;
}

/** Which state owns which moves. Given experience has this much of an MDP. */
export type Moves = Pick<Mdp, 'stateCount' | 'firstMove'>;

export function moveCount(mdp: Moves, state: number): number {
  return mdp.firstMove[state + 1] - mdp.firstMove[state];
}

export function isTerminal(mdp: Mdp, state: number): boolean {
  return moveCount(mdp, state) === 0;
}

export function movesOf(mdp: Mdp, state: number): number[] {
  const moves: number[] = [];
  for (let move = mdp.firstMove[state]; move < mdp.firstMove[state + 1]; move++) moves.push(move);
  return moves;
}

export interface Outcome {
  readonly next: number;
  readonly probability: number;
  readonly reward: number;
}

export function outcomesOf({ firstOutcome, next, probability, reward }: Mdp, move: number): Outcome[] {
  const outcomes: Outcome[] = [];
  for (let o = firstOutcome[move]; o < firstOutcome[move + 1]; o++) {
    outcomes.push({ next: next[o], probability: probability[o], reward: reward[o] });
  }
  return outcomes;
}

/** 1 for the agent and -1 for the opponent, so that each wants the most of sign times value. */
export type Player = 1 | -1;

export function playerAt(mdp: Mdp, state: number): Player {
  return mdp.minimizer[state] ? -1 : 1;
}

/** What one pass over the whole model costs, in steps of a budget. */
export function sweepCost(mdp: Mdp): number {
  return mdp.next.length + 2 * mdp.expectedReward.length + 4 * mdp.stateCount + 100;
}

/** By move: 1 for those in the set. */
export type MoveSet = Uint8Array;

export function movesWhere(mdp: Mdp, test: (move: number, state: number) => boolean): MoveSet {
  const moves = new Uint8Array(mdp.expectedReward.length);
  for (let s = 0; s < mdp.stateCount; s++) {
    for (let m = mdp.firstMove[s]; m < mdp.firstMove[s + 1]; m++) moves[m] = test(m, s) ? 1 : 0;
  }
  return moves;
}

export function statesWhere(mdp: Mdp, test: (state: number) => boolean): number[] {
  const states: number[] = [];
  for (let s = 0; s < mdp.stateCount; s++) if (test(s)) states.push(s);
  return states;
}

/** For backups only: every reward counted as a gain. Rounding errors are in proportion to this model's values. */
export function allGains(mdp: Mdp): Mdp {
  return { ...mdp, expectedReward: magnitudes(mdp.expectedReward), terminalValue: magnitudes(mdp.terminalValue) };
}

function magnitudes(numbers: Float64Array): Float64Array {
  const sizes = new Float64Array(numbers.length);
  for (let i = 0; i < sizes.length; i++) sizes[i] = Math.abs(numbers[i]);
  return sizes;
}

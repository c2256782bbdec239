import { sumOf } from '../../common/numbers.js';
import type { Mdp, Outcome } from './mdp.js';

/** A sum this small beside its terms is what rounding left of 0. */
const CANCELLED = 8 * Number.EPSILON;

/**
 * Writes an MDP state by state, in order: a state, then each of its moves, each with its outcomes.
 * Every move needs an outcome. Its probabilities are rescaled to sum to 1, so 0.333333 three times loses no mass.
 */
export class MdpBuilder {
  private readonly mdp: Mdp;
  private states = 0;
  private moves = 0;
  private outcomes = 0;

  /** The counts of moves and outcomes are upper bounds. */
  constructor(stateCount: number, mostMoves: number, mostOutcomes: number) {
    // Allocating is most of the cost of a small model, so the arrays share one buffer, widest first.
    const floatCount = 2 * mostOutcomes + mostMoves + stateCount;
    const intCount = stateCount + mostMoves + mostOutcomes + 2;
    const buffer = new ArrayBuffer(8 * floatCount + 4 * intCount + stateCount);
    let end = 0;
    const claim = (bytes: number) => (end += bytes) - bytes;
    const floats = (length: number) => new Float64Array(buffer, claim(8 * length), length);
    const ints = (length: number) => new Int32Array(buffer, claim(4 * length), length);
    this.mdp = {
      stateCount,
      probability: floats(mostOutcomes),
      reward: floats(mostOutcomes),
      expectedReward: floats(mostMoves),
      terminalValue: floats(stateCount),
      firstMove: ints(stateCount + 1),
      firstOutcome: ints(mostMoves + 1),
      next: ints(mostOutcomes),
      minimizer: new Uint8Array(buffer, end, stateCount),
    };
  }

  addState(minimizer = false): void {
    this.mdp.minimizer[this.states] = minimizer ? 1 : 0;
    this.mdp.firstMove[++this.states] = this.moves;
  }

  addTerminal(value: number): void {
    this.mdp.terminalValue[this.states] = value;
    this.addState();
  }

  addMove(): void {
    this.mdp.firstMove[this.states] = ++this.moves;
    this.mdp.firstOutcome[this.moves] = this.outcomes;
  }

  /** An outcome of probability 0 is left out. */
  addOutcome(next: number, probability: number, reward: number): void {
    if (probability <= 0) return;
    this.mdp.next[this.outcomes] = next;
    this.mdp.probability[this.outcomes] = probability;
    this.mdp.reward[this.outcomes] = reward;
    this.mdp.firstOutcome[this.moves] = ++this.outcomes;
  }

  build(): Mdp {
    const { mdp, moves, outcomes } = this;
    for (let move = 0; move < moves; move++) finishMove(mdp, move);
    if (moves === mdp.expectedReward.length && outcomes === mdp.next.length) return mdp;
    return {
      ...mdp,
      firstOutcome: mdp.firstOutcome.subarray(0, moves + 1),
      expectedReward: mdp.expectedReward.subarray(0, moves),
      next: mdp.next.subarray(0, outcomes),
      probability: mdp.probability.subarray(0, outcomes),
      reward: mdp.reward.subarray(0, outcomes),
    };
  }
}

function finishMove({ firstOutcome, probability, reward, expectedReward }: Mdp, move: number): void {
  const end = firstOutcome[move + 1];
  let mass = 0;
  let sum = 0;
  let size = 0;
  for (let o = firstOutcome[move]; o < end; o++) {
    mass += probability[o];
    sum += probability[o] * reward[o];
    size += probability[o] * Math.abs(reward[o]);
  }
  if (mass !== 1) for (let o = firstOutcome[move]; o < end; o++) probability[o] /= mass;
  expectedReward[move] = Math.abs(sum) <= CANCELLED * size ? 0 : sum / mass;
}

/** An MDP from its rows, whose terminals are worth 0. Probabilities are rescaled in place. */
export function mdpOfRows(rows: Omit<Mdp, 'expectedReward' | 'terminalValue'>): Mdp {
  const expectedReward = new Float64Array(rows.firstOutcome.length - 1);
  const { stateCount, probability, reward, firstMove, firstOutcome, next, minimizer } = rows;
  const terminalValue = new Float64Array(stateCount);
  const mdp = {
    stateCount,
    probability,
    reward,
    expectedReward,
    terminalValue,
    firstMove,
    firstOutcome,
    next,
    minimizer,
  };
  for (let move = 0; move < expectedReward.length; move++) finishMove(mdp, move);
  return mdp;
}

/** The same moves, paid differently. */
export function withRewards(
  mdp: Mdp,
  rewardOf: (state: number, next: number, reward: number) => number,
  terminalValue: Float64Array,
): Mdp {
  const { stateCount, firstMove, firstOutcome, next, probability } = mdp;
  const reward = mdp.reward.slice();
  for (let s = 0; s < stateCount; s++) {
    const end = firstOutcome[firstMove[s + 1]];
    for (let o = firstOutcome[firstMove[s]]; o < end; o++) reward[o] = rewardOf(s, next[o], reward[o]);
  }
  const expectedReward = mdp.expectedReward.slice();
  const paid = { ...mdp, probability: probability.slice(), reward, expectedReward, terminalValue };
  for (let move = 0; move < expectedReward.length; move++) finishMove(paid, move);
  return paid;
}

/** A state with no moves is a terminal. */
export interface StateRow {
  readonly moves: readonly (readonly Outcome[])[];
  readonly terminalValue?: number;
  readonly minimizer?: boolean;
}

export function buildMdp(states: readonly StateRow[]): Mdp {
  const allMoves = states.flatMap((state) => state.moves);
  const outcomeCount = sumOf(allMoves, ({ length }) => length);
  const builder = new MdpBuilder(states.length, allMoves.length, outcomeCount);
  for (const { moves, terminalValue = 0, minimizer } of states) {
    if (moves.length === 0) builder.addTerminal(terminalValue);
    else builder.addState(minimizer);
    for (const outcomes of moves) {
      builder.addMove();
      for (const { next, probability, reward } of outcomes) builder.addOutcome(next, probability, reward);
    }
  }
  return builder.build();
}

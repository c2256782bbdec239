import { dot, sumOf } from '../../../common/numbers.js';
import { plural } from '../../../common/phrases.js';
import { code, inWords } from '../../../common/prose.js';
import { qValue } from '../../../reference/mdp/backup.js';
import { movesOf, outcomesOf, type Mdp, type Outcome } from '../../../reference/mdp/mdp.js';
import type { Policy } from '../../../reference/mdp/policy.js';
import type { MdpModel } from '../../../spec/models/mdp-model.js';
import { call, plus, scaledBy, shown, weighted } from '../../working/arithmetic.js';
import { compute, heading, placeIn, say, type Step } from '../../working/step.js';
import type { Choices } from './choices.js';
import { discountOf, hasChoice, type Asked } from './model.js';
import { horizonOf } from './options.js';
import { policyAt } from './policy-option.js';
import { swept, type Valued } from './values.js';

/* Backups, written out with their numbers. */

/** A move with more outcomes is shown by its means, and a state with more actions by its best one. */
const MOST_TERMS = 8;
/** A model with more states shows only the sweep that is asked for. */
const MOST_STATES_SWEPT = 30;

export const nameAt = ({ states }: Pick<MdpModel, 'states'>, s: number) => code(states.list[s]);
export const actionAt = ({ actionsAt, mdp }: MdpModel, s: number, move: number) =>
  code(actionsAt[s].list[move - mdp.firstMove[s]]);
export const playedStates = ({ terminal }: Pick<MdpModel, 'terminal'>) =>
  [...terminal.keys()].filter((s) => !terminal[s]);

/** Outcomes that differ in neither state nor reward are one. */
export function distinctOutcomes(mdp: Mdp, move: number): Outcome[] {
  const alike = Map.groupBy(outcomesOf(mdp, move), ({ next, reward }) => `${next} ${reward}`);
  return Array.from(alike.values(), (same) => ({
    ...same[0],
    probability: sumOf(same, ({ probability }) => probability),
  }));
}

function lookAheadFormula(mdp: Mdp, discount: number, values: Float64Array, move: number): string {
  const outcomes = distinctOutcomes(mdp, move);
  const odds = outcomes.map(({ probability }) => probability);
  const ahead = outcomes.map(({ next }) => values[next]);
  if (outcomes.length > MOST_TERMS) return plus(mdp.expectedReward[move], scaledBy(discount, dot(odds, ahead)));
  const [{ reward }] = outcomes;
  if (outcomes.some((outcome) => outcome.reward !== reward)) {
    return weighted(
      odds,
      outcomes.map((outcome, i) => plus(outcome.reward, scaledBy(discount, ahead[i]))),
    );
  }
  return plus(...(reward === 0 ? [] : [reward]), scaledBy(discount, weighted(odds, ahead)));
}

export function qStep(
  given: Asked,
  values: Float64Array,
  s: number,
  move: number,
  symbol: string,
  at?: Step['at'],
): Step {
  const { model } = given;
  const [mdp, discount] = [model.mdp, discountOf(given)];
  const text = `$${symbol}$ of ${actionAt(model, s, move)} at ${nameAt(model, s)}`;
  return compute(text, lookAheadFormula(mdp, discount, values, move), qValue(mdp, discount, values, move), at);
}

interface Backing {
  readonly values: Float64Array;
  /** Without one, the best action is taken. */
  readonly policy?: Policy;
  /** What the result is called, in TeX. */
  readonly symbol: string;
}

/** One state's backup: each action that counts, and then the best of them or their mean. */
export function* backupSteps(
  given: Asked,
  { values, policy, symbol }: Backing,
  s: number,
  at?: Step['at'],
): Generator<Step> {
  const { model } = given;
  const [mdp, discount] = [model.mdp, discountOf(given)];
  const moves = movesOf(mdp, s).filter((move) => !policy || policy[move] > 0);
  const worths = moves.map((move) => qValue(mdp, discount, values, move));
  const text = `$${symbol}$ at ${nameAt(model, s)}`;
  if (moves.length === 1) return yield compute(text, lookAheadFormula(mdp, discount, values, moves[0]), worths[0], at);
  const pick = mdp.minimizer[s] ? 'min' : 'max';
  const odds = policy && moves.map((move) => policy[move]);
  const value = odds ? dot(odds, worths) : Math[pick](...worths);
  const shownMoves = moves.length <= MOST_TERMS ? moves : odds ? [] : [moves[worths.indexOf(value)]];
  for (const move of shownMoves) yield qStep(given, values, s, move, 'Q', at);
  yield compute(text, odds ? weighted(odds, worths) : call(pick, ...worths), value, at);
}

export function bellmanEquation(hasPolicy: boolean, left: string, right: string): string {
  const choice = hasPolicy ? '\\sum_a \\pi(a \\mid s)' : '\\max_a';
  return `$${left}(s) = ${choice} Q(s, a)$, where $Q(s, a) = \\sum_{s'} P(s' \\mid s, a) [R(s, a, s') + \\gamma ${right}(s')]$`;
}

/** A converged table, shown to satisfy its equation. `placeOf` gives a state's place in the answer. */
export function* convergedSteps(
  given: Valued,
  values: Float64Array,
  placeOf: (s: number) => Step['at'],
): Generator<Step> {
  const policy = given.policy && policyAt(given.policy, 0);
  const symbol = policy ? 'V^\\pi' : 'V^*';
  const method = policy
    ? 'Solve these linear equations, or sweep until nothing changes'
    : 'Find it by value or policy iteration';
  yield say(`The table must satisfy ${bellmanEquation(!!policy, symbol, symbol)}. ${method}. Each entry then checks:`);
  for (const s of playedStates(given.model)) yield* backupSteps(given, { values, policy, symbol }, s, placeOf(s));
}

/** The first sweeps and the last, or with `each` all of them. `isAnswer` says that the last table is what is asked for. */
export function* sweepSteps(given: Valued, last: number, each: boolean, isAnswer: boolean): Generator<Step> {
  const { model, policy: plan, inPlace } = given;
  const start = given.initial ? 'the values given' : '0 everywhere';
  yield say(
    `Each sweep sets ${bellmanEquation(!!plan, 'V_k', 'V_{k-1}')}${inPlace ? ', taking any value that this sweep has already changed' : ''}. $V_0$ is ${start}.`,
  );
  const states = playedStates(model);
  const horizon = horizonOf(given)!;
  const first =
    each || (last <= 3 && states.length <= MOST_STATES_SWEPT) ? last : Number(states.length <= MOST_STATES_SWEPT);
  for (let k = 1; k <= last; k++) {
    if (k > first && k < last) {
      yield say(
        `${k === last - 1 ? `Sweep ${k} goes` : `Sweeps ${k} to ${last - 1} go`} in the same way, and ${k === last - 1 ? 'is' : 'are'} left out.`,
      );
      k = last;
    }
    const time = plan?.horizon ? horizon - k : k - 1;
    const series = { each, time, isAnswer: isAnswer && k === last };
    const values = swept(given, k - 1, 1)[0].slice();
    const after = swept(given, k, 1)[0];
    yield heading(plan?.horizon ? `Time ${time + 1}, with ${plural(k, 'step')} to go` : `Sweep ${k}`, placeIn(series));
    for (let s = 0; s < model.terminal.length; s++) {
      const backing = { values, policy: plan && policyAt(plan, time), symbol: `V_{${k}}` };
      if (!model.terminal[s]) yield* backupSteps(given, backing, s, placeIn(series, s));
      if (inPlace) values[s] = after[s];
    }
  }
}

/** The values that a later step looks ahead on, in one sentence. */
export function valuesInUse({ states }: MdpModel, values: Float64Array, symbol: string): Step {
  if (states.list.length > MOST_STATES_SWEPT) return say(`Start from $${symbol}$, which has too many entries to list.`);
  return say(
    `Start from $${symbol}$: ${states.list.map((name, s) => `${shown(values[s])} at ${code(name)}`).join(', ')}.`,
  );
}

/** Each state's Q-values, and the actions that they pick. */
export function* greedySteps(given: Asked, values: Float64Array, key: Choices, prefix: number[] = []): Generator<Step> {
  const { model } = given;
  const { mdp, actionsAt } = model;
  for (const s of playedStates(model).filter((state) => hasChoice(model, state))) {
    const at = [...prefix, s];
    const { picks, mayLoop } = key[s]!;
    const best = mayLoop ? picks.slice(0, 1) : picks;
    const moves =
      actionsAt[s].list.length <= MOST_TERMS ? movesOf(mdp, s) : best.map((pick) => mdp.firstMove[s] + pick);
    for (const move of moves) yield qStep(given, values, s, move, 'Q', at);
    yield say(
      `So at ${nameAt(model, s)} take ${inWords(
        best.map((pick) => code(actionsAt[s].list[pick])),
        'or',
      )}.`,
      at,
    );
  }
}

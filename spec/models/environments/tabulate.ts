import { shortened, tidy } from '../../../common/phrases.js';
import { mdpOfRows } from '../../../reference/mdp/builder.js';
import { flags, floats, integers } from '../../../reference/mdp/growing.js';
import type { Mdp } from '../../../reference/mdp/mdp.js';
import { sumOf } from '../../../common/numbers.js';
import type { Environment, Result, State } from './environment.js';

const MAX_STATES = 200_000;
const MAX_ACTIONS = 10_000;
const MAX_OUTCOMES = 5_000_000;
/** A dump may hold single precision. */
const SUM_ERROR = 1e-5;

/** An environment with every outcome written out. */
export interface Tabulated {
  readonly states: readonly string[];
  /** By state. */
  readonly actionsAt: readonly (readonly string[])[];
  /** As if no outcome were done. */
  readonly endless: Mdp;
  /** By outcome. */
  readonly done: Uint8Array;
  readonly start?: Float64Array;
}

const shown = (value: unknown) => shortened(JSON.stringify(value) ?? String(value));

export function nameOf(thing: unknown, noun: string): string {
  if (typeof thing === 'string' || Number.isFinite(thing)) return String(thing);
  if (!Array.isArray(thing)) throw new Error(`${shown(thing)} is no ${noun}: use a number, text or an array of those`);
  return `(${thing.map((part) => (typeof part === 'boolean' ? Number(part) : nameOf(part, noun))).join()})`;
}

/** Numbers states as they are met. */
class StateIndex {
  readonly states: State[] = [];
  readonly names: string[] = [];
  /** By name, and by the very value that was first given, which saves naming it again. */
  private readonly indices = new Map<unknown, number>();

  find(state: State): number | undefined {
    return this.indices.get(state) ?? this.indices.get(nameOf(state, 'state'));
  }

  add(state: State): number {
    const name = nameOf(state, 'state');
    if (this.indices.has(name)) throw new Error(`the state ${name} is listed twice`);
    if (this.names.length >= MAX_STATES)
      throw new Error(`the states pass the limit of ${MAX_STATES}, at ${shortened(name)}; do they ever end?`);
    this.indices.set(name, this.names.length).set(state, this.names.length);
    this.states.push(state);
    return this.names.push(name) - 1;
  }
}

function listOf<T>(items: readonly T[], what: string): readonly T[] {
  if (Array.isArray(items)) return items;
  throw new Error(`${what} must be a list, not ${shown(items)}`);
}

function checkSum(total: number): void {
  if (!(Math.abs(total - 1) <= SUM_ERROR)) throw new Error(`probabilities sum to ${tidy(total)}, not 1`);
}

class Tabulator {
  readonly index = new StateIndex();
  readonly next = integers();
  readonly probability = floats();
  readonly reward = floats();
  readonly done = flags();
  /** Done outcomes that lead to a state not yet met, which play may still reach in another way. */
  readonly unplaced: [outcome: number, state: State][] = [];

  constructor(private readonly isListed: boolean) {}

  place(state: State): number {
    const known = this.index.find(state);
    if (known === undefined && this.isListed) throw new Error(`${nameOf(state, 'state')} is not one of the states`);
    return known ?? this.index.add(state);
  }

  addMove(from: number, outcomes: readonly Result[]): void {
    const count = outcomes.length;
    let o = this.next.length;
    if (o + count > MAX_OUTCOMES)
      throw new Error(`the outcomes pass the limit of ${MAX_OUTCOMES}; do the states ever end?`);
    const [nexts, odds, rewards, dones] = [this.next, this.probability, this.reward, this.done].map((column) =>
      column.reserve(count),
    );
    let total = 0;
    for (let i = 0; i < count; i++) {
      const outcome = outcomes[i];
      if (!Array.isArray(outcome) || !isOutcome(outcome))
        throw new Error(`expected [probability, next, reward, done], not ${shown(outcome)}`);
      if (outcome[0] === 0) continue;
      total += odds[o] = outcome[0];
      rewards[o] = outcome[2];
      if (outcome[3]) {
        dones[o] = 1;
        const known = this.index.find(outcome[1]);
        if (known === undefined && !this.isListed) this.unplaced.push([o, outcome[1]]);
        nexts[o++] = known ?? from;
      } else nexts[o++] = this.place(outcome[1]);
    }
    checkSum(total);
    this.next.length = this.probability.length = this.reward.length = this.done.length = o;
  }
}

function isOutcome(outcome: readonly unknown[]): boolean {
  const p = outcome[0];
  return (
    typeof p === 'number' &&
    p >= 0 &&
    Number.isFinite(outcome[2]) &&
    outcome.length <= 4 &&
    typeof outcome[3] !== 'string'
  );
}

/** Runs the work, and adds a place to what it throws. */
function at<T>(place: () => string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${place()}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

function startsOf({ start, starts, states }: Environment, table: Tabulator): (readonly [number, number])[] | undefined {
  const given = starts ? listOf(starts, '"starts"') : start === undefined ? undefined : [[1, start] as const];
  if (!given && !states) throw new Error('it needs "start" or "states"');
  return at(
    () => 'at the start',
    () => {
      if (given) checkSum(sumOf(given, ([p]) => (typeof p === 'number' && p >= 0 ? p : NaN)));
      return given?.map(([p, state]) => [p, table.place(state)] as const);
    },
  );
}

/** Throws an Error that names the state and the action at fault. */
export function tabulate(environment: Environment): Tabulated {
  if (typeof environment?.actions !== 'function' || typeof environment.outcomes !== 'function') {
    throw new Error('it must return {start, states, actions(state), outcomes(state, action)}');
  }
  const table = new Tabulator(environment.states !== undefined);
  const { index } = table;
  for (const state of listOf(environment.states ?? [], '"states"')) index.add(state);
  const starts = startsOf(environment, table);

  const [firstMove, firstOutcome] = [integers(), integers()];
  const actionsAt: string[][] = [];
  firstMove.push(0);
  firstOutcome.push(0);
  for (let s = 0; s < index.states.length; s++) {
    const state = index.states[s];
    let place = `in state ${index.names[s]}`;
    at(
      () => place,
      () => {
        const actions = listOf(environment.actions(state), 'its actions');
        const names = actions.map((action) => nameOf(action, 'action'));
        if (names.length > MAX_ACTIONS || new Set(names).size < names.length)
          throw new Error(`it needs different actions, ${MAX_ACTIONS} at most`);
        actions.forEach((action, i) => {
          place = `in state ${index.names[s]}, with action ${names[i]}`;
          table.addMove(s, listOf(environment.outcomes(state, action), 'the outcomes'));
          firstOutcome.push(table.next.length);
        });
        actionsAt.push(names);
      },
    );
    firstMove.push(firstOutcome.length - 1);
  }
  for (const [outcome, state] of table.unplaced) table.next.items[outcome] = table.place(state);
  while (actionsAt.length < index.names.length) {
    actionsAt.push([]);
    firstMove.push(firstOutcome.length - 1);
  }

  const stateCount = index.names.length;
  const minimizer = new Uint8Array(stateCount);
  for (const state of environment.minimizer ?? []) minimizer[table.place(state)] = 1;
  const start = starts && new Float64Array(stateCount);
  const total = sumOf(starts ?? [], ([p]) => p);
  for (const [p, s] of starts ?? []) start![s] += p / total;
  const outcomes = { next: table.next.filled, probability: table.probability.filled, reward: table.reward.filled };
  const endless = mdpOfRows({
    stateCount,
    firstMove: firstMove.filled,
    firstOutcome: firstOutcome.filled,
    minimizer,
    ...outcomes,
  });
  return { states: index.names, actionsAt, endless, done: table.done.filled, start };
}

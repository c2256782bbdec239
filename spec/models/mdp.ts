import { buildMdp, type StateRow } from '../../reference/mdp/builder.js';
import { distinct } from '../../common/collections.js';
import { isRecord } from '../../common/data.js';
import { indexOfName, withMoveSpelling, type Names } from '../names.js';
import { quote } from '../../common/phrases.js';
import type { Reader } from '../reader.js';
import { Either, Fields, ListOf, MapOf, OneOf, Optional, Text, type Static } from '../schema.js';
import { spellings } from '../spellings.js';
import { readDeclared } from '../declared.js';
import { mdpGenerator } from './generators/mdp.js';
import { mdpConventions, mdpFigures } from './mdp-handout.js';
import { completeModel, conventionsOf, figuresOf, MDP, NO_ACTIONS, sharedFields, type MdpModel } from './mdp-model.js';
import { defineModel } from '../model-type.js';
import { programTable } from './program-table.js';

/** The most probabilities in `transitions`. */
const MAX_TRANSITIONS = 1_000_000;

const numberOrMap = Either([Text(), MapOf(Text())]);

const schema = Fields({
  type: OneOf(['mdp']),
  transitions: MapOf(MapOf(numberOrMap), '{state: {action: {next: p}}}, or {state: {next: p}} for a Markov chain'),
  terminal: Optional(ListOf(Text(), 'The states where play ends')),
  rewards: Optional(
    MapOf(
      Either([Text(), MapOf(numberOrMap)]),
      '{state: r}, {state: {action: r}} or {state: {action: {next: r}}}. What is absent is 0',
    ),
  ),
  minimizer: Optional(ListOf(Text(), 'The states where an opponent moves')),
  states: Optional(
    ListOf(Text(), 'All the states, in the order of lists. Default: numeric if all are numbers, else as written'),
  ),
  actions: Optional(ListOf(Text(), 'All the actions, in the order of lists. A policy may then give an index from 0')),
  ...sharedFields,
});

type MdpSpec = Static<typeof schema> & { readonly note?: string };

type Odds = Record<string, string>;
type Row = MdpSpec['transitions'][string];
type Reward = string | Record<string, string | Odds>;

/** The one action of a state that is written without the action level. */
const IMPLIED: Names = { noun: 'action', list: ['go'] };

export const mdp = defineModel({
  type: 'mdp',
  provides: [MDP],
  schema,
  compile,
  figures: figuresOf,
  conventions: conventionsOf,
  generator: mdpGenerator,
  forPrograms: programTable,
});

function namesActions(row: Row): boolean {
  return Object.values(row).some(isRecord);
}

function compile(spec: MdpSpec, reader: Reader): MdpModel {
  checkSize(spec, reader.at('transitions'));
  const ends = new Set(spec.terminal);
  const written = stateNames(distinct([...Object.keys(spec.transitions), ...ends]));
  const states = spec.states ? { ...written, order: readOrder(spec.states, written, reader.at('states')) } : written;
  const terminal = states.list.map((name) => ends.has(name));
  if (!terminal.includes(false)) reader.at('transitions').stop('the model needs a state that is not terminal');
  const actions = allActions(spec, reader.at('actions'));
  const actionsAt = states.list.map((name, s): Names => {
    if (terminal[s]) return NO_ACTIONS;
    const row = spec.transitions[name];
    if (!namesActions(row)) return IMPLIED;
    const list = spec.actions ? actions!.list.filter((action) => Object.hasOwn(row, action)) : Object.keys(row);
    return { ...actions!, list };
  });
  const opponents = new Set(spec.minimizer?.map((name, i) => reader.at('minimizer', i).index(states, name)));
  const rewards = new Map(
    reader
      .at('rewards')
      .entries(spec.rewards ?? {}, states)
      .map(([s, ...rest]) => [s, rest]),
  );

  const rows = states.list.map((name, s): StateRow => {
    const row = Object.hasOwn(spec.transitions, name) ? spec.transitions[name] : {};
    const here = reader.at('transitions', name);
    const [reward = '0', paying = reader] = rewards.get(s) ?? [];
    if (terminal[s]) {
      if (Object.keys(row).length > 0) here.fault(`${quote(name)} is terminal, so it has no transitions`, true);
      return { moves: [], terminalValue: terminalWorth(reward, paying) };
    }
    const payments = readPayments(reward, actionsAt[s], states, paying);
    const moves = readOdds(row, actionsAt[s], states, here).map((odds, action) =>
      odds.map(([next, probability]) => ({ next, probability, reward: payments[action](next) })),
    );
    return { moves, minimizer: opponents.has(s) };
  });
  const model: MdpModel = {
    mdp: buildMdp(rows),
    states,
    terminal,
    actionsAt,
    actions,
    draw: () => mdpFigures(model),
    explain: () => [...mdpConventions(model), ...(spec.note ? [spec.note] : [])],
  };
  return completeModel(spec, model, reader);
}

function checkSize({ transitions }: MdpSpec, reader: Reader): void {
  let count = 0;
  for (const row of Object.values(transitions)) {
    for (const odds of Object.values(row)) count += isRecord(odds) ? Object.keys(odds).length : 1;
    if (count > MAX_TRANSITIONS) reader.stop(`the model passes the limit of ${MAX_TRANSITIONS} transitions`);
  }
}

function stateNames(list: string[]): Names {
  const areCells = list.every((name) => name.includes(',') && spellings.cell(name));
  return {
    noun: 'state',
    list,
    ...(areCells && { spelling: 'cell' }),
    ...(areCells && list.includes('(0,0)') && { arranged: 'array' }),
  };
}

/** The indices of the names, from a list that must give each of them once. */
function readOrder(listed: readonly string[], names: Names, reader: Reader): number[] {
  readDeclared(listed, names.noun, reader, Infinity);
  const order = listed.map((name, i) => reader.at(i).index(names, name));
  reader.settle();
  const given = new Set(order);
  const left = names.list.find((_, index) => !given.has(index));
  if (left !== undefined) reader.stop(`the list must give every ${names.noun}, and ${quote(left)} is missing`);
  if (given.size < order.length) reader.stop(`the list gives one ${names.noun} twice, in two spellings`);
  return order;
}

function allActions(spec: MdpSpec, reader: Reader): Names | undefined {
  const rows = Object.values(spec.transitions).filter((row) => Object.keys(row).length > 0);
  if (!rows.some(namesActions)) return spec.actions && reader.stop('no state of this model has actions');
  const list = distinct(rows.flatMap((row) => (namesActions(row) ? Object.keys(row) : IMPLIED.list)));
  const actions = withMoveSpelling({ noun: 'action', list });
  return spec.actions ? { ...actions, list: readOrder(spec.actions, actions, reader).map((i) => list[i]) } : actions;
}

/** By action. */
function readOdds(row: Row, actions: Names, states: Names, reader: Reader): [next: number, probability: number][][] {
  if (Object.keys(row).length === 0) {
    reader.fault('this state has no transitions; give it some, or list it under "terminal"', true);
    return [];
  }
  const isState = (name: unknown) => typeof name === 'string' && indexOfName(states, name) >= 0;
  const leadsToBareState = Object.entries(row).every(([key, next]) => !isState(key) && isState(next));
  if (!namesActions(row) && !leadsToBareState) return [reader.distribution(row as Odds, states)];
  return (actions === IMPLIED ? Object.keys(row) : actions.list).map((action) => {
    const odds = row[action];
    if (typeof odds !== 'string') return reader.at(action).distribution(odds, states);
    reader
      .at(action)
      .fault(`action ${quote(action)} needs a map of next states, such as {${isState(odds) ? odds : 'next'}: 1}`);
    return [];
  });
}

function terminalWorth(reward: Reward, reader: Reader): number {
  if (typeof reward === 'string') return reader.number(reward);
  reader.fault('a terminal has no actions, so its reward is one number');
  return 0;
}

/** By action: the reward for reaching each next state. */
function readPayments(reward: Reward, actions: Names, states: Names, reader: Reader): ((next: number) => number)[] {
  const payment = (written: Reward, here: Reader) => {
    if (typeof written === 'string') {
      const amount = here.number(written);
      return () => amount;
    }
    const amounts = new Map<number, number>();
    for (const [next, amount, inner] of here.entries(written, states)) {
      if (typeof amount === 'string') amounts.set(next, inner.number(amount));
      else inner.fault('this state has no actions, so write {next: reward} here');
    }
    return (next: number) => amounts.get(next) ?? 0;
  };
  if (typeof reward === 'string' || actions === IMPLIED) {
    const shared = payment(reward, reader);
    return actions.list.map(() => shared);
  }
  const payments = actions.list.map(() => payment('0', reader));
  for (const [action, written, here] of reader.entries(reward, actions)) payments[action] = payment(written, here);
  return payments;
}

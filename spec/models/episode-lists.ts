/* Episodes as they are written: lists that run state, action, reward, state, and so on. */
import { sumOf } from '../../common/numbers.js';
import { distinct } from '../../common/collections.js';
import { seemsMisspelt, type Names } from '../names.js';
import { quote } from '../../common/phrases.js';
import { Reader } from '../reader.js';
import { fold, spellings } from '../spellings.js';
import { readDeclared } from '../declared.js';

/** The most steps in all the episodes of a model, or pulls of a bandit. */
export const MAX_SAMPLES = 100_000;

type Lists = readonly (readonly string[])[];

const ORDER = 'an episode runs state, action, reward, state, and so on';
const PARTS = ['state', 'action', 'reward'];

/** `(1, 2)` and `(1,2)` are one state. */
export function stateName(written: string): string {
  return (written.startsWith('(') && spellings.cell(written)) || written;
}

function statesIn(list: readonly string[]): string[] {
  return list.filter((_, i) => i % 3 === 0).map(stateName);
}

export function actionsIn(list: readonly string[]): string[] {
  return list.filter((_, i) => i % 3 === 1);
}

/** Notes only the first fault, since one item too many or too few shifts all that follow it. */
function checkList(list: readonly string[], reader: Reader): void {
  const split = list.findIndex((item) => item.startsWith('(') && !item.includes(')'));
  if (split >= 0) return reader.at(split).fault('put a name that holds a comma in quotes, as in "(1,2)"');
  for (const [i, item] of list.entries()) {
    if (item.trim() === '') return reader.at(i).fault(`this ${PARTS[i % 3]} is empty`);
    if (i % 3 === 2 && !isNumber(item, reader)) {
      return reader.at(i).fault(`expected a reward here, and ${quote(item)} is not a finite number: ${ORDER}`);
    }
  }
  if (list.length > 0 && list.length % 3 === 0) {
    reader.at(list.length - 1).fault(`this reward has no state after it: ${ORDER}`);
  } else if (list.length < 4) reader.fault(`this episode has no whole step: ${ORDER}`);
}

function isNumber(text: string, { params }: Reader): boolean {
  return !Number.isNaN(new Reader(params).number(text));
}

export function checkLists(lists: Lists, reader: Reader): void {
  if (lists.length === 0) reader.stop('the model needs at least one episode');
  const steps = sumOf(lists, (list) => Math.floor(list.length / 3));
  if (steps > MAX_SAMPLES) reader.stop(`the episodes have ${steps} steps, and the limit is ${MAX_SAMPLES}`);
  lists.forEach((list, i) => checkList(list, reader.at(i)));
  reader.settle();
}

/** With `end` listed and `End` reached, the real terminal would be given its initial value. */
function checkTerminalsAreMeant(lists: Lists, terminals: readonly string[], reader: Reader): void {
  const seen = new Set(lists.flatMap(statesIn));
  const lastStates = new Map(lists.map((list) => statesIn(list).at(-1)!).map((name) => [fold(name), name]));
  terminals.forEach((name, i) => {
    const meant = lastStates.get(fold(name));
    if (meant === undefined || seen.has(name)) return;
    const advice = `did you mean ${quote(meant)}? If not, list all the states in "states"`;
    reader.at(i).fault(`no episode reaches ${quote(name)}; ${advice}`);
  });
}

interface Written {
  readonly states?: readonly string[];
  readonly terminal?: readonly string[];
  readonly episodes: Lists;
  readonly actions?: object;
}

/** The states that the episodes visit, then any others that are given actions. */
function statesMentioned({ episodes, actions = [] }: Written): string[] {
  const visited = distinct(episodes.flatMap(statesIn));
  const named = Array.isArray(actions) ? [] : Object.keys(actions).filter((name) => name !== '*');
  return [...visited, ...named.map(stateName).filter((name) => !seemsMisspelt(name, visited, actions))];
}

/** Those that are declared, or else all in the order in which they first appear, with the terminals last. */
export function readStates(written: Written, reader: Reader): Names {
  const { states, terminal = [], episodes } = written;
  const terminals = new Set(terminal.map(stateName));
  if (!states) checkTerminalsAreMeant(episodes, terminal.map(stateName), reader.at('terminal'));
  const others = states
    ? readDeclared(states.map(stateName), 'state', reader.at('states'), MAX_SAMPLES).list
    : statesMentioned(written).filter((state) => !terminals.has(state));
  const list = distinct([...others, ...terminals]);
  const hasCells = list.some((name) => name.startsWith('('));
  return { noun: 'state', list, ...(hasCells && { spelling: 'cell' }), ...(!states && { open: true }) };
}

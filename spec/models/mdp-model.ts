import type { Mdp } from '../../reference/mdp/mdp.js';
import type { Figure } from '../figures.js';
import type { Provision } from '../model-type.js';
import { indexOfName, type Names } from '../names.js';
import { amongAll, writtenOrder } from '../order.js';
import { tidy } from '../../common/phrases.js';
import { code, inWords } from '../../common/prose.js';
import { SHARE, type Reader } from '../reader.js';
import { Either, MapOf, Optional, Text } from '../schema.js';
import { compileSensor, sensorFigures, sensorSchema, type Sensor } from './sensor.js';

/** What every type of MDP compiles to: the solver's model, with its names. */
export interface MdpModel {
  readonly mdp: Mdp;
  readonly states: Names;
  /** By state. */
  readonly terminal: readonly boolean[];
  /** By state: its actions, in the order of its moves. A terminal has none. */
  readonly actionsAt: readonly Names[];
  /** Those of all states together. A Markov chain has none. */
  readonly actions?: Names;
  readonly discount?: number;
  readonly start?: Float64Array;
  /** The model's own conventions say where play starts. */
  readonly isStartTold?: boolean;
  readonly sensor?: Sensor;
  /** The figures and conventions that depend on how the model was written. Most runs need neither. */
  readonly draw: () => Figure[];
  readonly explain: () => string[];
}

export const MDP: Provision<MdpModel> = 'mdp';

export const NO_ACTIONS: Names = { noun: 'action', list: [] };

export const sharedFields = {
  discount: Optional(Text('From 0 to 1. It has no default, and questions about values need it')),
  start: Optional(
    Either([Text(), MapOf(Text())], 'A state, {state: probability}, or uniform over the states that are not terminal'),
  ),
  sensor: Optional(sensorSchema),
};

interface SharedSpec {
  /** If given, the model's `actions` are already in this order. */
  readonly actions?: readonly string[];
  readonly discount?: string;
  readonly start?: string | Record<string, string>;
  readonly sensor?: Parameters<typeof compileSensor>[0];
}

/** Adds the fields that all the types share. */
export function completeModel(spec: SharedSpec, model: MdpModel, reader: Reader): MdpModel {
  const discount = spec.discount === undefined ? undefined : reader.at('discount').number(spec.discount, SHARE);
  const start = spec.start === undefined ? model.start : readStart(spec.start, model, reader.at('start'));
  const sensor = spec.sensor && compileSensor(spec.sensor, model.states, model.actions, reader.at('sensor'));
  const actions =
    model.actions && spec.actions ? { ...model.actions, order: writtenOrder(model.actions) } : model.actions;
  const actionsAt = actions ? amongAll(model.actionsAt, actions) : model.actionsAt;
  return { ...model, actions, actionsAt, discount, start, sensor };
}

/** What `uniform` means for a start or a prior. */
export function evenStart({ terminal }: Pick<MdpModel, 'terminal'>): Float64Array {
  const count = terminal.filter((ends) => !ends).length;
  return Float64Array.from(terminal, (ends) => (ends ? 0 : 1 / count));
}

export function readStart(
  written: string | Record<string, string>,
  model: Pick<MdpModel, 'mdp' | 'states' | 'terminal'>,
  reader: Reader,
): Float64Array {
  const { mdp, states } = model;
  if (written === 'uniform' && indexOfName(states, written) < 0) return evenStart(model);
  const start = new Float64Array(mdp.stateCount);
  if (typeof written !== 'string') {
    for (const [s, chance] of reader.distribution(written, states)) start[s] = chance;
  } else start[reader.index(states, written)] = 1;
  return start;
}

/** The move that takes this one of the model's `actions` at the state, or -1 if the state lacks it. */
export function moveFor({ mdp, actions, actionsAt }: MdpModel, state: number, action: number): number {
  const index = actions ? actionsAt[state].list.indexOf(actions.list[action]) : 0;
  return index < 0 || actionsAt[state].list.length === 0 ? -1 : mdp.firstMove[state] + index;
}

export function figuresOf({ draw, sensor, states, actions }: MdpModel): Figure[] {
  return [...draw(), ...(sensor ? sensorFigures(sensor, states, actions) : [])];
}

export function conventionsOf(model: MdpModel): string[] {
  const { explain, discount, start } = model;
  return [
    ...explain(),
    ...(discount === undefined ? [] : [`The discount is ${tidy(discount)}.`]),
    ...(discount === 1 ? ['Play that never ends and pays nothing is worth 0.'] : []),
    ...(start && !model.isStartTold ? [startInWords(model, start)] : []),
  ];
}

const MOST_STARTS_TOLD = 100;

function startInWords({ states, terminal }: MdpModel, start: Float64Array): string {
  const possible = [...states.list.keys()].filter((s) => start[s] > 0);
  if (possible.length === 1) return `Play starts in ${code(states.list[possible[0]])}.`;
  if (terminal.every((ends, s) => start[s] === (ends ? 0 : start[possible[0]]))) {
    return `Play is equally likely to start in any state${terminal.includes(true) ? ' that is not terminal' : ''}.`;
  }
  if (possible.length > MOST_STARTS_TOLD)
    return `Play starts in one of ${possible.length} states; \`problems.json\` has the odds.`;
  return `Play starts in ${inWords(
    possible.map((s) => `${code(states.list[s])} with probability ${tidy(start[s])}`),
    'or',
  )}.`;
}

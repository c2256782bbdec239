import type { Episode, Experience } from '../../reference/learning/experience.js';
import { sumOf } from '../../common/numbers.js';
import { distinct } from '../../common/collections.js';
import { MAX_DRAWN, type Figure } from '../figures.js';
import { suggestion, withMoveSpelling, type Names } from '../names.js';
import { quote, tidy } from '../../common/phrases.js';
import { code, inWords } from '../../common/prose.js';
import { SHARE, type Reader } from '../reader.js';
import { Either, Fields, ListOf, MapOf, OneOf, Optional, Text, type Static } from '../schema.js';
import { readDeclared } from '../declared.js';
import { actionsIn, checkLists, readStates, stateName } from './episode-lists.js';
import { featureFigures, featuresSchema, readFeatures, type FeatureTables } from './features.js';
import { episodesGenerator } from './generators/episodes.js';
import { NO_ACTIONS } from './mdp-model.js';
import { defineModel, type Provision } from '../model-type.js';

/** The most pairs of a state and one of its actions. */
const MAX_PAIRS = 1_000_000;

export interface Choices {
  readonly states: Names;
  readonly terminal: readonly boolean[];
  /** By state. A terminal has none. */
  readonly actionsAt: readonly Names[];
  readonly firstMove: Int32Array;
}

export interface EpisodesModel extends Choices {
  readonly experience: Experience;
  readonly discount?: number;
  /** Without `actions`, every state gets all that appear, which is only a guess. */
  readonly listsActions: boolean;
  readonly features?: FeatureTables;
}

export const EPISODES: Provision<EpisodesModel> = 'episodes';

const schema = Fields({
  type: OneOf(['episodes']),
  episodes: ListOf(ListOf(Text()), 'Lists that run state, action, reward, state, and so on. They may stop early'),
  terminal: Optional(ListOf(Text(), 'The states that end an episode. Each is worth 0')),
  discount: Optional(Text('From 0 to 1. It has no default, and questions about values need it')),
  actions: Optional(
    Either(
      [ListOf(Text()), MapOf(ListOf(Text()))],
      'All the actions, tried or not: a list, or {state: list} with "*" for all other states',
    ),
  ),
  states: Optional(ListOf(Text(), 'All the states, in order. Default: those that the episodes visit')),
  features: Optional(featuresSchema),
});

type Spec = Static<typeof schema>;

function readActions(spec: Spec, states: Names, terminal: readonly boolean[], reader: Reader): Names[] {
  const atActions = reader.at('actions');
  const read = (list: string[], here: Reader) => withMoveSpelling(readDeclared(list, 'action', here));
  const everywhere = (actions: Names) => terminal.map((ends) => (ends ? NO_ACTIONS : actions));
  if (!spec.actions) return everywhere(read(distinct(spec.episodes.flatMap(actionsIn)), reader.at('episodes')));
  if (Array.isArray(spec.actions)) return everywhere(read(spec.actions, atActions));
  const { '*': others, ...named } = spec.actions;
  const actionsAt = everywhere(others ? read(others, atActions.at('*')) : NO_ACTIONS);
  for (const [s, list, here] of atActions.entries(named, states)) if (!terminal[s]) actionsAt[s] = read(list, here);
  const left = actionsAt.findIndex((actions, s) => actions === NO_ACTIONS && !terminal[s]);
  if (left >= 0) atActions.fault(`${quote(states.list[left])} has no actions: list them, or make it terminal`, true);
  return actionsAt;
}

function readChoices(spec: Spec, reader: Reader): Choices {
  const states = readStates(spec, reader);
  const terminals = new Set(spec.terminal?.map(stateName));
  const terminal = states.list.map((name) => terminals.has(name));
  reader.settle();
  const actionsAt = readActions(spec, states, terminal, reader);
  reader.settle();
  const pairs = sumOf(actionsAt, ({ list }) => list.length);
  if (pairs > MAX_PAIRS) reader.stop(`the model has ${pairs} state-action pairs, and the limit is ${MAX_PAIRS}`);
  const firstMove = new Int32Array(actionsAt.length + 1);
  actionsAt.forEach(({ list }, s) => (firstMove[s + 1] = firstMove[s] + list.length));
  return { states, terminal, actionsAt, firstMove };
}

function readEpisode(list: readonly string[], model: Choices, reader: Reader): Episode {
  const { states, terminal, actionsAt, firstMove } = model;
  const moveAt = (s: number, i: number) => {
    if (s < 0 || i >= list.length) return undefined;
    const [state, known] = [quote(states.list[s]), actionsAt[s].list];
    const action = known.indexOf(list[i]);
    if (terminal[s]) reader.at(i).fault(`the episode goes on after ${state}, which is terminal`);
    else if (action < 0) reader.at(i).fault(`${state} has no action ${quote(list[i])}${suggestion(list[i], known)}`);
    return firstMove[s] + action;
  };
  const visits = Array.from({ length: Math.ceil(list.length / 3) }, (_, t) => {
    const state = reader.at(3 * t).index(states, stateName(list[3 * t]));
    return { state, move: moveAt(state, 3 * t + 1) };
  });
  return visits.slice(1).map(({ state: next, move: nextMove }, t) => {
    const reward = reader.at(3 * t + 2).number(list[3 * t + 2]);
    return { state: visits[t].state, move: visits[t].move!, reward, next, nextMove };
  });
}

function episodesFigure({ states, actionsAt, firstMove, experience }: EpisodesModel): Figure[] {
  const actionOf = (s: number, move: number) => actionsAt[s].list[move - firstMove[s]];
  if (experience.episodes.flat().length > MAX_DRAWN) return [];
  const rows = experience.episodes.flatMap((episode, e) => {
    const steps = episode.map(({ state, move, reward, next }) => [
      states.list[state],
      actionOf(state, move),
      tidy(reward),
      states.list[next],
    ]);
    const { next, nextMove } = episode.at(-1)!;
    if (nextMove !== undefined) steps.push([states.list[next], actionOf(next, nextMove), '', '']);
    return steps.map((step) => [String(e + 1), ...step]);
  });
  return [{ type: 'table', title: 'Episodes', headings: ['Episode', 'State', 'Action', 'Reward', 'Next state'], rows }];
}

function actionsInWords({ states, terminal, actionsAt }: Choices): string[] {
  const groups = new Map<Names, string[]>(actionsAt.filter((_, s) => !terminal[s]).map((actions) => [actions, []]));
  states.list.forEach((name, s) => groups.get(actionsAt[s])?.push(code(name)));
  return [...groups].map(([{ list }, names]) => {
    const where = groups.size === 1 ? 'In every state' : `In ${inWords(names)}`;
    return `${where} the ${list.length === 1 ? 'only action is' : 'actions are'} ${inWords(list.map(code))}.`;
  });
}

function terminalsInWords({ states, terminal }: Choices): string {
  const names = states.list.filter((_, s) => terminal[s]).map(code);
  if (names.length === 0) return 'No state is terminal.';
  return `${inWords(names)} ${names.length === 1 ? 'is' : 'are'} terminal, and always worth 0.`;
}

export const episodes = defineModel({
  type: 'episodes',
  generator: episodesGenerator,
  schema,
  compile(spec, reader): EpisodesModel {
    const discount = spec.discount === undefined ? undefined : reader.at('discount').number(spec.discount, SHARE);
    checkLists(spec.episodes, reader.at('episodes'));
    const choices = readChoices(spec, reader);
    const experience = {
      stateCount: choices.states.list.length,
      firstMove: choices.firstMove,
      terminal: Uint8Array.from(choices.terminal, Number),
      episodes: spec.episodes.map((list, i) => readEpisode(list, choices, reader.at('episodes', i))),
    };
    const features = spec.features && readFeatures(spec.features, choices, reader.at('features'));
    return { ...choices, experience, discount, listsActions: spec.actions !== undefined, features };
  },
  figures: (model) => [...episodesFigure(model), ...(model.features ? featureFigures(model.features, model) : [])],
  conventions: (model) => [
    terminalsInWords(model),
    ...(model.listsActions ? actionsInWords(model) : []),
    ...(model.discount === undefined ? [] : [`The discount is ${tidy(model.discount)}.`]),
  ],
});

import { distinct } from '../../common/collections.js';
import { tidy } from '../../common/phrases.js';
import type { Pair } from '../../reference/games/game.js';
import type { Stage } from '../../reference/games/stochastic.js';
import { readDeclared } from '../declared.js';
import { defineModel, type Provision } from '../model-type.js';
import type { Names } from '../names.js';
import { Reader, SHARE } from '../reader.js';
import { Either, Fields, ListOf, MapOf, OneOf, Optional, type Static, Text } from '../schema.js';
import { checkSize, readActions, readPayoffs, showExactly } from './matrix.js';

export interface StochasticModel {
  readonly states: Names;
  /** By state. */
  readonly actions: readonly Pair<Names>[];
  readonly stages: readonly Stage[];
  readonly discount: number;
}

export const STOCHASTIC_GAME: Provision<StochasticModel> = 'stochastic-game';

const END = 'end';

const stateSchema = Fields({
  rows: ListOf(Text(), "The row player's actions"),
  columns: Optional(ListOf(Text(), "The column player's actions, if they differ from the rows")),
  payoffs: ListOf(ListOf(Text()), "A list for each row: the row player's payoffs"),
  next: ListOf(
    ListOf(Either([Text(), MapOf(Text())])),
    'A list for each row: the next state, {state: probability}, or end',
  ),
});

function readState(
  spec: Static<typeof stateSchema>,
  states: Names,
  reader: Reader,
): { actions: Pair<Names>; stage: Stage } {
  const actions = readActions(spec, reader);
  for (const field of ['payoffs', 'next'] as const) checkSize(spec[field], actions, reader.at(field));
  const places = { ...states, list: distinct([...states.list, END]) };
  const next = spec.next.map((row, i) =>
    row.map((cell, j) =>
      reader
        .at('next', i, j)
        .distribution(typeof cell === 'string' ? { [cell]: '1' } : cell, places)
        .filter(([state]) => state < states.list.length),
    ),
  );
  return { actions, stage: { payoffs: readPayoffs(spec.payoffs, reader.at('payoffs')).game[0], next } };
}

export const stochasticGame = defineModel({
  type: 'stochastic-game',
  schema: Fields({
    type: OneOf(['stochastic-game']),
    discount: Text('From 0 to 1'),
    states: MapOf(stateSchema, 'A zero-sum game for each state'),
  }),
  compile(spec, reader): StochasticModel {
    const states = readDeclared(Object.keys(spec.states), 'state', reader.at('states'));
    const read = states.list.map((name) => readState(spec.states[name], states, reader.at('states', name)));
    const discount = reader.at('discount').number(spec.discount, SHARE);
    return { states, actions: read.map(({ actions }) => actions), stages: read.map(({ stage }) => stage), discount };
  },
  figures: ({ states, actions, stages }) =>
    stages.map(({ payoffs, next }, s) => {
      const told = (odds: Stage['next'][0][0]) =>
        odds.map(([state, chance]) => states.list[state] + (chance < 1 ? ` (${tidy(chance)})` : '')).join(', ') || END;
      const [rows, columns] = actions[s].map(({ list }) => list);
      const cells = payoffs.map((row, i) => [
        rows[i],
        ...row.map((payoff, j) => `${showExactly(payoff)} → ${told(next[i][j])}`),
      ]);
      return { type: 'table', title: `State ${states.list[s]}`, headings: ['', ...columns], rows: cells };
    }),
  conventions: ({ discount }) => [
    "Each cell holds the row player's payoff, which the column player loses, and then the next state. With any chance that is left, play ends.",
    `The discount is ${tidy(discount)}.`,
  ],
});

import type { FeatureVector } from '../../reference/learning/features.js';
import { isRecord } from '../../common/data.js';
import { MAX_DRAWN, type Figure } from '../figures.js';
import type { Names } from '../names.js';
import { plural, tidy } from '../../common/phrases.js';
import type { Reader } from '../reader.js';
import { Either, Fields, ListOf, MapOf, Optional, Text, type Static } from '../schema.js';
import { readDeclared } from '../declared.js';
import type { Choices } from './episodes.js';

const vectorSchema = Either([ListOf(Text()), MapOf(Text())]);

export const featuresSchema = Fields(
  {
    names: ListOf(Text(), 'One name for each weight. A bias is a feature that is always 1'),
    states: Optional(MapOf(vectorSchema, 'For V: {state: [a number for each feature]}, or {state: {feature: number}}')),
    actions: Optional(MapOf(MapOf(vectorSchema), 'For Q: {state: {action: [a number for each feature]}}')),
  },
  'The features of a linear estimate',
);

/** Only some states and moves may have features: those that the questions need. */
export interface FeatureTables {
  readonly names: Names;
  readonly byState: ReadonlyMap<number, FeatureVector>;
  readonly byMove: ReadonlyMap<number, FeatureVector>;
}

function readVector(written: Static<typeof vectorSchema>, names: Names, reader: Reader): FeatureVector {
  if (!isRecord(written) && written.length !== names.list.length) {
    reader.fault(`expected ${plural(names.list.length, 'number')}, one for each feature, not ${written.length}`);
  }
  const entries = Array.isArray(written)
    ? written.map((text, i) => [i, text, reader.at(i)] as const)
    : reader.entries(written, names);
  return entries
    .map(([weight, text, here]) => [weight, here.number(text)] as const)
    .filter(([, value]) => value !== 0)
    .sort(([a], [b]) => a - b);
}

export function readFeatures(spec: Static<typeof featuresSchema>, model: Choices, reader: Reader): FeatureTables {
  const { states, terminal, actionsAt, firstMove } = model;
  const names = readDeclared(spec.names, 'feature', reader.at('names'));
  if (!spec.states && !spec.actions) reader.fault('features need "states" (for V) or "actions" (for Q)', true);
  const byState = new Map<number, FeatureVector>();
  const byMove = new Map<number, FeatureVector>();
  for (const [s, vector, here] of reader.at('states').entries(spec.states ?? {}, states)) {
    if (!terminal[s]) byState.set(s, readVector(vector, names, here));
  }
  for (const [s, row, atState] of reader.at('actions').entries(spec.actions ?? {}, states)) {
    if (terminal[s]) continue;
    for (const [action, vector, here] of atState.entries(row, actionsAt[s])) {
      byMove.set(firstMove[s] + action, readVector(vector, names, here));
    }
  }
  return { names, byState, byMove };
}

export function featureFigures({ names, byState, byMove }: FeatureTables, model: Choices): Figure[] {
  const { states, actionsAt, firstMove } = model;
  const rowOf = (labels: string[], vector?: FeatureVector) => {
    const values = new Map(vector);
    return vector ? [[...labels, ...names.list.map((_, weight) => tidy(values.get(weight) ?? 0))]] : [];
  };
  const drawn = (count: number, title: string, labels: string[], rowsAt: (name: string, s: number) => string[][]) =>
    count === 0 || count > MAX_DRAWN
      ? []
      : [{ type: 'table' as const, title, headings: [...labels, ...names.list], rows: states.list.flatMap(rowsAt) }];
  return [
    ...drawn(byState.size, 'Features of states', ['State'], (state, s) => rowOf([state], byState.get(s))),
    ...drawn(byMove.size, 'Features of actions', ['State', 'Action'], (state, s) =>
      actionsAt[s].list.flatMap((action, i) => rowOf([state, action], byMove.get(firstMove[s] + i))),
    ),
  ];
}

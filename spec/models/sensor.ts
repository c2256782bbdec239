import { distinct } from '../../common/collections.js';
import { isRecord } from '../../common/data.js';
import { MAX_DRAWN, type Figure } from '../figures.js';
import type { Names } from '../names.js';
import { quote, tidy } from '../../common/phrases.js';
import type { Reader } from '../reader.js';
import { Either, MapOf, Text, type Static } from '../schema.js';

/** The most states times observations, times actions if the sensor depends on them. */
const MAX_SENSOR_CELLS = 10_000_000;

export const sensorSchema = MapOf(
  MapOf(Either([Text(), MapOf(Text())])),
  'What is observed in the state reached: {state: {observation: p}} or {state: {action: {observation: p}}}. ' +
    '"*" stands for all other states or actions',
);

type Written = Static<typeof sensorSchema>;
type Odds = Record<string, string>;

export interface Sensor {
  readonly observations: Names;
  /** By action, observation and the state reached. There is one table alone if the action does not matter. */
  readonly tables: readonly (readonly Float64Array[])[];
}

/** `actions` are those of all states together. A Markov chain has none. */
export function compileSensor(written: Written, states: Names, actions: Names | undefined, reader: Reader): Sensor {
  const rows = Object.values(written);
  const allOdds = rows.flatMap<object>((row) =>
    isByAction(row) ? Object.values<unknown>(row).filter(isRecord) : [row],
  );
  const observations = { noun: 'observation', list: distinct(allOdds.flatMap((odds) => Object.keys(odds))) };
  const tableCount = rows.some(isByAction) ? actions?.list.length || 1 : 1;
  const cells = tableCount * observations.list.length * states.list.length;
  if (cells > MAX_SENSOR_CELLS) reader.stop(`the sensor has ${cells} cells, and the limit is ${MAX_SENSOR_CELLS}`);
  const tables = Array.from({ length: tableCount }, () =>
    observations.list.map(() => new Float64Array(states.list.length)),
  );

  const fill = (reached: number[], taken: Iterable<number>, odds: Odds, here: Reader) => {
    const distribution = here.distribution(odds, observations);
    for (const a of taken) for (const [o, p] of distribution) for (const s of reached) tables[a][o][s] = p;
  };
  for (const [reached, row, here] of covering(written, states, reader)) {
    if (!isByAction(row)) fill(reached, tables.keys(), row as Odds, here);
    else if (!actions?.list.length) here.fault('this model has no actions, so write {observation: p} here');
    else if (!Object.values(row).every(isRecord))
      here.fault('write {observation: p} or {action: {observation: p}}, not both');
    else for (const [taken, odds, inner] of covering(row, actions, here)) fill(reached, taken, odds as Odds, inner);
  }
  const sameAsFirst = (table: Float64Array[]) => table.every((odds, o) => odds.every((p, s) => p === tables[0][o][s]));
  return { observations, tables: tables.every(sameAsFirst) ? [tables[0]] : tables };
}

function isByAction(row: Written[string]): boolean {
  return Object.values(row).some(isRecord);
}

/** Each entry with the indices that it stands for. Together they must cover every name. */
function covering<T>(written: Record<string, T>, names: Names, reader: Reader): [number[], T, Reader][] {
  const { '*': others, ...named } = written;
  const entries = reader.entries(named, names);
  const given = new Set(entries.map(([index]) => index));
  const left = [...names.list.keys()].filter((index) => !given.has(index));
  const covered = entries.map(([index, value, here]): [number[], T, Reader] => [[index], value, here]);
  if (others !== undefined) return [...covered, [left, others, reader.at('*')]];
  if (left.length > 0 && entries.length === Object.keys(named).length) {
    reader.fault(`the sensor says nothing of ${names.noun} ${quote(names.list[left[0]])}; add it, or "*"`, true);
  }
  return covered;
}

export function sensorFigures({ observations, tables }: Sensor, states: Names, actions: Names | undefined): Figure[] {
  const rowCount = tables.length * states.list.length;
  if (rowCount > MAX_DRAWN || observations.list.length * rowCount > 20 * MAX_DRAWN) return [];
  const byAction = tables.length > 1;
  return [
    {
      type: 'table',
      title: 'Sensor: the probability of each observation',
      headings: ['State reached', ...(byAction ? ['After action'] : []), ...observations.list],
      rows: states.list.flatMap((state, s) =>
        tables.map((table, a) => [
          state,
          ...(byAction ? [actions!.list[a]] : []),
          ...table.map((odds) => tidy(odds[s])),
        ]),
      ),
    },
  ];
}

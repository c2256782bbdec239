/* The solver keeps V, Q and weights as flat arrays. These are the tables that people read and write. */
import type { Sample } from '../../../reference/learning/experience.js';
import { distinct } from '../../../common/collections.js';
import { isRecord, mapRecord, record, type Data } from '../../../common/data.js';
import type { EpisodesModel } from '../../../spec/models/episodes.js';
import { findName, type Names } from '../../../spec/names.js';
import { amongAll } from '../../../spec/order.js';
import { tidy } from '../../../common/phrases.js';
import { code, inWords } from '../../../common/prose.js';
import type { Reader } from '../../../spec/reader.js';
import { entryShape, NUMBER, table, type Shape, type TableShape } from '../../shapes.js';
import { readAuthored } from '../../plugin/options.js';

type Numbers = readonly (number | undefined)[];

export interface Layout {
  /** Where an entry stands in the table that people write. */
  place(entry: number): number[];
  readonly size: number;
  /** A table in which only the entries that pass the test are graded. */
  shape(isGraded: (entry: number) => boolean, leaf?: Shape): TableShape;
  /** From flat entries to a value of the shape. */
  nest(entries: ArrayLike<unknown>): unknown[];
  flatten(value: readonly unknown[]): Numbers;
  /** In Markdown. Undefined for an entry that is always 0. */
  label(entry: number): string | undefined;
}

/** One entry for each name. */
export function namedLayout(names: Names, terminal: readonly boolean[] = []): Layout {
  return {
    size: names.list.length,
    shape: (isGraded, leaf = NUMBER) =>
      table(names, leaf, { free: names.list.map((_, i) => terminal[i] || !isGraded(i)) }),
    nest: (entries) => Array.from(entries, (entry, i) => (terminal[i] ? 0 : entry)),
    flatten: (value) => value as Numbers,
    place: (i) => [i],
    label: (i) => (terminal[i] ? undefined : code(names.list[i])),
  };
}

export function stateLayout({ states, terminal }: EpisodesModel): Layout {
  return namedLayout(states, terminal);
}

export function moveLayout({ states, terminal, actionsAt, firstMove }: EpisodesModel): Layout {
  const movesAt = (s: number) => actionsAt[s].list.map((_, action) => firstMove[s] + action);
  const all: Names = { noun: 'action', list: distinct(distinct(actionsAt).flatMap(({ list }) => list)) };
  let owners: number[];
  function place(move: number): number[] {
    owners ??= actionsAt.flatMap(({ list }, s) => list.map(() => s));
    return [owners[move], move - firstMove[owners[move]]];
  }
  return {
    place,
    size: firstMove[actionsAt.length],
    shape(isGraded, leaf = NUMBER) {
      const anyColumnOrder = leaf.form === 'number' || undefined;
      const rows = amongAll(actionsAt, all).map((actions, s) =>
        table(actions, leaf, { free: movesAt(s).map((m) => !isGraded(m)), anyColumnOrder }),
      );
      return table(states, rows, { free: rows.map(({ free }) => !free!.includes(false)) });
    },
    nest: (entries) => terminal.map((ends, s) => (ends ? undefined : movesAt(s).map((move) => entries[move]))),
    flatten: (rows) => actionsAt.flatMap(({ list }, s) => list.map((_, action) => (rows[s] as Numbers)?.[action])),
    label(move) {
      const [s, action] = place(move);
      return `${code(actionsAt[s].list[action])} in ${code(states.list[s])}`;
    },
  };
}

/** Whether the episodes ever update a state, or a move. */
export function touchedBy({ experience }: EpisodesModel, entry: keyof Pick<Sample, 'state' | 'move'>) {
  const touched = new Set(experience.episodes.flat().map((sample) => sample[entry]));
  return (index: number) => touched.has(index);
}

/** A number for a whole state holds for each of its actions. */
function withRowsFilled(shape: TableShape, written: Data): Data {
  if (!isRecord(written)) return written;
  return mapRecord(written as Record<string, Data>, (given, name) => {
    const row = entryShape(shape, findName(shape.names, name)) as Shape | undefined;
    return row?.form === 'table' && typeof given === 'string'
      ? record(row.names.list.map((action) => [action, given]))
      : given;
  });
}

/** One number for all the entries, or a table in which an absent entry is 0. */
export function readEntries(layout: Layout, written: Data, reader: Reader): Float64Array {
  const entries = new Float64Array(layout.size);
  if (typeof written === 'string') return entries.fill(reader.number(written));
  const shape = layout.shape(() => true);
  const given = layout.flatten((readAuthored(shape, withRowsFilled(shape, written), reader) ?? []) as unknown[]);
  return entries.map((_, i) => given[i] ?? 0);
}

/** "0 everywhere", or "2 for `A` and 0 elsewhere". */
export function entriesInWords(layout: Layout, entries: ArrayLike<number>): string {
  const shown = Array.from(entries, (value, i) => ({ value, label: layout.label(i) })).filter(({ label }) => label);
  if (shown.every(({ value }) => value === shown[0].value)) return `${tidy(shown[0].value)} everywhere`;
  const parts = shown.filter(({ value }) => value !== 0).map(({ value, label }) => `${tidy(value)} for ${label}`);
  return inWords(parts.length < shown.length ? [...parts, '0 elsewhere'] : parts);
}

import type { ComponentChildren } from 'preact';
import { askedEntries, entryShape, type ListShape, type Shape } from '../../../graders/shapes.js';
import { isSmall } from '../../../graders/walk.js';
import { Table } from '../figures/table.js';
import { placementOf } from '../placement.js';
import { drawAnswer, labelled, leftOut } from './answer.js';
import {
  entryOf,
  fieldsOf,
  indicesOf,
  itemOf,
  roomFor,
  entriesShown,
  someOf,
  type Drawing,
  type Part,
} from './drawing.js';
import { flagged, inline } from './inline.js';
import { MOST_SERIES, Plot, type Series } from './plot.js';

const FEWEST_PLOTTED = 3;
const MOST_COLUMNS = 8;
const MOST_WRONG_ITEMS = 30;

/** The parts of an item that get a column or a line each, if they are few and lie on no figure. */
function columnsOf(item: Shape, { figures }: Drawing): { name: string; of(item: Part): Part }[] | undefined {
  if (item.form === 'number') return [{ name: '', of: (part) => part }];
  if (item.form === 'record') {
    const fields = Object.entries(item.fields);
    if (fields.some(([, field]) => entriesShown(field) > MOST_COLUMNS || placementOf(field, figures))) return undefined;
    return fields.map(([name], index) => ({ name, of: (part) => fieldsOf(part, item.fields)[index][1] }));
  }
  if (item.form !== 'table' || item.optional) return undefined;
  const asked = askedEntries(item);
  if (asked.length > MOST_COLUMNS || !asked.every((index) => isSmall(entryShape(item, index)))) return undefined;
  if (!item.only && placementOf(item, figures)) return undefined;
  return asked.map((index) => ({
    name: item.names.list[index],
    of: (part) => entryOf({ ...part, shape: item }, index),
  }));
}

function seriesOf(name: string, parts: Part[]): Series {
  const values = parts.map(({ value }) => (typeof value === 'number' ? value : NaN));
  return { name, values, isWrong: (index) => Boolean(parts[index].mark) };
}

export function drawList(list: Part<ListShape>, drawing: Drawing): ComponentChildren {
  const { item, noun, anyOrder } = list.shape;
  const indices = indicesOf(list.value);
  if (indices.length === 0 || (anyOrder && isSmall(item))) return <p class="value">{inline(list, drawing)}</p>;
  const items = indices.map((index) => itemOf(list, item, index));
  const marks = list.focus ?? list.mark;
  const wrong = Array.isArray(marks) ? marks.filter(Boolean).length : 0;
  const shown = someOf(indices, list, Math.max(roomFor(item, drawing), Math.min(wrong, MOST_WRONG_ITEMS)));
  const label = (index: number) => flagged(index + 1, items[index].mark === true || undefined);
  const columns = columnsOf(item, drawing);
  const isPlotted =
    !anyOrder &&
    indices.length >= FEWEST_PLOTTED &&
    columns &&
    columns.length > 0 &&
    columns.length <= MOST_SERIES &&
    columns.every(({ of }) => of(items[0]).shape.form === 'number');

  let drawn: ComponentChildren;
  if (isSmall(item)) {
    const step = (index: number) => <li value={index + 1}>{inline(items[index], drawing)}</li>;
    drawn = <ol class="steps">{shown.map(step)}</ol>;
  } else if (columns) {
    const row = (index: number) => [label(index), ...columns.map(({ of }) => inline(of(items[index]), drawing))];
    drawn = <Table headings={[noun, ...columns.map(({ name }) => name)]} rows={shown.map(row)} />;
  } else {
    const each = { ...drawing, most: Math.ceil(drawing.most / Math.min(shown.length, roomFor(item, drawing))) };
    const block = (index: number) => labelled([noun, ' ', label(index)], drawAnswer(items[index], each));
    drawn = <div class="beside">{shown.map(block)}</div>;
  }
  return [
    isPlotted && <Plot noun={noun} series={columns.map(({ name, of }) => seriesOf(name, items.map(of)))} />,
    drawn,
    leftOut(indices.length - shown.length),
  ];
}

import type { ComponentChildren } from 'preact';
import { isRecord } from '../../../common/data.js';
import { tidy } from '../../../common/phrases.js';
import { flattened } from '../../../graders/forms/data.js';
import type { Written } from '../../../graders/forms/form.js';
import type { DataShape, Shape } from '../../../graders/shapes.js';
import { Matrix } from '../figures/matrix.js';
import { Table } from '../figures/table.js';
import { labelled, leftOut } from './answer.js';
import { cutShort } from './inline.js';

const LONGEST_DATA = 10_000;
const MOST_ROWS = 200;

const asText = (data: Written): string =>
  Array.isArray(data)
    ? data.map(asText).join(', ')
    : typeof data === 'number'
      ? tidy(data)
      : isRecord(data)
        ? JSON.stringify(data)
        : String(data);

function drawRows({ names, value }: NonNullable<DataShape['rows']>, data: Written) {
  const rows = flattened(data).map((row) => [
    ...names.map((_, i) => (i < row.length - 1 ? row[i] : '')),
    row.slice(Math.min(names.length, row.length - 1)),
  ]);
  return [
    <Table headings={[...names, value]} rows={rows.slice(0, MOST_ROWS).map((row) => row.map(asText))} />,
    leftOut(rows.length - MOST_ROWS),
  ];
}

function drawGrid(rows: Written[][]) {
  const numbers = (items: Written[]) => items.map((_, i) => String(i + 1));
  const cells = rows.map((row) => row.map(asText));
  return <Matrix figure={{ type: 'matrix', rows: numbers(rows), columns: numbers(rows[0]), cells }} />;
}

const isGrid = (data: Written): data is Written[][] =>
  Array.isArray(data) && data.length > 0 && data.every((row) => Array.isArray(row) && row.length === data[0].length);

/** A student's own model, laid out as its inputs are. What does not fit them is shown as it was written. */
export function drawData(shape: Shape | undefined, data: Written): ComponentChildren {
  if (shape?.form === 'data' && shape.inputs) return drawData(shape.inputs, data);
  if (shape?.form === 'data' && shape.rows && isRecord(data)) return drawRows(shape.rows, data);
  if (shape?.form === 'list' && isGrid(data) && data.flat().length <= MOST_ROWS) return drawGrid(data);
  if (shape?.form === 'record' && isRecord(data)) {
    const fields = Object.entries(data).slice(0, MOST_ROWS);
    return (
      <div class="beside">{fields.map(([name, field]) => labelled(name, drawData(shape.fields[name], field)))}</div>
    );
  }
  return (
    <p class="value">
      {cutShort(shape?.form === 'data' ? JSON.stringify(data) : asText(data), LONGEST_DATA) || 'none'}
    </p>
  );
}

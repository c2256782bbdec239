/* Tables over many states, drawn as the states lie: an array as a heat map, and a line as a plot. */
import type { ComponentChildren } from 'preact';
import { greatest, toDigits } from '../../../common/numbers.js';
import type { Choice, TableShape } from '../../../graders/shapes.js';
import { statedOrder } from '../../../spec/order.js';
import { panelsOf, type Panel } from '../../array-panels.js';
import { Wide } from '../parts.js';
import { entryOf, isAbsent, type Drawing, type Part } from './drawing.js';
import { inline } from './inline.js';
import { Plot } from './plot.js';

const SHADES = 8;
const FEWEST_PLOTTED = 12;

/** A choice counts as its action's number, or else as its place among the actions. */
function heightOf({ shape, value }: Part): number {
  if (typeof value === 'number') return value;
  if (shape.form !== 'choice' || isAbsent(value)) return NaN;
  const name = shape.names.list[(value as Choice).picks[0]];
  return Number.isFinite(Number(name)) ? Number(name) : (shape.names.among ?? shape.names).list.indexOf(name);
}

function heatMap(table: Part<TableShape>, panels: readonly Panel[], drawing: Drawing) {
  const heights = table.shape.names.list.map((_, index) =>
    table.shape.free?.[index] ? NaN : heightOf(entryOf(table, index)),
  );
  const finite = heights.filter(Number.isFinite);
  const [low, high] = [-greatest(finite.map((height) => -height)), greatest(finite)];
  // The exact numbers would not fit, so each is in its cell's title.
  const brief = { ...drawing, number: (value: number) => String(toDigits(value, 3)) };
  function cell(index: number) {
    if (index < 0 || table.shape.free?.[index]) return <td />;
    const entry = entryOf(table, index);
    const shade = Math.round(((heights[index] - low) / (high - low || 1)) * (SHADES - 1));
    const title = typeof entry.value === 'number' ? drawing.number(entry.value) : undefined;
    return (
      <td class={entry.mark ? 'wrong' : `h${shade || 0}`} title={title}>
        {inline(entry, brief)}
      </td>
    );
  }
  const drawn = panels.map(({ title, rows, columns, cells }) => (
    <Wide>
      <table class="heat">
        {title && <caption>{title}</caption>}
        <tbody>
          <tr>
            <td />
            {columns.map((column) => (
              <th>{column}</th>
            ))}
          </tr>
          {rows.map((row, i) => (
            <tr>
              <th>{row}</th>
              {cells[i].map(cell)}
            </tr>
          ))}
        </tbody>
      </table>
    </Wide>
  ));
  return [
    <div class="beside">{drawn}</div>,
    <p class="listed">A state's first part runs down, and its second across.</p>,
  ];
}

export function asHeatMap(table: Part<TableShape>, drawing: Drawing): ComponentChildren {
  const panels = panelsOf(table.shape);
  return panels.length > 0 ? heatMap(table, panels, drawing) : undefined;
}

export function asLine(table: Part<TableShape>): ComponentChildren {
  const { names, only, free } = table.shape;
  const order = statedOrder(names);
  const first = Number(names.list[order[0]]);
  if (names.arranged !== 'line' || only || order.length < FEWEST_PLOTTED) return undefined;
  if (order.some((index, i) => Number(names.list[index]) !== first + i)) return undefined;
  const entries = order.map((index) => entryOf(table, index));
  const values = entries.map((entry, i) => (free?.[order[i]] ? NaN : heightOf(entry)));
  return (
    <Plot noun={names.noun} first={first} series={[{ name: '', values, isWrong: (i) => Boolean(entries[i].mark) }]} />
  );
}

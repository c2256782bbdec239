import type { GridCell, GridFigure } from '../../../spec/figures.js';
import { Wide } from '../parts.js';
import type { Slot } from './slot.js';

function drawCell(cell: GridCell, slot?: Slot) {
  const label = cell.label || (cell.start ? 'start' : '');
  const classes = cell.terminal ? `terminal ${slot?.look ?? ''}`.trim() : slot?.look;
  if (!label) return <td class={classes}>{slot?.content}</td>;
  return (
    <td class={classes}>
      {slot?.content ? <small>{label}</small> : <b>{label}</b>}
      {slot?.content}
    </td>
  );
}

export function Grid({ figure, at }: { figure: GridFigure; at?: (cell: GridCell) => Slot | undefined }) {
  const { width, height, cells } = figure;
  const rows = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
  return (
    <Wide>
      <table class={width > 6 ? 'grid dense' : 'grid'}>
        <tbody>
          {rows.map((row, i) => (
            <tr>
              <th>{height - i}</th>
              {row.map((cell) => (cell ? drawCell(cell, at?.(cell)) : <td class="wall" title="wall" />))}
            </tr>
          ))}
          <tr>
            <th />
            {rows[0].map((_, x) => (
              <th>{x + 1}</th>
            ))}
          </tr>
        </tbody>
      </table>
    </Wide>
  );
}

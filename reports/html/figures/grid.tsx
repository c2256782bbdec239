import { columnNumber, rowNumber } from '../../../spec/cell-numbering.js';
import type { GridCell, GridFigure } from '../../../spec/figures.js';
import { windText } from '../../wording.js';
import { Wide } from '../parts.js';
import type { Slot } from './slot.js';

function drawCell(cell: GridCell, showsName: boolean, slot?: Slot) {
  const label = cell.label || (cell.start ? 'start' : '');
  const classes = [cell.terminal && 'terminal', cell.resetsTo && 'reset', slot?.look].filter(Boolean).join(' ');
  return (
    <td class={classes || undefined} title={cell.resetsTo && `back to ${cell.resetsTo}`}>
      {showsName && <i>{cell.name}</i>}
      {label && (slot?.content ? <small>{label}</small> : <b>{label}</b>)}
      {slot?.content ?? (cell.resetsTo && <small>→{cell.resetsTo}</small>)}
    </td>
  );
}

/** Pairs are read off the axes, which meet at the origin. An index stands in its cell. */
export function Grid({ figure, at }: { figure: GridFigure; at?: (cell: GridCell) => Slot | undefined }) {
  const { width, height, cells, numbering, wind } = figure;
  const isIndexed = numbering === 'index';
  const rows = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
  const columnNumbers = !isIndexed && (
    <tr>
      <th />
      {rows[0].map((_, column) => (
        <th>{columnNumber(column, numbering)}</th>
      ))}
    </tr>
  );
  return (
    <Wide>
      <table class={width > 6 ? 'grid dense' : 'grid'}>
        <tbody>
          {numbering === 'row-column' && columnNumbers}
          {rows.map((row, i) => (
            <tr>
              <th>{!isIndexed && rowNumber(i, height, numbering)}</th>
              {row.map((cell) => (cell ? drawCell(cell, isIndexed, at?.(cell)) : <td class="wall" title="wall" />))}
            </tr>
          ))}
          {numbering !== 'row-column' && columnNumbers}
          {wind && (
            <tr class="wind">
              <th>wind</th>
              {wind.map((lift) => (
                <th>{windText(lift)}</th>
              ))}
            </tr>
          )}
        </tbody>
      </table>
    </Wide>
  );
}

import type { MatrixFigure } from '../../../spec/figures.js';
import { Wide } from '../parts.js';
import type { Slot } from './slot.js';

interface MatrixProps {
  figure: MatrixFigure;
  at?: (row: number, column: number) => Slot | undefined;
}

export function Matrix({ figure: { rows, columns, cells }, at }: MatrixProps) {
  const cell = (text: string, slot?: Slot) => (
    <td class={slot?.look}>
      {text}
      {slot?.content}
    </td>
  );
  return (
    <Wide>
      <table class="matrix">
        <tbody>
          <tr>
            <th />
            {columns.map((name) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
          {rows.map((name, row) => (
            <tr>
              <th scope="row">{name}</th>
              {cells[row].map((text, column) => cell(text, at?.(row, column)))}
            </tr>
          ))}
        </tbody>
      </table>
    </Wide>
  );
}

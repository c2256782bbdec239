import type { ComponentChildren } from 'preact';
import { Wide } from '../parts.js';

interface TableProps {
  title?: string;
  headings: readonly ComponentChildren[];
  rows: readonly (readonly ComponentChildren[])[];
}

export function Table({ title, headings, rows }: TableProps) {
  return (
    <Wide>
      <table class="table">
        {title && <caption>{title}</caption>}
        <thead>
          <tr>
            {headings.map((heading) => (
              <th>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Wide>
  );
}

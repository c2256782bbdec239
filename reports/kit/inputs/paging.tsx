import { useState } from 'preact/hooks';
import { entryShape, type Shape } from '../../../graders/shapes.js';
import { sumOf } from '../../../common/numbers.js';

/** About how many inputs one question shows at a time. */
const INPUTS_AT_ONCE = 400;

/** A rough count, from the first entry of each table. */
function inputsIn(shape: Shape): number {
  if (shape.form === 'list') return (shape.length ?? 1) * inputsIn(shape.item);
  if (shape.form === 'record') return sumOf(Object.values(shape.fields), inputsIn);
  if (shape.form !== 'table' || shape.names.list.length === 0) return 1;
  const count = (shape.only ?? shape.names.list).length;
  return (shape.sparse ? Math.min(count, 12) : count) * inputsIn(entryShape(shape, 0));
}

/** The positions to show of `count` parts of this shape, and the control that turns the page. */
export function usePage(count: number, part: Shape, label: string, nameAt: (position: number) => string) {
  const [wanted, turnTo] = useState(0);
  const size = Math.max(1, Math.floor(INPUTS_AT_ONCE / inputsIn(part)));
  const pages = Math.ceil(count / size);
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const endOf = (index: number) => Math.min(count, (index + 1) * size);
  const pager = pages > 1 && (
    <div class="row pager">
      <button class="screen-only" aria-label={`Earlier page of ${label}`} onClick={() => turnTo(Math.max(0, page - 1))}>
        ‹
      </button>
      <select aria-label={`Page of ${label}`} value={page} onChange={(event) => turnTo(+event.currentTarget.value)}>
        {Array.from({ length: pages }, (_, i) => (
          <option value={i}>{size > 1 ? `${nameAt(i * size)} to ${nameAt(endOf(i) - 1)}` : nameAt(i)}</option>
        ))}
      </select>
      <button class="screen-only" aria-label={`Later page of ${label}`} onClick={() => turnTo(page + 1)}>
        ›
      </button>
      <span class="soft">
        Page {page + 1} of {pages}
      </span>
    </div>
  );
  return {
    positions: Array.from({ length: endOf(page) - page * size }, (_, i) => page * size + i),
    pager,
    show: (position: number) => turnTo(Math.floor(position / size)),
  };
}

import type { Written } from '../../graders/forms/form.js';
import { Entry } from './entry.js';
import { parsePasted } from './pasted.js';
import { Sheet } from './sheet.js';

/** The boxes that rows pasted at this one would fill, as in a spreadsheet. A wall or an exit has none. */
function boxesFrom(box: HTMLInputElement, rows: Written[][]): (HTMLInputElement | null)[] | undefined {
  const cell = box.closest('td');
  if (!cell || cell.querySelectorAll('input').length > 1) {
    const all = [...box.closest('.fields, .items, .answer')!.querySelectorAll('input')];
    const rest = all.slice(all.indexOf(box));
    const isLine = rows.length === 1 || rows.every(({ length }) => length === 1);
    return isLine && rows.flat().length <= rest.length ? rest : undefined;
  }
  const top = cell.closest('tr')!.rowIndex;
  const cells = rows.flatMap((row, i) =>
    row.map((_, j) => cell.closest('table')!.rows[top + i]?.cells[cell.cellIndex + j]),
  );
  return cells.every((one) => one?.tagName === 'TD') ? cells.map((one) => one.querySelector('input')) : undefined;
}

function fillBoxes(box: HTMLInputElement, table: Written[]): boolean {
  const rows = table.every(Array.isArray) ? table : [table];
  const texts = rows.flat();
  const boxes = texts.some(Array.isArray) ? undefined : boxesFrom(box, rows);
  for (const [i, text] of boxes ? texts.entries() : []) {
    const target = boxes![i];
    if (target) Object.assign(target, { value: String(text ?? '') }).dispatchEvent(new Event('input'));
  }
  return boxes !== undefined;
}

/** Spreads a table that is pasted into one box over the answer. Says why, if it does not fit. */
export function pasteTable(event: ClipboardEvent, entry: Entry, sheet: Sheet): string | undefined {
  const box = event.target as HTMLInputElement;
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (!box.matches('input.number')) return undefined;
  const isCutShort = /\[[^]*\.\.\.[^]*\]/.test(text);
  const table = parsePasted(text);
  if (!table && !isCutShort) return undefined;
  event.preventDefault();
  if (!table) return 'Nothing was pasted: the printed array leaves entries out at "...". Print it with tolist().';
  const { status, unfinished, feedback } = entry.check(table);
  if (status === 'well-formed' && !unfinished) sheet.put(new Map([[entry, table]]));
  else if (!fillBoxes(box, table))
    return `Nothing was pasted: the table does not fit here. ${status === 'invalid' ? feedback : ''}`;
  return undefined;
}

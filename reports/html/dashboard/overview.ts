/* What the script adds to the overview, which comes as HTML. */

export const overview = document.getElementById('overview')!;

/** The mean sorts by its share of the points, and a missing figure goes last. */
function sortKey({ textContent }: HTMLTableCellElement): number | undefined {
  const [value, outOf = 1] = textContent.replace('−', '-').replace('!', '').split('/').map(Number);
  return Number.isNaN(value / outOf) ? undefined : value / outOf;
}

/** A click on a heading sorts the table of questions by it, and a second turns the order round. */
export function sortQuestions({ target }: Event): void {
  const heading = (target as Element).closest('#questions .sort')?.closest('th');
  if (!heading) return;
  const sign = heading.ariaSort === 'ascending' ? -1 : 1;
  for (const other of heading.parentElement!.children) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? 'ascending' : 'descending';
  const body = heading.closest('table')!.tBodies[0];
  const keyOf = ({ cells }: HTMLTableRowElement) =>
    heading.cellIndex === 0 ? Number(cells[0].querySelector('b')!.dataset.place) : sortKey(cells[heading.cellIndex]);
  body.append(
    ...[...body.rows].sort(
      (a, b) => Number(keyOf(a) === undefined) - Number(keyOf(b) === undefined) || sign * (keyOf(a)! - keyOf(b)!),
    ),
  );
}

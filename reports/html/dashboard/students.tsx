import { useState } from 'preact/hooks';
import { distinct } from '../../../common/collections.js';
import { plural } from '../../../common/phrases.js';
import { Table } from '../figures/table.js';
import type { DashboardData } from './marking-data.js';
import { NEEDS, studentLink } from './needs.js';

type Row = DashboardData['students'][number];

const MOST_ROWS = 200;
const needsOf = ({ status, needs }: Row) =>
  distinct(needs.map((kind) => NEEDS[kind])).join(', ') || (status === 'graded' ? '' : status);
const inOrder = new Intl.Collator(undefined, { numeric: true }).compare;

const ORDERS: Record<string, (a: Row, b: Row) => number> = {
  id: (a, b) => inOrder(a.id, b.id),
  name: (a, b) => inOrder(a.name ?? '', b.name ?? ''),
  total: (a, b) => (a.total ?? -1) - (b.total ?? -1),
  needs: (a, b) => inOrder(needsOf(b), needsOf(a)),
};

export function Students({
  rows,
  isServed,
  searched = '',
}: {
  rows: readonly Row[];
  isServed: boolean;
  searched?: string;
}) {
  const [search, setSearch] = useState(searched);
  const [{ by, sign }, sort] = useState({ by: 'id', sign: 1 });
  const [most, setMost] = useState(MOST_ROWS);
  const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const found = rows.filter((row) =>
    plain(`${row.id} ${row.name ?? ''} ${needsOf(row)}`).includes(plain(search.trim())),
  );
  const headings = Object.keys(ORDERS).map((name) => (
    <button class="sort" onClick={() => sort({ by: name, sign: name === by ? -sign : 1 })}>
      {name}
      {name === by && (sign > 0 ? ' ↑' : ' ↓')}
    </button>
  ));
  const cellsOf = (row: Row) => {
    const href = isServed ? studentLink(row.id) : row.feedback;
    return [href ? <a href={href}>{row.id}</a> : row.id, row.name, row.total ?? '–', needsOf(row)];
  };
  return (
    <section class="card" id="students">
      <p class="row">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <span class="soft">{plural(found.length, 'student')}</span>
      </p>
      <Table
        headings={headings}
        rows={found
          .sort((a, b) => sign * ORDERS[by](a, b))
          .slice(0, most)
          .map(cellsOf)}
      />
      {found.length > most && <button onClick={() => setMost(Infinity)}>Show all</button>}
    </section>
  );
}

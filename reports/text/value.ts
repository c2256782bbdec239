import { Flaw, type Mark } from '../../graders/forms/form.js';
import { writeValue } from '../../graders/forms/index.js';
import {
  entryShape,
  NUMBER,
  type Choice,
  type ListShape,
  type Ranges,
  type RangesShape,
  type Shape,
  type TableShape,
  type Value,
} from '../../graders/shapes.js';
import { isSmall } from '../../graders/walk.js';
import { distinct } from '../../common/collections.js';
import type { Figure, TreeFigure } from '../../spec/figures.js';
import { panelsOf } from '../array-panels.js';
import { choiceText } from '../wording.js';
import { drawGrid, drawTree } from './figure.js';
import { columns, labelled, WRONG } from './layout.js';

interface Drawing {
  readonly figures: readonly Figure[];
  number(value: number): string;
  /** In a long list, draw only the first few wrong items. */
  readonly wrongItemsOnly?: boolean;
}

const ABSENT = '·';
const WRONG_ITEMS_DRAWN = 2;

type Parts = ArrayLike<Value> & Record<string, Value>;

const markAt = (mark: Mark, index: number): Mark => (Array.isArray(mark) ? mark[index] : undefined);
const flagged = (text: string, mark: Mark) => (mark ? `${text} ${WRONG}` : text);

function inline(shape: Shape, value: Value, drawing: Drawing, mark?: Mark): string {
  if (value === undefined || value instanceof Flaw) return value ? '?' : ABSENT;
  if (typeof value === 'number') return Number.isFinite(value) ? drawing.number(value) : value > 0 ? '∞' : '-∞';
  if (shape.form === 'choice') return choiceText(shape.names, value as Choice);
  if (shape.form === 'set') {
    const members = (value as Value[]).map((member, i) =>
      flagged(member instanceof Flaw ? '?' : `${member}`, markAt(mark, i)),
    );
    return `{${members.join(', ')}}`;
  }
  if (shape.form === 'record') {
    const fields = Object.entries(shape.fields).map(([name, field]) => [
      name,
      inline(field, (value as Parts)[name], drawing),
    ]);
    return shape.tuple
      ? `(${fields.map(([, text]) => text).join(', ')})`
      : fields.map((field) => field.join(' ')).join(', ');
  }
  const written = writeValue(shape, value);
  return typeof written === 'string'
    ? written
    : JSON.stringify(written, (_, x) => (typeof x === 'number' ? +drawing.number(x) : x));
}

function treeWith(names: readonly string[], { figures }: Drawing): TreeFigure | undefined {
  const tree = figures.find((figure) => figure.type === 'tree');
  const known = new Set(tree?.nodes.map(({ name }) => name));
  return names.length > 1 && names.every((name) => known.has(name)) ? tree : undefined;
}

/** A table of small tables, with the inner names as its columns. */
function drawMatrix(
  shape: TableShape,
  shown: number[],
  value: Parts,
  mark: Mark,
  drawing: Drawing,
): string[] | undefined {
  const rows = shown.map((index) => entryShape(shape, index));
  if (!rows.every((row): row is TableShape => row.form === 'table' && !row.sparse && isSmall(entryShape(row, 0))))
    return undefined;
  const headings = distinct(rows.flatMap((row) => row.names.list));
  if (headings.length > 12) return undefined;
  const cells = rows.map((row, r) =>
    headings.map((heading) => {
      const i = row.names.list.indexOf(heading);
      const entries = value[shown[r]] as Parts | Flaw | undefined;
      const text = i < 0 ? '' : inline(entryShape(row, i), entries instanceof Flaw ? entries : entries?.[i], drawing);
      return `${text} ${markAt(markAt(mark, shown[r]), i) ? WRONG : ' '}`;
    }),
  );
  return columns(
    [
      ['', ...headings.map((heading) => `${heading}  `)],
      ...cells.map((row, r) => [shape.names.list[shown[r]], ...row]),
    ],
    1,
  );
}

function drawTable(shape: TableShape, value: Parts, mark: Mark, drawing: Drawing): string[] {
  const { names, only, sparse } = shape;
  const asked = only ?? [...names.list.keys()];
  const shown = asked.filter((i) => markAt(mark, i) || (value[i] !== undefined && !(sparse && value[i] === 0)));
  const entry = (i: number) => inline(entryShape(shape, i), value[i], drawing);
  if (shown.length === 0) return ['none'];
  if (!shown.every((i) => isSmall(entryShape(shape, i)))) {
    const nested = (i: number) =>
      labelled(names.list[i], drawValue(entryShape(shape, i), value[i], markAt(mark, i), drawing));
    return drawMatrix(shape, shown, value, mark, drawing) ?? shown.flatMap(nested);
  }
  if (sparse || (shape.distribution && !names.grid && shown.length <= 6))
    return [shown.map((i) => flagged(`${names.list[i]} ${entry(i)}`, markAt(mark, i))).join(', ')];
  if (names.grid && !only) {
    const cells = names.grid.cells.map((i) => (i < 0 ? '#  ' : `${entry(i)} ${markAt(mark, i) ? WRONG : ' '}`));
    return drawGrid(cells, names.grid.width);
  }
  const panels = panelsOf(shape).flatMap(({ title, rows, columns: across, cells }) => {
    const cell = (i: number) => (i < 0 ? '' : `${entry(i)} ${markAt(mark, i) ? WRONG : ' '}`);
    return columns(
      [
        [title, ...across.map((column) => `${column}  `)],
        ...rows.map((row, r) => [String(row), ...cells[r].map(cell)]),
      ],
      0,
    );
  });
  if (panels.length > 0) return panels;
  const tree = !only && treeWith(names.list, drawing);
  if (!tree)
    return columns(
      shown.map((i) => [names.list[i], entry(i), markAt(mark, i) ? WRONG : '']),
      entryShape(shape, shown[0]).form === 'number' ? 1 : Infinity,
    );
  const notes = new Map(shown.map((i) => [names.list[i], flagged(entry(i), markAt(mark, i))]));
  return drawTree(tree, ({ name }) => notes.get(name) ?? '');
}

function drawList(shape: ListShape, value: Parts, mark: Mark, drawing: Drawing): string[] {
  const indices = Array.from({ length: value.length }, (_, i) => i);
  if (isSmall(shape.item)) {
    return [indices.map((i) => flagged(inline(shape.item, value[i], drawing), markAt(mark, i))).join(', ') || 'none'];
  }
  const shown = drawing.wrongItemsOnly ? indices.filter((i) => markAt(mark, i)).slice(0, WRONG_ITEMS_DRAWN) : indices;
  return shown.flatMap((i) => {
    const label = flagged(`${shape.noun} ${i + 1}`, markAt(mark, i) === true || undefined);
    return labelled(label, drawValue(shape.item, value[i], markAt(mark, i), drawing));
  });
}

function drawRanges({ names }: RangesShape, { intervals, unread }: Ranges, mark: Mark, drawing: Drawing): string[] {
  const span = (ends: readonly number[]) => ends.map((end) => inline(NUMBER, end, drawing)).join(' to ');
  const spans = (i: number) => (unread?.includes(i) ? '?' : intervals[i].map(span).join(', ') || 'never');
  return columns(
    names.list.map((name, i) => [name, spans(i), markAt(mark, i) ? WRONG : '']),
    1,
  );
}

/** A grid as a grid, a policy as arrows, a tree as a tree. Wrong entries are marked. */
export function drawValue(shape: Shape, value: Value, mark: Mark, drawing: Drawing): string[] {
  if (value === undefined || value instanceof Flaw) return [flagged(inline(shape, value, drawing), mark)];
  const parts = value as Parts;
  if (shape.form === 'table') return drawTable(shape, parts, mark, drawing);
  if (shape.form === 'list') return drawList(shape, parts, mark, drawing);
  if (shape.form === 'ranges') return drawRanges(shape, value as Ranges, mark, drawing);
  if (shape.form === 'text') return (value as string).split('\n');
  if (shape.form === 'proof')
    return (value as number[]).map((line) => `${shape.lines[line].label}  ${shape.lines[line].text}`);
  if (shape.form === 'record' && !isSmall(shape)) {
    const fields = Object.entries(shape.fields);
    return fields.flatMap(([name, field], i) =>
      labelled(name, drawValue(field, parts[name], markAt(mark, i), drawing)),
    );
  }
  return [
    flagged(inline(shape, value, drawing, mark), Array.isArray(mark) && shape.form !== 'record' ? undefined : mark),
  ];
}

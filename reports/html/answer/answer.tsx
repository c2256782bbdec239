import type { ComponentChildren } from 'preact';
import type { Mark } from '../../../graders/forms/form.js';
import { writeValue } from '../../../graders/forms/index.js';
import {
  entryShape,
  type EquationValue,
  type ProofShape,
  type Shape,
  type TableShape,
} from '../../../graders/shapes.js';
import { isSmall } from '../../../graders/walk.js';
import { cached } from '../../../common/collections.js';
import { Table } from '../figures/table.js';
import { inlineHtml } from '../markdown.js';
import { placementOf, type Placement } from '../placement.js';
import { asHeatMap, asLine } from './arranged.js';
import { drawData } from './data.js';
import { entryOf, fieldsOf, isAbsent, roomFor, shownEntries, someOf, type Drawing, type Part } from './drawing.js';
import { EquationView } from './equation.js';
import { cutShort, drawName, flagged, inline } from './inline.js';
import { drawList } from './list.js';
import { onFigure } from './on-figure.js';
import { drawRanges } from './ranges.js';

const LONGEST_TEXT = 10_000;

export function labelled(label: ComponentChildren, content: ComponentChildren) {
  return (
    <div>
      <h4>{label}</h4>
      {content}
    </div>
  );
}

export const leftOut = (count: number) => count > 0 && <p class="soft">and {count} more</p>;

/** A cell or a node has room for a few numbers, but not for a table of tables. */
function hasRoom({ on, shape }: Placement): boolean {
  if (shape.form !== 'table' || on === 'matrix') return true;
  const fits = (entry: Shape) => isSmall(entry.form === 'table' && !entry.sparse ? entryShape(entry, 0) : entry);
  return 'form' in shape.entry ? fits(shape.entry) : shape.entry.every((entry, i) => shape.free?.[i] || fits(entry));
}

const placements = new WeakMap<Shape, WeakMap<Drawing['figures'], Placement | undefined>>();

function placementFor(shape: Shape, { figures }: Drawing): Placement | undefined {
  const known = cached(placements, shape, () => new WeakMap());
  if (!known.has(figures)) {
    const placement = placementOf(shape, figures);
    known.set(figures, placement && hasRoom(placement) ? placement : undefined);
  }
  return known.get(figures);
}

function drawTable(table: Part<TableShape>, drawing: Drawing): ComponentChildren {
  const { shape } = table;
  const indices = shownEntries(table);
  if (indices.length === 0) return <p class="value">none</p>;
  const shown = someOf(indices, table, roomFor(entryShape(shape, indices[0]), drawing));
  const rows = shown.map((index) => {
    const entry = entryOf(table, index);
    const name = drawName(shape.names.list[index], shape.names.spelling);
    const inner = entry.shape;
    if (inner.form !== 'table' || inner.sparse || isAbsent(entry.value)) return [name, inline(entry, drawing)];
    const line = (i: number) => (
      <div>
        <span class="soft">{inner.names.list[i]}</span> {inline(entryOf({ ...entry, shape: inner }, i), drawing)}
      </div>
    );
    const lines = shownEntries({ ...entry, shape: inner });
    const kept = someOf(lines, entry, drawing.most);
    return [name, [kept.map(line), leftOut(lines.length - kept.length)]];
  });
  const headings = [shape.names.noun, shape.distribution ? 'probability' : ''];
  return [<Table headings={headings} rows={rows} />, leftOut(indices.length - shown.length)];
}

function drawField(name: string, field: Part, drawing: Drawing) {
  const drawn = drawAnswer(field, drawing);
  const isItsOwnHeading = field.shape.form === 'table' && field.shape.names.noun === name && !isAbsent(field.value);
  return isItsOwnHeading ? <div>{drawn}</div> : labelled(name, drawn);
}

const typesetLines = new WeakMap<ProofShape, string[]>();

function drawProof(shape: ProofShape, order: readonly number[], mark: Mark, { most }: Drawing) {
  const lines = cached(typesetLines, shape, () => shape.lines.map(({ text }) => inlineHtml(text)));
  const shown = order.slice(0, Math.max(most, lines.length));
  const line = (index: number, step: number) => [
    flagged(step + 1, Array.isArray(mark) ? mark[step] : undefined),
    shape.lines[index].label,
    <div dangerouslySetInnerHTML={{ __html: lines[index] }} />,
  ];
  return [<Table headings={['step', 'line', '']} rows={shown.map(line)} />, leftOut(order.length - shown.length)];
}

/** A grid as a grid, a policy as arrows, a tree as a tree, a series as a plot. Wrong entries are marked. */
export function drawAnswer(part: Part, drawing: Drawing): ComponentChildren {
  const { shape, value } = part;
  if (isAbsent(value)) return <p class="value">{inline(part, drawing)}</p>;
  const placement = placementFor(shape, drawing);
  if (placement) return onFigure(placement, part, drawing);
  switch (shape.form) {
    case 'table':
      return (
        asHeatMap({ ...part, shape }, drawing) ?? [asLine({ ...part, shape }), drawTable({ ...part, shape }, drawing)]
      );
    case 'list':
      return drawList({ ...part, shape }, drawing);
    case 'ranges':
      return drawRanges({ ...part, shape }, drawing);
    case 'proof':
      return drawProof(shape, value as number[], part.mark, drawing);
    case 'equation':
      return <EquationView shape={shape} equation={value as EquationValue} />;
    case 'text':
      return <div class="typed">{cutShort(value as string, LONGEST_TEXT)}</div>;
    case 'data':
      return drawData(shape, writeValue(shape, value));
    case 'record': {
      if (shape.tuple && isSmall(shape)) break;
      const fields = fieldsOf(part, shape.fields).map(([name, field]) => drawField(name, field, drawing));
      return <div class="beside">{fields}</div>;
    }
  }
  return <p class="value">{inline(part, drawing)}</p>;
}

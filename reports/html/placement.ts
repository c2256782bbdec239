import { entryShape, type ListShape, type SetShape, type Shape, type TableShape } from '../../graders/shapes.js';
import { MAX_DRAWN, type Figure, type GridFigure, type MatrixFigure, type TreeFigure } from '../../spec/figures.js';
import { indexOfName, type Names } from '../../spec/names.js';

/**
 * How an answer lies on a figure. The figure is one of the question's own, or else a bare one made from the shape.
 * A table's entry for a cell or node is at `indexOfName(shape.names, name)`; there is none if that is -1 or free.
 */
export type Placement =
  | { readonly on: 'cells'; readonly figure: GridFigure; readonly shape: TableShape }
  | { readonly on: 'cell-set'; readonly figure: GridFigure; readonly shape: SetShape }
  | { readonly on: 'nodes'; readonly figure: TreeFigure; readonly shape: TableShape }
  | { readonly on: 'branch-set'; readonly figure: TreeFigure; readonly shape: SetShape }
  /** A table of tables: a row for each outer name, and a column for each inner one. */
  | { readonly on: 'matrix'; readonly figure: MatrixFigure; readonly shape: TableShape }
  /** A list of `{row, column}` choices. */
  | { readonly on: 'matrix-set'; readonly figure: MatrixFigure; readonly shape: ListShape };

const MOST_COLUMNS = 12;

const sameNames = (a: readonly string[], b: readonly string[]) =>
  a.length === b.length && a.every((name, i) => name === b[i]);

function figureOf<T extends Figure['type']>(type: T, figures: readonly Figure[]) {
  return figures.find((figure): figure is Extract<Figure, { type: T }> => figure.type === type);
}

function gridFor({ grid, list }: Names, figures: readonly Figure[]): GridFigure | undefined {
  if (!grid || grid.cells.length > MAX_DRAWN) return undefined;
  const cells = grid.cells.map((index) => (index < 0 ? null : { name: list[index], label: '' }));
  return figureOf('grid', figures) ?? { ...grid, type: 'grid', cells };
}

function treeFor(names: Names, figures: readonly Figure[]): TreeFigure | undefined {
  const tree = figureOf('tree', figures);
  if (!tree || !names.spelling || tree.nodes.length < 2) return undefined;
  const drawn = new Set(tree.nodes.map(({ name }) => indexOfName(names, name)));
  return names.list.every((_, index) => drawn.has(index)) ? tree : undefined;
}

function matrixFor(shape: TableShape): MatrixFigure | undefined {
  const rows = shape.names.list;
  const inner = rows.map((_, row) => entryShape(shape, row));
  const first = inner.find((_, row) => !shape.free?.[row]);
  if (first?.form !== 'table' || shape.optional) return undefined;
  const columns = first.names.list;
  if (columns.length > MOST_COLUMNS || rows.length * columns.length > MAX_DRAWN) return undefined;
  const fits = (entry: Shape) =>
    entry.form === 'table' && entryShape(entry, 0).form !== 'table' && sameNames(entry.names.list, columns);
  if (!inner.every((entry, row) => shape.free?.[row] || fits(entry))) return undefined;
  return { type: 'matrix', rows, columns, cells: rows.map(() => columns.map(() => '')) };
}

function placeTable(shape: TableShape, figures: readonly Figure[]): Placement | undefined {
  const grid = gridFor(shape.names, figures);
  if (grid) return { on: 'cells', figure: grid, shape };
  const tree = treeFor(shape.names, figures);
  if (tree) return { on: 'nodes', figure: tree, shape };
  const matrix = matrixFor(shape);
  return matrix && { on: 'matrix', figure: matrix, shape };
}

function placeSet(shape: SetShape, figures: readonly Figure[]): Placement | undefined {
  const grid = shape.names
    ? gridFor(shape.names, figures)
    : (shape.spelling === 'cell' || shape.noun === 'cell') && figureOf('grid', figures);
  if (grid) return { on: 'cell-set', figure: grid, shape };
  // Only where a node stands for all below it can a set be drawn as cuts.
  const tree = shape.names && shape.covers && treeFor(shape.names, figures);
  return tree && { on: 'branch-set', figure: tree, shape };
}

function placeList(shape: ListShape, figures: readonly Figure[]): Placement | undefined {
  const figure = figureOf('matrix', figures);
  if (!figure || !shape.anyOrder || shape.item.form !== 'record') return undefined;
  const picks = (field: Shape | undefined, names: readonly string[]) =>
    field?.form === 'choice' && sameNames(field.names.list, names);
  const { row, column } = shape.item.fields;
  return picks(row, figure.rows) && picks(column, figure.columns) ? { on: 'matrix-set', figure, shape } : undefined;
}

/** Undefined where the answer is best shown by itself. Ask again for the parts of a list or a record. */
export function placementOf(shape: Shape, figures: readonly Figure[]): Placement | undefined {
  if (shape.form === 'table') return placeTable(shape, figures);
  if (shape.form === 'set') return placeSet(shape, figures);
  return shape.form === 'list' ? placeList(shape, figures) : undefined;
}

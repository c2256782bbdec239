import { cached, distinct } from '../common/collections.js';
import { entryShape, type TableShape } from '../graders/shapes.js';
import type { Names } from '../spec/names.js';
import { indicesIn } from '../spec/spellings.js';

/** One plane of an array of states: the first part runs down, and the second across. */
export interface Panel {
  /** Any further parts, such as `(·,·,1)`. Empty where there are only two. */
  readonly title: string;
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  /** By row and column: the index of the name, or -1. */
  readonly cells: readonly (readonly number[])[];
}

const MOST_CELLS = 2500;
const MOST_PANELS = 6;
const rising = (numbers: number[]) => distinct(numbers).sort((a, b) => a - b);

function panelsFor({ list }: Names): Panel[] {
  const placed = list.flatMap((name, index) => ({ index, at: indicesIn(name)! })).filter(({ at }) => at);
  const planes = Map.groupBy(placed, ({ at }) => at.slice(2).join());
  const panels = Array.from(planes, ([rest, own]) => {
    const [rows, columns] = [0, 1].map((axis) => rising(own.map(({ at }) => at[axis])));
    if (rows.length * columns.length > MOST_CELLS) return undefined;
    const indexAt = new Map(own.map(({ index, at }) => [`${at[0]} ${at[1]}`, index]));
    const cells = rows.map((row) => columns.map((column) => indexAt.get(`${row} ${column}`) ?? -1));
    return { title: rest && `(·,·,${rest})`, rows, columns, cells };
  });
  return panels.length > MOST_PANELS || panels.includes(undefined) ? [] : (panels as Panel[]);
}

const known = new WeakMap<Names, Panel[]>();

/** How to lay out a table of numbers or choices over states such as `(3,4)`. Empty for any other table. */
export function panelsOf(shape: TableShape): Panel[] {
  const { names, only } = shape;
  const { form } = entryShape(shape, shape.free?.indexOf(false) ?? 0) ?? {};
  if (names.arranged !== 'array' || only || (form !== 'number' && form !== 'choice')) return [];
  return cached(known, names, () => panelsFor(names));
}

/* Tables whose size the student chooses. */
import { NUMBER, type DataShape, type ListShape } from '../../../graders/shapes.js';
import { Matrix } from '../../html/figures/matrix.js';
import { Table } from '../../html/figures/table.js';
import { useWatched } from '../../html/signal.js';
import { Blank, focusOn } from '../blank.js';
import { partsOf } from '../filling.js';
import { AnswerInput } from './answer.js';
import { addLabel, RemoveButton, type InputProps } from './parts.js';
import { LineInput } from './typed.js';

function Grow({ noun, blank, grow }: { noun: string; blank: Blank; grow(): void }) {
  return (
    <button class="add screen-only" aria-label={addLabel(noun, blank)} onClick={grow}>
      + {noun}
    </button>
  );
}

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

export function RowsInput({ shape, blank }: InputProps<DataShape>) {
  const { noun, names, value } = shape.rows!;
  const count = useWatched(blank.changed, () => Math.max(1, partsOf(blank.get()).length));
  const rows = () => upTo(count).map((index) => partsOf(blank.get())[index]);
  const rowAt = (index: number) => blank.at(index, `${noun} ${index + 1}`);
  const grow = () => {
    blank.set([...rows(), undefined]);
    focusOn(rowAt(count).label);
  };
  const cellsOf = (index: number) => [
    ...names.map((name, i) => <LineInput shape={{ form: 'text' }} blank={rowAt(index).at(i, name)} />),
    <>
      <LineInput shape={NUMBER} blank={rowAt(index).at(names.length, value)} />
      <RemoveButton label={rowAt(index).label} remove={() => blank.set(rows().toSpliced(index, 1))} />
    </>,
  ];
  return (
    <div class="lined">
      <Table headings={[...names, value]} rows={upTo(count).map(cellsOf)} />
      <div class="row">
        <Grow noun={noun} blank={blank} grow={grow} />
      </div>
    </div>
  );
}

const LEAST_SIDE = 2;

/** A list of lists, all of one length. */
export function GridInput({ shape, row, blank }: { shape: ListShape; row: ListShape; blank: Blank }) {
  const rows = () => Array.from(partsOf(blank.get()), partsOf);
  const height = useWatched(blank.changed, () => Math.max(LEAST_SIDE, rows().length));
  const width = useWatched(blank.changed, () => Math.max(LEAST_SIDE, ...rows().map(({ length }) => length)));
  const resize = (down: number, across: number) =>
    blank.set(upTo(down).map((i) => upTo(across).map((j) => rows()[i]?.[j])));
  const names = (count: number) => upTo(count).map((index) => String(index + 1));
  const figure = {
    type: 'matrix',
    rows: names(height),
    columns: names(width),
    cells: upTo(height).map(() => upTo(width).map(() => '')),
  } as const;
  const at = (i: number, j: number) => {
    const cell = blank.at(i, `${shape.noun} ${i + 1}`).at(j, `${row.noun} ${j + 1}`);
    return { content: <AnswerInput shape={row.item} blank={cell} figures={[]} compact /> };
  };
  return (
    <div>
      <Matrix figure={figure} at={at} />
      <div class="row">
        <Grow noun={shape.noun} blank={blank} grow={() => resize(height + 1, width)} />
        {height > LEAST_SIDE && (
          <RemoveButton label={`the last ${shape.noun} of ${blank.label}`} remove={() => resize(height - 1, width)} />
        )}
        <Grow noun={row.noun} blank={blank} grow={() => resize(height, width + 1)} />
        {width > LEAST_SIDE && (
          <RemoveButton label={`the last ${row.noun} of ${blank.label}`} remove={() => resize(height, width - 1)} />
        )}
      </div>
    </div>
  );
}

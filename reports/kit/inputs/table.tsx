import { recordAsTable } from '../../../graders/forms/record.js';
import { askedEntries, entryShape, type Shape, type TableShape } from '../../../graders/shapes.js';
import type { Figure } from '../../../spec/figures.js';
import { indexOfName } from '../../../spec/names.js';
import { Grid } from '../../html/figures/grid.js';
import { Matrix } from '../../html/figures/matrix.js';
import { Tree } from '../../html/figures/tree.js';
import { placementOf, type Placement } from '../../html/placement.js';
import { useWatched } from '../../html/signal.js';
import { focusOn, type Blank } from '../blank.js';
import { partsOf } from '../filling.js';
import { AnswerInput } from './answer.js';
import { usePage } from './paging.js';
import { addLabel, Name, NamePicker, NoneToggle, RemoveButton, type InputProps } from './parts.js';

const MOST_INPUTS_IN_A_CELL = 5;
/** Within another table, a table that is mostly zeros has an input for each name only up to this many. */
const MOST_SPARSE_INPUTS = 6;

const NOT_ASKED = {
  content: (
    <span class="soft" title="not asked">
      –
    </span>
  ),
};

const isLeaf = ({ form }: Shape) => form === 'number' || form === 'choice' || form === 'formula' || form === 'boolean';
const entriesOf = (shape: TableShape) => ('form' in shape.entry ? [shape.entry] : shape.entry);
const isLongAndSparse = (shape: Shape) =>
  shape.form === 'table' && !!shape.sparse && shape.names.list.length > MOST_SPARSE_INPUTS;

function fitsInCell(shape: Shape): boolean {
  if (shape.form === 'record') return fitsInCell(recordAsTable(shape));
  if (shape.form !== 'table') return isLeaf(shape);
  return shape.names.list.length <= MOST_INPUTS_IN_A_CELL && !shape.names.grid && entriesOf(shape).every(isLeaf);
}

/** Where the answer's inputs go on a figure, if they fit there. */
export function inputPlacement(shape: Shape, figures: readonly Figure[]): Placement | undefined {
  const placement = placementOf(shape, figures);
  if (shape.form !== 'table') return placement;
  const entries = entriesOf(shape);
  return (placement?.on === 'matrix' ? !entries.some(isLongAndSparse) : entries.every(fitsInCell))
    ? placement
    : undefined;
}

const isAsked = (shape: TableShape, index: number) => index >= 0 && !shape.free?.[index];
const partAt = (shape: TableShape, blank: Blank, index: number) => blank.at(index, shape.names.list[index]);

/** Makes an entry appear or go. The parts are copied, so that the table is drawn again. */
function setPresent(shape: TableShape, blank: Blank, index: number, present: boolean): void {
  const parts = [...partsOf(blank.get())];
  parts[index] = present ? '' : undefined;
  blank.set(parts);
  if (present) focusOn(partAt(shape, blank, index).label);
}

/** At a node that may have no entry, a button stands in for the inputs. */
function OptionalEntry({ shape, blank, index }: { shape: TableShape; blank: Blank; index: number }) {
  const part = partAt(shape, blank, index);
  const present = useWatched(blank.changed, () => part.get() !== undefined);
  if (!present) {
    return (
      <button class="add" aria-label={`Add ${part.label}`} onClick={() => setPresent(shape, blank, index, true)}>
        +
      </button>
    );
  }
  const remove = () => {
    setPresent(shape, blank, index, false);
    focusOn(`Add ${part.label}`);
  };
  return (
    <>
      <AnswerInput shape={entryShape(shape, index)} blank={part} figures={[]} compact />
      <RemoveButton label={part.label} remove={remove} />
    </>
  );
}

function NoEntries({ blank }: { blank: Blank }) {
  const isEmpty = useWatched(blank.changed, () => partsOf(blank.get()).every((part) => part === undefined));
  return <NoneToggle blank={blank} isEmpty={isEmpty} />;
}

function OnFigure({ shape, blank, placement }: { shape: TableShape; blank: Blank; placement: Placement }) {
  const input = (within: TableShape, whole: Blank, index: number) => {
    if (!isAsked(within, index)) return undefined;
    const content = within.optional ? (
      <OptionalEntry shape={within} blank={whole} index={index} />
    ) : (
      <AnswerInput shape={entryShape(within, index)} blank={partAt(within, whole, index)} figures={[]} compact />
    );
    return { content };
  };
  const at = ({ name }: { name: string }) => input(shape, blank, indexOfName(shape.names, name));
  const atCell = (row: number, column: number) =>
    (isAsked(shape, row) && input(entryShape(shape, row) as TableShape, partAt(shape, blank, row), column)) ||
    NOT_ASKED;
  return (
    <div>
      {placement.on === 'cells' && <Grid figure={placement.figure} at={at} />}
      {placement.on === 'nodes' && <Tree figure={placement.figure} atNode={at} />}
      {placement.on === 'matrix' && <Matrix figure={placement.figure} at={atCell} />}
      {shape.optional && (
        <div class="row">
          <NoEntries blank={blank} />
        </div>
      )}
    </div>
  );
}

/** Each entry beside its name. If the table `grows`, the student adds the names that have one. */
export function Entries({ shape, blank, figures, grows }: InputProps<TableShape> & { grows?: boolean }) {
  const { names } = shape;
  const parts = partsOf(useWatched(blank.changed, () => grows && blank.get()));
  const shown = askedEntries(shape).filter((index) => !grows || parts[index] !== undefined);
  const nameAt = (position: number) => names.list[shown[position]];
  const { positions, pager, show } = usePage(
    shown.length,
    entryShape(shape, shown[0] ?? 0) ?? shape,
    blank.label,
    nameAt,
  );
  const layout = entriesOf(shape).every(isLeaf) ? 'fields' : names.noun === 'field' ? 'items' : 'rows';
  const add = (index: number) => {
    show(shown.filter((other) => other < index).length);
    setPresent(shape, blank, index, true);
  };
  const remove = (index: number) => {
    setPresent(shape, blank, index, false);
    focusOn(addLabel(names.noun, blank));
  };
  return (
    <div>
      {pager}
      <div class={layout}>
        {positions.map((position) => {
          const index = shown[position];
          const part = partAt(shape, blank, index);
          return (
            <div key={index} class={grows ? 'added' : undefined}>
              <span class="caption">
                <Name name={names.list[index]} spelling={names.spelling} />
              </span>
              <AnswerInput
                shape={entryShape(shape, index)}
                blank={part}
                figures={figures}
                compact={layout !== 'items'}
              />
              {grows && <RemoveButton label={part.label} remove={() => remove(index)} />}
            </div>
          );
        })}
        {grows && (
          <NamePicker
            names={names}
            blank={blank}
            isTaken={(i) => !isAsked(shape, i) || parts[i] !== undefined}
            pick={add}
          />
        )}
        {shape.optional && <NoEntries blank={blank} />}
      </div>
    </div>
  );
}

export function TableInput(props: InputProps<TableShape>) {
  const { shape, blank, figures, compact } = props;
  if (compact && isLongAndSparse(shape)) return <Entries {...props} grows />;
  const placement = inputPlacement(shape, figures);
  return placement ? (
    <OnFigure shape={shape} blank={blank} placement={placement} />
  ) : (
    <Entries {...props} grows={shape.optional} />
  );
}

import type { ComponentChildren } from 'preact';
import type { ListShape, Shape } from '../../../graders/shapes.js';
import type { MatrixFigure } from '../../../spec/figures.js';
import { Matrix } from '../../html/figures/matrix.js';
import { placementOf } from '../../html/placement.js';
import { useWatched } from '../../html/signal.js';
import { focusOn, useFilling, type Blank } from '../blank.js';
import { NONE, partsOf, writtenOf, type Filling } from '../filling.js';
import { AnswerInput } from './answer.js';
import { GridInput } from './growing.js';
import { usePage } from './paging.js';
import { addLabel, NoneToggle, RemoveButton, Toggle, type InputProps } from './parts.js';

interface ItemsProps {
  shape: ListShape;
  blank: Blank;
  input(blank: Blank): ComponentChildren;
}

/** Where the problem states no length, the list starts with one item and the student grows it. */
export function Items({ shape, blank, input }: ItemsProps) {
  const { item, noun, length, anyOrder } = shape;
  const isEmpty = useWatched(blank.changed, () => !!anyOrder && isUnfilled(item, blank.get()));
  const count = useWatched(blank.changed, () => length ?? itemsShown(blank.get()));
  const nameAt = (index: number) => `${noun} ${index + 1}`;
  const { positions, pager, show } = usePage(count, item, blank.label, nameAt);
  const items = () => Array.from({ length: count }, (_, index) => partsOf(blank.get())[index]);
  const add = () => {
    blank.set([...items(), undefined]);
    show(count);
    focusOn(blank.at(count, nameAt(count)).label);
  };
  const remove = (index: number) => {
    blank.set(items().toSpliced(index, 1));
    focusOn(addLabel(noun, blank));
  };
  return (
    <div>
      {pager}
      <div class="items">
        {positions.map((index) => {
          const part = blank.at(index, nameAt(index));
          return (
            <div class="item">
              <div class="caption">
                {nameAt(index)}
                {length === undefined && <RemoveButton label={part.label} remove={() => remove(index)} />}
              </div>
              {input(part)}
            </div>
          );
        })}
      </div>
      {length === undefined && <p class="room">Give as many {noun}s as you need.</p>}
      {length === undefined && (
        <div class="row">
          <button class="add screen-only" aria-label={addLabel(noun, blank)} onClick={add}>
            + {noun}
          </button>
          <NoneToggle blank={blank} isEmpty={isEmpty} />
        </div>
      )}
    </div>
  );
}

const itemsShown = (filling: Filling) => (filling === NONE ? 0 : Math.max(1, partsOf(filling).length));
const isUnfilled = (item: Shape, filling: Filling) => partsOf(filling).every((part) => writtenOf(item, part) === null);

function MatrixCells({ shape, blank, figure }: { shape: ListShape; blank: Blank; figure: MatrixFigure }) {
  const cells = partsOf(useFilling(blank));
  const fields = shape.item.form === 'record' ? Object.keys(shape.item.fields) : [];
  const at = (row: number, column: number) => {
    const cell = fields.map((field) => (field === 'row' ? figure.rows[row] : figure.columns[column]));
    const others = cells.filter((other) => cell.some((name, i) => partsOf(other)[i] !== name));
    const on = others.length < cells.length;
    const flip = () => blank.set(on ? others : [...cells, cell]);
    const content = <Toggle label={`${blank.label} ${cell.join(' ')}`} on={on} flip={flip} />;
    return { content, look: on ? ('picked' as const) : undefined };
  };
  return (
    <div>
      <Matrix figure={figure} at={at} />
      <div class="row">
        <NoneToggle blank={blank} isEmpty={cells.length === 0} />
      </div>
    </div>
  );
}

export function ListInput({ shape, blank, figures }: InputProps<ListShape>) {
  const placement = placementOf(shape, figures);
  if (placement?.on === 'matrix-set') return <MatrixCells shape={shape} blank={blank} figure={placement.figure} />;
  if (shape.item.form === 'list' && (shape.length ?? shape.item.length) === undefined)
    return <GridInput shape={shape} row={shape.item} blank={blank} />;
  const compact = shape.item.form !== 'table';
  const input = (part: Blank) => <AnswerInput shape={shape.item} blank={part} figures={figures} compact={compact} />;
  return <Items shape={shape} blank={blank} input={input} />;
}

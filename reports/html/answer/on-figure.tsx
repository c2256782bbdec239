import type { ComponentChildren } from 'preact';
import type { Choice, SetShape, TableShape } from '../../../graders/shapes.js';
import { findName, indexOfName, type Names } from '../../../spec/names.js';
import { choiceText } from '../../wording.js';
import { Grid } from '../figures/grid.js';
import { Matrix } from '../figures/matrix.js';
import type { Slot } from '../figures/slot.js';
import { Tree } from '../figures/tree.js';
import type { Placement } from '../placement.js';
import { entryOf, fieldsOf, indicesOf, isShown, itemOf, shownEntries, type Drawing, type Part } from './drawing.js';
import { flagged, inline } from './inline.js';

/** A table or record within a cell, such as a state's Q-values, takes a line for each entry. */
function cellContent(part: Part, drawing: Drawing): ComponentChildren {
  const { shape } = part;
  if (shape.form === 'choice' && (shape.names.spelling === 'move' || shape.names.meanings))
    return <big>{inline(part, drawing)}</big>;
  if (shape.form === 'record' && !shape.tuple && part.mark !== true) {
    return fieldsOf(part, shape.fields).map(([name, field]) => (
      <p>
        {name} {inline(field, drawing)}
      </p>
    ));
  }
  if (shape.form !== 'table' || part.mark === true) return inline(part, drawing);
  const table = { ...part, shape };
  return shownEntries(table).map((index) => (
    <p>
      {choiceText(shape.names, { picks: [index] })} {inline(entryOf(table, index), drawing)}
    </p>
  ));
}

function entrySlot(table: Part<TableShape>, index: number, drawing: Drawing): Slot | undefined {
  if (!isShown(table, index)) return undefined;
  const entry = entryOf(table, index);
  return { content: cellContent(entry, drawing), look: entry.mark ? 'wrong' : undefined };
}

/** By index among the names, the mark of each member of a set. */
function membersOf(set: Part<SetShape>, names: Names) {
  const members = indicesOf(set.value).map((index) => itemOf(set, set.shape, index));
  const named = members.filter(({ value }) => typeof value === 'string');
  return new Map(named.map(({ value, mark }) => [findName(names, value as string), mark]));
}

const picked = (sign: string, mark: Part['mark']): Slot => ({
  content: flagged(sign, mark),
  look: mark ? 'wrong' : 'picked',
});

function figureWith(placement: Placement, part: Part, drawing: Drawing): ComponentChildren {
  switch (placement.on) {
    case 'cells':
    case 'nodes': {
      const table = { ...part, shape: placement.shape };
      const at = ({ name }: { name: string }) => entrySlot(table, indexOfName(table.shape.names, name), drawing);
      if (placement.on === 'cells') return <Grid figure={placement.figure} at={at} />;
      const atNode = (node: { name: string }) => {
        const slot = at(node);
        return slot && { ...slot, content: <output>{slot.content}</output> };
      };
      return <Tree figure={placement.figure} atNode={atNode} />;
    }
    case 'matrix': {
      const table = { ...part, shape: placement.shape };
      const at = (row: number, column: number) => {
        const inner = entryOf(table, row);
        const { shape } = inner;
        return isShown(table, row) && shape.form === 'table'
          ? entrySlot({ ...inner, shape }, column, drawing)
          : undefined;
      };
      return <Matrix figure={placement.figure} at={at} />;
    }
    case 'cell-set': {
      const { figure, shape } = placement;
      const list = figure.cells.flatMap((cell) => cell?.name ?? []);
      const members = membersOf({ ...part, shape }, { noun: 'cell', list, spelling: 'cell' });
      const slots = new Map([...members].map(([index, mark]) => [list[index], picked('●', mark)]));
      return <Grid figure={figure} at={({ name }) => slots.get(name)} />;
    }
    case 'branch-set': {
      const names = placement.shape.names!;
      const members = membersOf({ ...part, shape: placement.shape }, names);
      const atBranch = ({ name }: { name: string }): Slot | undefined => {
        const index = indexOfName(names, name);
        return members.has(index) ? { content: <em>{flagged('✂︎', members.get(index))}</em>, look: 'cut' } : undefined;
      };
      return <Tree figure={placement.figure} atBranch={atBranch} />;
    }
    case 'matrix-set': {
      const slots = new Map<string, Slot>();
      for (const index of indicesOf(part.value)) {
        const { value, mark } = itemOf(part, placement.shape.item, index);
        const { row, column } = (value ?? {}) as Record<string, Partial<Choice> | undefined>;
        slots.set(`${row?.picks} ${column?.picks}`, picked(' ●', mark));
      }
      return <Matrix figure={placement.figure} at={(row, column) => slots.get(`${row} ${column}`)} />;
    }
  }
}

/** A set is listed under its figure too, since it may hold names that are not on it. */
export function onFigure(placement: Placement, part: Part, drawing: Drawing): ComponentChildren {
  const figure = figureWith(placement, part, drawing);
  if (placement.shape.form === 'table') return figure;
  return [
    figure,
    <p class="listed">
      {placement.on === 'branch-set' ? '✂︎' : '●'} {inline(part, drawing)}
    </p>,
  ];
}

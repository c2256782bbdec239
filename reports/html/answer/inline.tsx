import type { ComponentChildren } from 'preact';
import { Flaw, type Mark } from '../../../graders/forms/form.js';
import { writeValue } from '../../../graders/forms/index.js';
import type { Choice } from '../../../graders/shapes.js';
import { BOARD } from '../../../spec/boards.js';
import { spellsBoards, type Spelling } from '../../../spec/spellings.js';
import { choiceText } from '../../wording.js';
import { Board } from '../figures/board.js';
import { entryOf, fieldsOf, indicesOf, itemOf, shownEntries, someOf, type Drawing, type Part } from './drawing.js';

const LONGEST_NAME = 100;

export function flagged(content: ComponentChildren, mark: Mark): ComponentChildren {
  return mark ? <mark>{content} ✗</mark> : content;
}

export function cutShort(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most)}… (cut short)` : text;
}

export function numberText(value: number, drawing: Drawing): string {
  return (Number.isFinite(value) ? drawing.number(value) : value > 0 ? '∞' : '-∞').replace('-', '−');
}

/** The parts that there is room for, with commas between them. */
function series(part: Part, indices: number[], { most }: Drawing, draw: (index: number) => ComponentChildren) {
  if (indices.length === 0) return 'none';
  const shown = someOf(indices, part, most);
  const more = indices.length - shown.length;
  return [shown.map((index, i) => [i > 0 && ', ', draw(index)]), more > 0 && ` and ${more} more`];
}

/** A tic-tac-toe position is drawn as a board. */
export function drawName(name: string, spelling: Spelling | undefined): ComponentChildren {
  return spellsBoards(spelling) && BOARD.test(name) ? <Board board={name} /> : cutShort(name, LONGEST_NAME);
}

function content(part: Part, drawing: Drawing): ComponentChildren {
  const { shape, value } = part;
  if (value === undefined) return '·';
  if (value instanceof Flaw) return '?';
  switch (shape.form) {
    case 'number':
      return numberText(value as number, drawing);
    case 'choice':
      return choiceText(shape.names, value as Choice);
    case 'set':
      return series(part, indicesOf(value), drawing, (index) => {
        const { value: name, mark } = itemOf(part, shape, index);
        return flagged(typeof name === 'string' ? drawName(name, shape.spelling ?? shape.names?.spelling) : '?', mark);
      });
    case 'table': {
      const table = { ...part, shape };
      const entry = (index: number) => [shape.names.list[index], ': ', inline(entryOf(table, index), drawing)];
      return series(part, shownEntries(table), drawing, entry);
    }
    case 'list':
      return series(part, indicesOf(value), drawing, (index) => inline(itemOf(part, shape.item, index), drawing));
    case 'record': {
      const fields = fieldsOf(part, shape.fields).map(([name, field], i) => [
        i > 0 && (shape.tuple ? ', ' : '; '),
        !shape.tuple && `${name} `,
        inline(field, drawing),
      ]);
      return shape.tuple ? ['(', fields, ')'] : fields;
    }
    default: {
      const written = writeValue(shape, value);
      return typeof written === 'string' ? written : JSON.stringify(written);
    }
  }
}

/** A value as running text. */
export function inline(part: Part, drawing: Drawing): ComponentChildren {
  const showsItsParts = Array.isArray(part.mark) && part.value !== undefined;
  return flagged(content(part, drawing), showsItsParts ? undefined : part.mark);
}

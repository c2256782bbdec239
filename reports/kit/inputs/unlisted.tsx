import { list, type DataShape, type SetShape, type Shape } from '../../../graders/shapes.js';
import { BOARD, EMPTY_BOARD } from '../../../spec/boards.js';
import { spellsBoards, type Spelling } from '../../../spec/spellings.js';
import { useFilling, type Blank } from '../blank.js';
import { Items } from './list.js';
import type { InputProps } from './parts.js';
import { LineInput } from './typed.js';

/* Inputs for answers whose names the student comes up with, since a list of them would give an answer away. */

const TEXT: Shape = { form: 'text' };

const MARKS = '.XO';

/** A click on a square goes from empty to X to O. */
function BoardInput({ blank }: { blank: Blank }) {
  const board = String(useFilling(blank) ?? EMPTY_BOARD);
  if (!BOARD.test(board)) return <LineInput shape={TEXT} blank={blank} />;
  const turn = (at: number) => {
    const turned = [...board].with(at, MARKS[(MARKS.indexOf(board[at]) + 1) % MARKS.length]).join('');
    blank.set(turned === EMPTY_BOARD ? undefined : turned);
  };
  return (
    <div class="squares">
      {[...board].map(
        (mark, at) =>
          mark !== '/' && (
            <button
              aria-label={`${blank.label} row ${(at >> 2) + 1} column ${(at % 4) + 1} ${mark === '.' ? 'empty' : mark}`}
              onClick={() => turn(at)}
            >
              {mark !== '.' && mark}
            </button>
          ),
      )}
    </div>
  );
}

function NameInput({ blank, spelling }: { blank: Blank; spelling?: Spelling }) {
  return spellsBoards(spelling) ? <BoardInput blank={blank} /> : <LineInput shape={TEXT} blank={blank} />;
}

export function TypedMembers({ shape: { noun = 'name', spelling }, blank }: InputProps<SetShape>) {
  const input = (member: Blank) => <NameInput blank={member} spelling={spelling} />;
  return <Items shape={list(TEXT, noun, { anyOrder: true })} blank={blank} input={input} />;
}

export function TypedEntries({ shape, blank }: InputProps<DataShape>) {
  const { noun, spelling, value } = shape.entries!;
  const input = (pair: Blank) => (
    <div class="row">
      <NameInput blank={pair.at(0, 'name')} spelling={spelling} />
      →
      <LineInput shape={value} blank={pair.at(1, 'value')} />
    </div>
  );
  return <Items shape={list(value, noun)} blank={blank} input={input} />;
}

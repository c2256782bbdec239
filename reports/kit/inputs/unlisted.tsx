import { plural } from '../../../common/phrases.js';
import { list, type DataShape, type SetShape, type Shape } from '../../../graders/shapes.js';
import { BOARD, EMPTY_BOARD } from '../../../spec/boards.js';
import { spellsBoards, type Spelling } from '../../../spec/spellings.js';
import { useWatched } from '../../html/signal.js';
import { useFilling, type Blank } from '../blank.js';
import { useEarlierNames } from '../earlier-names.js';
import { partsOf } from '../filling.js';
import { Items } from './list.js';
import { Name, Toggle, type InputProps } from './parts.js';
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
  const earlier = useEarlierNames();
  const members = partsOf(
    useWatched(blank.changed, () => earlier && JSON.stringify(partsOf(blank.get()))) && blank.get(),
  );
  const flip = (name: string) =>
    blank.set(
      members.includes(name) ? members.filter((member) => member !== name) : [...members.filter(Boolean), name],
    );
  return (
    <div>
      {earlier && (
        <div class="row screen-only">
          <span class="caption">Pick from {earlier.id}:</span>
          {earlier.names.map((name) => (
            <Toggle label={`${blank.label} ${name}`} on={members.includes(name)} flip={() => flip(name)}>
              <Name name={name} spelling={spelling} />
            </Toggle>
          ))}
        </div>
      )}
      <Items shape={list(TEXT, noun, { anyOrder: true })} blank={blank} input={input} />
    </div>
  );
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
  const earlier = useEarlierNames();
  const pairs = () => Array.from(partsOf(blank.get()), partsOf).filter((pair) => pair.some(Boolean));
  const lacking = () => earlier?.names.filter((name) => !pairs().some(([own]) => own === name)) ?? [];
  const count = useWatched(blank.changed, () => lacking().length);
  return (
    <div>
      {count > 0 && (
        <div class="row screen-only">
          <button class="add" data-once onClick={() => blank.set([...pairs(), ...lacking().map((name) => [name])])}>
            Take {plural(count, noun)} from {earlier!.id}
          </button>
        </div>
      )}
      <Items shape={list(value, noun)} blank={blank} input={input} />
    </div>
  );
}

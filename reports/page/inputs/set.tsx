import { list, type SetShape } from '../../../graders/shapes.js';
import { indexOfName } from '../../../spec/names.js';
import { spellings } from '../../../spec/spellings.js';
import { Grid } from '../../html/figures/grid.js';
import { Tree } from '../../html/figures/tree.js';
import { placementOf } from '../../html/placement.js';
import { focusOn, useFilling, type Blank } from '../blank.js';
import { partsOf } from '../filling.js';
import { Items } from './list.js';
import {
  addLabel,
  BOARD,
  MOST_NAMES_LISTED,
  Name,
  NamePicker,
  NoneToggle,
  spellsBoards,
  Toggle,
  type InputProps,
} from './parts.js';
import { LineInput } from './typed.js';

const EMPTY_BOARD = '.../.../...';
const MARKS = '.XO';

/** A click on a square goes from empty to X to O. */
function BoardInput({ blank }: { blank: Blank }) {
  const board = String(useFilling(blank) ?? EMPTY_BOARD);
  if (!BOARD.test(board)) return <LineInput shape={{ form: 'text' }} blank={blank} />;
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

/** For a set whose names would give the answer away. */
function TypedMembers({ shape: { noun = 'name', spelling }, blank }: InputProps<SetShape>) {
  const input = (part: Blank) =>
    spellsBoards(spelling) ? <BoardInput blank={part} /> : <LineInput shape={{ form: 'text' }} blank={part} />;
  return <Items shape={list({ form: 'text' }, noun, { anyOrder: true })} blank={blank} input={input} />;
}

export function SetInput(props: InputProps<SetShape>) {
  const { shape, blank, figures } = props;
  const { names } = shape;
  const members = partsOf(useFilling(blank)) as string[];
  const placement = placementOf(shape, figures);
  if (!names && !placement) return <TypedMembers {...props} />;

  const memberFor = (name: string) => (names ? names.list[indexOfName(names, name)] : (spellings.cell(name) ?? name));
  const picked = new Set(members.map(memberFor));
  const flip = (name: string) =>
    blank.set(picked.has(name) ? members.filter((member) => memberFor(member) !== name) : [...members, name]);
  const toggle = (name: string, shown: boolean) => (
    <Toggle label={`${blank.label} ${name}`} on={picked.has(name)} flip={() => flip(name)}>
      {shown && <Name name={name} spelling={names?.spelling} />}
    </Toggle>
  );
  const drawn = new Set<string>();
  const slot = (look: 'picked' | 'cut') => (place: { name: string }) => {
    const name = memberFor(place.name);
    return name === undefined ? undefined : { content: toggle(name, false), look: picked.has(name) ? look : undefined };
  };
  if (placement?.on === 'cell-set') for (const cell of placement.figure.cells) if (cell) drawn.add(cell.name);
  if (placement?.on === 'branch-set')
    for (const node of placement.figure.nodes.slice(1)) drawn.add(memberFor(node.name));
  const listsAll = !placement && names!.list.length <= MOST_NAMES_LISTED;
  const add = (index: number) => {
    flip(names!.list[index]);
    focusOn(addLabel(names!.noun, blank));
  };

  return (
    <div>
      {placement?.on === 'cell-set' && <Grid figure={placement.figure} at={slot('picked')} />}
      {placement?.on === 'branch-set' && <Tree figure={placement.figure} atBranch={slot('cut')} />}
      <div class="row">
        {(listsAll ? names!.list : [...picked].filter((name) => !drawn.has(name))).map((name) => toggle(name, true))}
        {!placement && !listsAll && (
          <NamePicker names={names!} blank={blank} isTaken={(index) => picked.has(names!.list[index])} pick={add} />
        )}
        <NoneToggle blank={blank} isEmpty={members.length === 0} />
      </div>
    </div>
  );
}

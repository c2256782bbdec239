import type { SetShape } from '../../../graders/shapes.js';
import { indexOfName } from '../../../spec/names.js';
import { spellings } from '../../../spec/spellings.js';
import { Grid } from '../../html/figures/grid.js';
import { Tree } from '../../html/figures/tree.js';
import { placementOf } from '../../html/placement.js';
import { focusOn, useFilling } from '../blank.js';
import { partsOf } from '../filling.js';
import { TypedMembers } from './unlisted.js';
import { addLabel, MOST_NAMES_LISTED, Name, NamePicker, NoneToggle, Toggle, type InputProps } from './parts.js';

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

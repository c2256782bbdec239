import type { ComponentChildren } from 'preact';
import type { ChoiceShape } from '../../../graders/shapes.js';
import { spellings } from '../../../spec/spellings.js';
import { ARROWS } from '../../wording.js';
import { useFilling, type Blank } from '../blank.js';
import { Name, Toggle, type InputProps } from './parts.js';

const MOST_BUTTONS = 12;

export const isArrows = ({ names }: ChoiceShape) =>
  names.spelling === 'move' && names.list.every((name) => ARROWS.has(name));

/** From 1 to 9, as on a number pad. */
const PAD = ['down-left', 'down', 'down-right', 'left', 'stay', 'right', 'up-left', 'up', 'up-right'];

export function arrowsHint({ names }: ChoiceShape): string {
  const needsPad = names.list.some((name) => PAD.indexOf(name) % 2 === 0);
  return `Click to turn an arrow, or press an arrow key${needsPad ? ' or a digit, placed as on a number pad' : ''}.`;
}

/** A click turns the arrow clockwise, and then clears it. An arrow key or a digit sets it. */
function ArrowInput({ shape, blank }: InputProps<ChoiceShape>) {
  const move = useFilling(blank) as string | undefined;
  const moves = [...ARROWS.keys()].filter((name) => shape.names.list.includes(name));
  const press = (event: KeyboardEvent) => {
    const named = PAD[Number(event.key) - 1] ?? spellings.move(event.key.replace(/^Arrow/, '')) ?? '';
    const clears = event.key === 'Backspace' || event.key === 'Delete';
    if (event.ctrlKey || event.metaKey || event.altKey || !(clears || moves.includes(named))) return;
    event.preventDefault();
    blank.set(clears ? undefined : named);
  };
  return (
    <button
      class="arrow"
      aria-label={`${blank.label} ${move ?? 'blank'}`}
      onClick={() => blank.set(moves[moves.indexOf(move ?? '') + 1])}
      onKeyDown={press}
    >
      {move && ARROWS.get(move)}
    </button>
  );
}

export function ChoiceInput(props: InputProps<ChoiceShape>) {
  const { shape, blank, compact } = props;
  const { list, spelling } = shape.names;
  const picked = useFilling(blank);
  if (compact && isArrows(shape)) return <ArrowInput {...props} />;
  if (compact || list.length > MOST_BUTTONS) {
    return (
      <>
        {list.length <= MOST_BUTTONS && (
          <span class="choices">
            {list.map((name) => (
              <span class={name === picked ? 'ringed' : undefined}>{name}</span>
            ))}
          </span>
        )}
        <select
          class="choice"
          aria-label={blank.label}
          onChange={({ currentTarget }) => blank.set(list[currentTarget.selectedIndex - 1])}
        >
          {[undefined, ...list].map((name) => (
            <option selected={name === picked}>{name}</option>
          ))}
        </select>
      </>
    );
  }
  return (
    <div class="row pick-one">
      {list.map((name) => (
        <Option blank={blank} value={name}>
          <Name name={name} spelling={spelling} />
          {isArrows(shape) && ` ${name}`}
        </Option>
      ))}
    </div>
  );
}

function Option({ blank, value, children }: { blank: Blank; value: string | boolean; children: ComponentChildren }) {
  const on = useFilling(blank) === value;
  return (
    <Toggle label={`${blank.label} ${value}`} on={on} flip={() => blank.set(on ? undefined : value)}>
      {children}
    </Toggle>
  );
}

export function BooleanInput({ blank }: { blank: Blank }) {
  return (
    <div class="row pick-one">
      <Option blank={blank} value={true}>
        True
      </Option>
      <Option blank={blank} value={false}>
        False
      </Option>
    </div>
  );
}

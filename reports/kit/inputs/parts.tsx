import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Shape } from '../../../graders/shapes.js';
import { BOARD } from '../../../spec/boards.js';
import type { Figure } from '../../../spec/figures.js';
import type { Names } from '../../../spec/names.js';
import { fold, spellsBoards, type Spelling } from '../../../spec/spellings.js';
import { Board } from '../../html/figures/board.js';
import { ARROWS } from '../../wording.js';
import { focusOn, useFilling, type Blank } from '../blank.js';
import { NONE } from '../filling.js';

export interface InputProps<S extends Shape = Shape> {
  shape: S;
  blank: Blank;
  figures: readonly Figure[];
  /** It is one of many, in a cell or a row. */
  compact?: boolean;
}

export function Name({ name, spelling }: { name: string; spelling?: Spelling }) {
  if (spellsBoards(spelling) && BOARD.test(name)) return <Board board={name} />;
  return <>{(spelling === 'move' && ARROWS.get(name)) || name}</>;
}

interface ToggleProps {
  label: string;
  on: boolean;
  flip(): void;
  children?: ComponentChildren;
}

export function Toggle({ label, on, flip, children }: ToggleProps) {
  return (
    <button class="toggle" aria-label={label} aria-pressed={on} onClick={flip}>
      {children}
    </button>
  );
}

/** Offered only while nothing else is given, so that a slip of the finger wipes no work. */
export function NoneToggle({ blank, isEmpty }: { blank: Blank; isEmpty: boolean }) {
  const on = useFilling(blank) === NONE;
  if (!isEmpty) return null;
  return (
    <Toggle label={`${blank.label}: there are none`} on={on} flip={() => blank.set(on ? undefined : NONE)}>
      There are none
    </Toggle>
  );
}

export function RemoveButton({ label, remove }: { label: string; remove(): void }) {
  return (
    <button
      class="quiet screen-only"
      aria-label={`Remove ${label}`}
      title={`Remove ${label}`}
      data-once
      onClick={remove}
    >
      ×
    </button>
  );
}

/** More names than this are searched for, not listed. */
export const MOST_NAMES_LISTED = 40;

export const addLabel = (noun: string, blank: Blank) => `Add ${noun} to ${blank.label}`;

interface PickerProps {
  names: Names;
  blank: Blank;
  isTaken(index: number): boolean;
  pick(index: number): void;
}

/** A button that opens the names that can still be added. */
export function NamePicker({ names, blank, isTaken, pick }: PickerProps) {
  const [search, setSearch] = useState<string>();
  const label = addLabel(names.noun, blank);
  const matches = (index: number) => !isTaken(index) && fold(names.list[index]).includes(fold(search!));
  const open = () => {
    setSearch(search === undefined ? '' : undefined);
    focusOn(`${label}: search`);
  };
  const choose = (index: number) => {
    setSearch(undefined);
    pick(index);
  };
  return (
    <>
      <button class="add screen-only" aria-label={label} aria-expanded={search !== undefined} onClick={open}>
        + {names.noun}
      </button>
      {search !== undefined && (
        <div class="picker screen-only">
          {names.list.length > MOST_NAMES_LISTED && (
            <input
              type="search"
              placeholder="Search"
              aria-label={`${label}: search`}
              onInput={(event) => setSearch(event.currentTarget.value)}
            />
          )}
          {[...names.list.keys()]
            .filter(matches)
            .sort((a, b) => (search ? names.list[a].length - names.list[b].length : 0))
            .slice(0, MOST_NAMES_LISTED)
            .map((index) => (
              <button aria-label={`${label}: ${names.list[index]}`} onClick={() => choose(index)}>
                <Name name={names.list[index]} spelling={names.spelling} />
              </button>
            ))}
        </div>
      )}
    </>
  );
}

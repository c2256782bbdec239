import { Signal, useWatched } from '../html/signal.js';
import { partsOf, type Filling } from './filling.js';

/** How long a pause in the typing is, for work that waits for one. */
export const PAUSE_MS = 300;

/** A place in an answer. Parts change in place, so a keystroke redraws one input, however large the table. */
export class Blank {
  constructor(
    /** Names the place for a screen reader: "3a (1,2) up". */
    readonly label: string,
    readonly changed: Signal,
    readonly get: () => Filling,
    readonly set: (filling: Filling) => void,
  ) {}

  at(index: number, name: string): Blank {
    const set = (part: Filling) => {
      const parts = partsOf(this.get());
      parts[index] = part;
      this.set(parts);
    };
    return new Blank(`${this.label} ${name}`, this.changed, () => partsOf(this.get())[index], set);
  }
}

export function useFilling(blank: Blank): Filling {
  return useWatched(blank.changed, blank.get);
}

/** Once the page is redrawn, moves the focus to the control with this label, or to the first within that place. */
export function focusOn(label: string): void {
  queueMicrotask(() => {
    const quoted = CSS.escape(label);
    const controls = `:is(input, select, button):is([aria-label="${quoted}"], [aria-label^="${quoted} "])`;
    document.querySelector<HTMLElement>(controls)?.focus();
  });
}

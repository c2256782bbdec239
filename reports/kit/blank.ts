import { useLayoutEffect, useReducer } from 'preact/hooks';
import { partsOf, type Filling } from './filling.js';

/** How long a pause in the typing is, for work that waits for one. */
export const PAUSE_MS = 300;

export class Signal {
  private readonly listeners = new Set<() => void>();

  /** Returns what ends the listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  send(): void {
    for (const listener of this.listeners) listener();
  }
}

/** Draws the component again whenever a signal leaves `read` with another value. */
export function useWatched<T>(signal: Signal, read: () => T): T {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const value = read();
  useLayoutEffect(() => signal.listen(() => read() !== value && redraw(undefined)));
  return value;
}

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

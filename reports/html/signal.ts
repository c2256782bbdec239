import { useLayoutEffect, useReducer } from 'preact/hooks';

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

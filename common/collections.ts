/** Adds `item` to the list that `lists` holds for `key`. */
export function addTo<K, V>(lists: Map<K, V[]>, key: K, item: V): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Each way to take one item from every list. The last changes fastest. */
export function* combinations<T>([first, ...rest]: readonly (readonly T[])[]): Generator<T[]> {
  if (!first) return yield [];
  for (const item of first) for (const others of combinations(rest)) yield [item, ...others];
}

/** Those that are not empty, smallest first. */
export function* subsetsOf<T>(items: readonly T[]): Generator<T[]> {
  function* ofSize(size: number, from: number): Generator<T[]> {
    if (size === 0) return yield [];
    for (let i = from; i <= items.length - size; i++)
      for (const rest of ofSize(size - 1, i + 1)) yield [items[i], ...rest];
  }
  for (let size = 1; size <= items.length; size++) yield* ofSize(size, 0);
}

export const distinct = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** Orders by code unit, so that no locale changes a file. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

interface Store<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** What a Map or a WeakMap holds for `key`. It is made and kept if there is none. */
export function cached<K, V extends NonNullable<unknown>>(store: Store<K, V>, key: K, make: () => NoInfer<V>): V {
  let value = store.get(key);
  if (value === undefined) store.set(key, (value = make()));
  return value;
}

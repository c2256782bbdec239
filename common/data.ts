/** What an assignment's YAML holds. Every scalar is the text that the author typed, so `007` is not `7`. */
export type Data = string | readonly Data[] | { readonly [key: string]: Data };

export type Path = readonly (string | number)[];

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const STARTS_WITH_DIGIT = /^\d/;

/** A map that keeps its written order, even for keys such as `10` and `2`, and where `__proto__` is an ordinary key. */
export function record<T>(entries: Iterable<readonly [string, T]>): Record<string, T> {
  const map: Record<string, T> = Object.create(null);
  const order: string[] = [];
  let mayBeReordered = false;
  for (const [key, value] of entries) {
    if (!(key in map)) order.push(key);
    map[key] = value;
    mayBeReordered ||= STARTS_WITH_DIGIT.test(key);
  }
  if (!mayBeReordered || Object.keys(map).every((key, i) => key === order[i])) return map;
  return new Proxy(map, { ownKeys: () => order });
}

export function mapRecord<A, B>(
  source: Readonly<Record<string, A>>,
  change: (value: A, key: string) => B,
): Record<string, B> {
  return record(Object.keys(source).map((key) => [key, change(source[key], key)]));
}

/** JSON as the YAML reader would give it. A null becomes empty text. */
export function asData(json: unknown): Data {
  if (Array.isArray(json)) return json.map(asData);
  return isRecord(json) ? mapRecord(json, asData) : String(json ?? '');
}

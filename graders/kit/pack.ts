import { isRecord, mapRecord, record } from '../../common/data.js';

/**
 * Plain data as JSON that keeps what JSON.parse would lose. A large list or map stands once in `parts`, and as
 * `{"$part": index}` wherever it is used. A map whose order is at risk is `{"$map": [[key, value], ...]}`.
 */
export interface Packed {
  readonly data: unknown;
  readonly parts: readonly unknown[];
}

const LEAST_SHARED_LENGTH = 100;
const NEEDS_PAIRS = /^[\d$]/;

/** Parts are shared by their content, so the result tells nothing of how the data was put together. */
export function pack(data: unknown): Packed {
  const parts: unknown[] = [];
  const indexOfText = new Map<string, number>();
  const done = new Map<object, unknown>();

  function packMap(map: Record<string, unknown>): unknown {
    const pairs = Object.entries(map).flatMap(([key, value]) =>
      value === undefined ? [] : [[key, packValue(value)] as const],
    );
    return pairs.some(([key]) => NEEDS_PAIRS.test(key)) ? { $map: pairs } : record(pairs);
  }

  function share(packed: unknown): unknown {
    const text = JSON.stringify(packed);
    if (text.length < LEAST_SHARED_LENGTH) return packed;
    if (!indexOfText.has(text)) indexOfText.set(text, parts.push(packed) - 1);
    return { $part: indexOfText.get(text) };
  }

  function packValue(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (!done.has(value)) done.set(value, share(isRecord(value) ? packMap(value) : (value as []).map(packValue)));
    return done.get(value);
  }

  return { data: packValue(data), parts };
}

/** Throws a TypeError if a part is missing. */
export function unpack(packed: Packed): unknown {
  const parts: unknown[] = [];
  function unpackValue(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(unpackValue);
    if (!isRecord(value)) return value;
    if ('$map' in value) return record((value.$map as [string, unknown][]).map(([k, v]) => [k, unpackValue(v)]));
    if (!('$part' in value)) return mapRecord(value, unpackValue);
    const part = parts[Number(value.$part)];
    if (part === undefined) throw new TypeError('a part is missing');
    return part;
  }
  for (const part of packed.parts) parts.push(unpackValue(part));
  return unpackValue(packed.data);
}

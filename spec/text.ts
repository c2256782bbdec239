import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file's text: UTF-8, or UTF-16 after a byte-order mark. Other bytes become U+FFFD. */
export function textOf(source: string | Uint8Array): string {
  return typeof source === 'string' ? source.replace(/^\uFEFF/, '') : legacyHookDecode(source);
}

import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/** A file's text: UTF-8, or UTF-16 after a byte-order mark. Other bytes become U+FFFD. */
export function textOf(source: string | Uint8Array): string {
  return typeof source === 'string' ? source.replace(/^\uFEFF/, '') : legacyHookDecode(source);
}

/** Whether `textOf` loses nothing. A U+FFFD in its result does not tell, since a sound file may hold one. */
export function decodesWhole(source: string | Uint8Array): boolean {
  try {
    if (typeof source !== 'string') new TextDecoder(getBOMEncoding(source) ?? 'utf-8', { fatal: true }).decode(source);
    return true;
  } catch {
    return false;
  }
}

export const NOT_UTF8 = 'the file is not UTF-8 text; save it as UTF-8';

/** `pattern` is global, and each match takes a character or more. */
export function hasMoreThan(most: number, pattern: RegExp, text: string): boolean {
  if (text.length <= most) return false;
  let count = 0;
  while (count <= most && pattern.test(text)) count++;
  return count > most;
}

/** How plain text starts when another program has wrapped it, and what to do. */
export const WRAPPINGS: readonly [RegExp, string][] = [
  [/^\s*\{\\rtf/, 'this is rich text (RTF); save it as plain text'],
  [/^\s*```/, 'the file starts with a Markdown fence; remove the lines with ```'],
];

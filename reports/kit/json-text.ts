import { CLASH, type Written } from '../../graders/forms/form.js';
import { isBlank } from '../../graders/forms/index.js';
import { readableJson } from '../../graders/kit/answers-file.js';
import { Unreadable } from '../../graders/submission/index.js';
import { parseLenientJson } from '../../graders/submission/lenient-json.js';
import { parseStrictJson } from '../../graders/submission/strict-json.js';
import { isRecord, mapRecord } from '../../common/data.js';
import { parsePasted } from './pasted.js';

/** A copy that JSON.stringify writes without loss. Throws Unreadable for a key with two values. */
export function storable(written: Written, place: string): Written {
  if (written === CLASH) throw new Unreadable(`${place} is given twice, with different values`);
  if (typeof written === 'number' && !Number.isFinite(written)) return String(written);
  if (Array.isArray(written)) return written.map((item) => storable(item, place));
  return isRecord(written) ? mapRecord(written, (value, key) => storable(value, `${place} > ${key}`)) : written;
}

/** Text that does not parse is kept as text, so that it survives in the draft and in the file. */
export function parseTyped(text: string): { written: Written; fault?: string } {
  if (isBlank(text)) return { written: null };
  try {
    return { written: storable(parseStrictJson(text) ?? parseLenientJson(text, 'JSON'), 'JSON') };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const table = parsePasted(text);
    if (table) return { written: storable(table, 'table') };
    return { written: text, fault: /^\s*[[{]/.test(text) ? error.message : undefined };
  }
}

export function typedFrom(written: Written): string {
  if (isBlank(written)) return '';
  return typeof written === 'string' ? written : readableJson(written);
}

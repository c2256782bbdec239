export const MAX_JSON_DEPTH = 64;

/**
 * An unquoted `2.10` may be a name, and as a number it would be `2.1`. So it is kept as text, which reads as either.
 * Programs print no such zero by default, and their files are spared the second pass.
 */
const PADDED_DECIMAL = String.raw`[1-9]\d{0,8}\.\d{0,8}[1-9]0{1,8}`;
const IS_PADDED = new RegExp(`^${PADDED_DECIMAL}$`);
const HAS_PADDED = new RegExp(String.raw`0(?=[\s,\]}])(?<=[\s,:[]${PADDED_DECIMAL})`);
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|[-\d][-+.\deE]*/g;

export const isPaddedDecimal = (typed: string) => IS_PADDED.test(typed);

const quotePadded = (json: string) =>
  json.replace(STRING_OR_NUMBER, (token) => (token[0] !== '"' && isPaddedDecimal(token) ? `"${token}"` : token));

function colonsIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf(':'); at >= 0; at = text.indexOf(':', at + 1)) count++;
  return count;
}

/** One for each key, and those inside keys and strings. NaN if it is nested too deep. */
function colonsNeededFor(value: unknown, depth: number): number {
  if (typeof value === 'string') return colonsIn(value);
  if (typeof value !== 'object' || value === null) return 0;
  if (depth >= MAX_JSON_DEPTH) return NaN;
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += colonsNeededFor(item, depth + 1);
  else for (const key in value) count += 1 + colonsIn(key) + colonsNeededFor(value[key as never], depth + 1);
  return count;
}

/**
 * The fast way to read strict JSON, or undefined where the lenient parser must decide.
 * JSON.parse keeps only the last of a repeated key, which leaves the text with a colon too many.
 */
export function parseStrictJson(text: string): unknown {
  if (/\\u003[aA]/.test(text)) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    if (colonsNeededFor(value, 0) !== colonsIn(text)) return undefined;
    return HAS_PADDED.test(text) ? JSON.parse(quotePadded(text)) : value;
  } catch {
    return undefined;
  }
}

import { parse, tokenize, type ValueNode } from '@humanwhocodes/momoa';
import { record } from '../../common/data.js';
import { hasMoreThan } from '../../common/text.js';
import { CLASH } from '../forms/form.js';
import { isBlank } from '../forms/index.js';
import { isPaddedDecimal, MAX_JSON_DEPTH } from './strict-json.js';
import { likelySlip, unreadableAt } from './unreadable.js';

/** The parser takes some hundred bytes for each value, and each escape. */
const MAX_LENIENT_VALUES = 200_000;
/** So does each token, and they are listed only to explain a fault. */
const MOST_TOKENIZED = 500_000;

const unpadded = (value: unknown) => (typeof value === 'string' && isPaddedDecimal(value) ? Number(value) : value);

function alike(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null)
    return Object.is(a, b) || unpadded(a) === unpadded(b);
  const keys = Object.keys(a) as never[];
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => alike(a[key], b[key]))
  );
}

/** What a key holds that is given twice. A blank, such as the template's, gives way. */
export function eitherOf(first: unknown, second: unknown): unknown {
  if (isBlank(first)) return second;
  return isBlank(second) || alike(first, second) ? first : CLASH;
}

function valueOf(node: ValueNode, text: string, depth = 0): unknown {
  if (depth >= MAX_JSON_DEPTH && ['Array', 'Object'].includes(node.type)) throw new RangeError('nested too deep');
  switch (node.type) {
    case 'Null':
      return null;
    case 'Number': {
      const typed = text.slice(node.loc.start.offset, node.loc.end.offset);
      return isPaddedDecimal(typed) ? typed : node.value;
    }
    case 'NaN':
      return NaN;
    case 'Infinity':
      return node.sign === '-' ? -Infinity : Infinity;
    case 'Array':
      return node.elements.map((element) => valueOf(element.value, text, depth + 1));
    case 'Object': {
      const members = new Map<string, unknown>();
      for (const { name, value } of node.members) {
        const [key, given] = [name.type === 'String' ? name.value : name.name, valueOf(value, text, depth + 1)];
        members.set(key, eitherOf(members.get(key), given));
      }
      return record(members);
    }
    default:
      return node.value;
  }
}

/** A fault in the brackets tells more than where the parser gave up, which may be at the end of its stack. */
function bracketFault(text: string): [offset: number, cause: string] | undefined {
  if (text.length > MOST_TOKENIZED) return undefined;
  let depth = 0;
  try {
    for (const [i, { type, loc }] of tokenize(text, { mode: 'json5' })
      .filter(({ type }) => !type.endsWith('Comment'))
      .entries()) {
      if (i > 0 && depth === 0)
        return [loc.start.offset, 'the last bracket has closed before this; is there one too many, or a second copy?'];
      if (type === 'RBrace' || type === 'RBracket') depth--;
      else if ((type === 'LBrace' || type === 'LBracket') && ++depth > MAX_JSON_DEPTH) {
        return [loc.start.offset, `lists and maps are nested past the limit of ${MAX_JSON_DEPTH} levels`];
      }
    }
  } catch {
    return undefined;
  }
  return depth > 0 ? [text.trimEnd().length, 'the file is cut short, or a closing bracket is missing'] : undefined;
}

function syntaxFault(text: string, error: Error & { offset?: number }): [offset: number, cause: string] {
  if (error instanceof RangeError) return [0, `lists and maps are nested past the limit of ${MAX_JSON_DEPTH} levels`];
  const { offset = text.length, message } = error;
  if (/end of input/.test(message)) return [text.length, 'the file is cut short, or a closing quote is missing'];
  return [
    Math.min(offset, text.length),
    likelySlip(text, offset) ?? `not JSON: ${message.replace(/\.? \(\d+:\d+\)$/, '')}`,
  ];
}

/** JSON5, with maps in their written order and CLASH for a key that has two values. Throws Unreadable. */
export function parseLenientJson(text: string, file: string): unknown {
  if (hasMoreThan(MAX_LENIENT_VALUES, /[,[{\\]/g, text)) {
    const cause = `a file past the limit of ${MAX_LENIENT_VALUES} values must be strict JSON, with no key given twice`;
    throw unreadableAt(file, text, 0, cause);
  }
  try {
    return valueOf(parse(text, { mode: 'json5' }).body, text);
  } catch (error) {
    throw unreadableAt(file, text, ...(bracketFault(text) ?? syntaxFault(text, error as Error)));
  }
}

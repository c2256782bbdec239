import { parse, tokenize, type ValueNode } from '@humanwhocodes/momoa';
import { record } from '../../spec/data.js';
import { CLASH } from '../forms/form.js';
import { MAX_JSON_DEPTH } from './strict-json.js';
import { likelySlip, Unreadable, unreadableAt } from './unreadable.js';

function alike(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return Object.is(a, b) || a === b;
  const keys = Object.keys(a) as never[];
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => alike(a[key], b[key]))
  );
}

function valueOf(node: ValueNode): unknown {
  switch (node.type) {
    case 'Null':
      return null;
    case 'NaN':
      return NaN;
    case 'Infinity':
      return node.sign === '-' ? -Infinity : Infinity;
    case 'Array':
      return node.elements.map((element) => valueOf(element.value));
    case 'Object': {
      const members = new Map<string, unknown>();
      for (const { name, value } of node.members) {
        const [key, given] = [name.type === 'String' ? name.value : name.name, valueOf(value)];
        members.set(key, members.has(key) && !alike(members.get(key), given) ? CLASH : given);
      }
      return record(members);
    }
    default:
      return node.value;
  }
}

/** The parser recurses, so the depth is checked first. It also tells a file that is cut short. */
function checkNesting(text: string, file: string): void {
  let depth = 0;
  for (const { type, loc } of tokenize(text, { mode: 'json5' })) {
    if (type === 'RBrace' || type === 'RBracket') depth--;
    else if ((type === 'LBrace' || type === 'LBracket') && ++depth > MAX_JSON_DEPTH) {
      throw unreadableAt(
        file,
        text,
        loc.start.offset,
        `lists and maps are nested past the limit of ${MAX_JSON_DEPTH} levels`,
      );
    }
  }
  if (depth > 0)
    throw unreadableAt(file, text, text.trimEnd().length, 'the file is cut short, or a closing bracket is missing');
}

/** JSON5, with maps in their written order and CLASH for a key that has two values. Throws Unreadable. */
export function parseLenientJson(text: string, file: string): unknown {
  try {
    checkNesting(text, file);
    return valueOf(parse(text, { mode: 'json5' }).body);
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    const { offset = text.length, message } = error as { offset?: number; message: string };
    const cutShort = /end of input/.test(message) ? 'the file is cut short, or a closing quote is missing' : undefined;
    const cause = cutShort ?? likelySlip(text, offset) ?? `not JSON: ${message.replace(/\.? \(\d+:\d+\)$/, '')}`;
    throw unreadableAt(file, text, Math.min(offset, text.length), cause);
  }
}

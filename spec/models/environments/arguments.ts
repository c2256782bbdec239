import type { Data } from '../../../common/data.js';
import { FormulaError } from '../../formula-tokens.js';
import { Reader } from '../../reader.js';
import { FLAG_WORDS, isOn } from '../../schema.js';

/** A number if it reads as one, or as a formula with a digit or a param in it. So `e` and `red` stay text. */
function scalar(text: string, { params }: Reader): unknown {
  if (/^(?:true|false)$/i.test(text)) return isOn(text);
  if (!/\d/.test(text) && !params.names.some((name) => text.includes(name))) return text;
  try {
    return params.evaluate(text);
  } catch (error) {
    if (error instanceof FormulaError) return text;
    throw error;
  }
}

/** For an author's module, which does not say what it expects. */
export function filledIn(data: Data, reader: Reader): unknown {
  if (typeof data === 'string') return scalar(data, reader);
  if (Array.isArray(data)) return data.map((item) => filledIn(item, reader));
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, filledIn(value, reader)]));
}

/** For a named environment, each of whose defaults tells an argument's type. */
export function withDefaults(args: Record<string, Data>, defaults: object, reader: Reader): object {
  const known = Object.entries(defaults);
  const given = reader.entries(args, { noun: 'argument', list: known.map(([name]) => name) }).map(([i, data, here]) => {
    const [name, otherwise] = known[i];
    if (typeof otherwise === 'string') return [name, data];
    if (typeof otherwise === 'number' && typeof data === 'string') return [name, here.number(data)];
    if (typeof otherwise === 'boolean' && FLAG_WORDS.includes(data as string)) return [name, isOn(data as string)];
    return here.stop(`${name} must be ${typeof otherwise === 'number' ? 'a number' : 'true or false'}`);
  });
  reader.settle();
  return { ...defaults, ...Object.fromEntries(given) };
}

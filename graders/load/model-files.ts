import { quote } from '../../common/phrases.js';
import { NOT_UTF8, textOf } from '../../common/text.js';
import { placeAt, TextError } from '../../spec/faults.js';
import type { ModelFiles } from '../../spec/model-type.js';
import { Reader } from '../../spec/reader.js';
import { importFunction, type ImportModule } from './plugins.js';

/** Gives a file that an assignment names, relative to the assignment. It throws if there is none. */
export type ReadFile = (path: string) => { name: string; content: string | Uint8Array };

export interface FileAccess {
  /** Needed only for models that name a file. */
  readonly readFile?: ReadFile;
  /** Needed only for an assignment that names JavaScript of its own. Without it, nothing is ever run. */
  readonly importModule?: ImportModule;
}

/** Undefined after a fault, which has its place in that file if `parse` throws a TextError. */
export function parseFile<T>(
  path: string,
  parse: (text: string) => T,
  reader: Reader,
  readFile?: ReadFile,
): T | undefined {
  if (!readFile) return void reader.fault('a model file cannot be read here: pass readFile to load');
  let file;
  try {
    file = readFile(path);
  } catch (error) {
    return void reader.fault(`cannot read ${quote(path)}: ${(error as Error).message}`);
  }
  const text = textOf(file.content).replace(/\r\n?/g, '\n');
  try {
    const parsed = parse(text);
    // A byte that is lost in a comment does no harm.
    const lost = text.indexOf('\uFFFD');
    if (lost >= 0 && JSON.stringify(parsed).includes('\uFFFD')) throw new TextError(NOT_UTF8, lost);
    return parsed;
  } catch (error) {
    if (!(error instanceof TextError)) throw error;
    reader.faults.push({ message: error.message, path: reader.path, place: placeAt(file.name, text, error.offset) });
    return undefined;
  }
}

/** Without its spacing, so that saving it another way is no edit. */
function compactJson(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    const offset = Number(
      /at position (\d+)/.exec(error.message)?.[1] ?? (/end of JSON/.test(error.message) ? text.length : 0),
    );
    const cause = error.message.replace(/ in JSON at position.*|, (?:\.\.\.)?".*/s, '');
    throw new TextError(`this is not JSON (${cause}); in Python, write it with json.dump`, offset);
  }
}

/** `reader` is at the model's `file`. */
export function filesFor(reader: Reader, { readFile, importModule }: FileAccess): ModelFiles {
  return {
    json: (path) => parseFile(path, compactJson, reader, readFile),
    module: (path) => importFunction(path, reader, importModule),
  };
}

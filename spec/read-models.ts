import { isRecord, type Data } from './data.js';
import { placeAt, TextError } from './faults.js';
import { importers } from './imports/index.js';
import { isModelSpec } from './models/compile.js';
import type { ModelSpec } from './models/model-spec.js';
import { quote } from './phrases.js';
import type { Reader } from './reader.js';
import { NOT_UTF8, textOf } from './text.js';

/** Gives a file that an assignment names, relative to the assignment. It throws if there is none. */
export type ReadFile = (path: string) => { name: string; content: string | Uint8Array };

function importModel(path: string, reader: Reader, readFile?: ReadFile): ModelSpec | undefined {
  const extension = /\.[^.]*$/.exec(path)?.[0].toLowerCase() ?? '';
  if (!Object.hasOwn(importers, extension)) return void reader.fault(`a model file must end in .POMDP or .nfg`);
  if (!readFile) return void reader.fault('a model file cannot be read here: pass readFile to load');
  let file;
  try {
    file = readFile(path);
  } catch (error) {
    return void reader.fault(`cannot read ${quote(path)}: ${(error as Error).message}`);
  }
  const text = textOf(file.content).replace(/\r\n?/g, '\n');
  try {
    const model = importers[extension](text);
    // A byte that is lost in a comment does no harm.
    const lost = text.indexOf('\uFFFD');
    if (lost >= 0 && JSON.stringify(model).includes('\uFFFD')) throw new TextError(NOT_UTF8, lost);
    return model;
  } catch (error) {
    if (!(error instanceof TextError)) throw error;
    reader.faults.push({ message: error.message, path: reader.path, place: placeAt(file.name, text, error.offset) });
    return undefined;
  }
}

/** Undefined after a fault. Fields beside `file` override those in it. */
export function readModel(written: Data, reader: Reader, readFile?: ReadFile): ModelSpec | undefined {
  if (!isRecord(written) || typeof written.file !== 'string') return isModelSpec(written, reader) ? written : undefined;
  const { file, ...overrides } = written;
  const imported = importModel(file, reader.at('file'), readFile);
  if (!imported) return undefined;
  const { note, ...fields } = imported;
  const spec: unknown = { ...fields, ...overrides };
  return isModelSpec(spec, reader) ? { ...spec, imported: true, ...(note && { note }) } : undefined;
}

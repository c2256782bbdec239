import { isRecord, type Data } from '../../common/data.js';
import { inWords } from '../../common/prose.js';
import { placeAt, TextError } from '../../spec/faults.js';
import type { ModelSpec } from '../../spec/model-spec.js';
import { quote } from '../../common/phrases.js';
import { unknownName } from '../../spec/names.js';
import type { Reader } from '../../spec/reader.js';
import { NOT_UTF8, textOf } from '../../common/text.js';
import { fits, missingKey } from '../../spec/validate.js';
import { Registry } from '../plugin/registry.js';

/** Gives a file that an assignment names, relative to the assignment. It throws if there is none. */
export type ReadFile = (path: string) => { name: string; content: string | Uint8Array };

/** Checks plain data against its type's schema. */
function isModelSpec(data: unknown, { models }: Registry, reader: Reader): data is ModelSpec {
  const list = [...models.keys()];
  if (!isRecord(data) || typeof data.type !== 'string') {
    reader.fault(missingKey('type', { enum: list }), true);
    return false;
  }
  if (models.has(data.type)) return fits(models.get(data.type)!.schema, data, reader);
  reader.at('type').fault(unknownName({ noun: 'model type', list }, data.type));
  return false;
}

function importModel(
  path: string,
  { importers }: Registry,
  reader: Reader,
  readFile?: ReadFile,
): ModelSpec | undefined {
  const extension = [...importers.keys()].find((known) => path.toLowerCase().endsWith(known.toLowerCase()));
  if (!extension) return void reader.fault(`a model file must end in ${inWords([...importers.keys()], 'or')}`);
  if (!readFile) return void reader.fault('a model file cannot be read here: pass readFile to load');
  let file;
  try {
    file = readFile(path);
  } catch (error) {
    return void reader.fault(`cannot read ${quote(path)}: ${(error as Error).message}`);
  }
  const text = textOf(file.content).replace(/\r\n?/g, '\n');
  try {
    const model = importers.get(extension)!(text);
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
export function readModel(
  written: Data,
  registry: Registry,
  reader: Reader,
  readFile?: ReadFile,
): ModelSpec | undefined {
  if (!isRecord(written) || typeof written.file !== 'string')
    return isModelSpec(written, registry, reader) ? written : undefined;
  const { file, ...overrides } = written;
  const imported = importModel(file, registry, reader.at('file'), readFile);
  if (!imported) return undefined;
  const { note, ...fields } = imported;
  const spec: unknown = { ...fields, ...overrides };
  return isModelSpec(spec, registry, reader) ? { ...spec, imported: true, ...(note && { note }) } : undefined;
}

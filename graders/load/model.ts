import { isRecord, record, type Data } from '../../common/data.js';
import { inWords } from '../../common/prose.js';
import type { ModelSpec } from '../../spec/model-spec.js';
import type { ModelType } from '../../spec/model-type.js';
import { unknownName } from '../../spec/names.js';
import { Params, type ParamFormulas } from '../../spec/params.js';
import { Reader } from '../../spec/reader.js';
import { fits, missingKey } from '../../spec/validate.js';
import { collectFaults } from '../faults.js';
import { Registry } from '../plugin/registry.js';
import { filesFor, parseFile, type FileAccess } from './model-files.js';

/** What reading a model may need. */
export interface ModelSetting extends FileAccess {
  readonly registry: Registry;
  /** The fixed params, and one outcome of each drawn one. */
  readonly sample: ParamFormulas;
  /** Those before it. One that is faulty is there, as undefined. */
  readonly earlier: ReadonlyMap<string, ModelSpec | undefined>;
}

function typeOf(data: unknown, { models }: Registry, reader: Reader): ModelType | undefined {
  const list = [...models.keys()];
  if (!isRecord(data) || typeof data.type !== 'string')
    return void reader.fault(missingKey('type', { enum: list }), true);
  return models.get(data.type) ?? void reader.at('type').fault(unknownName({ noun: 'model type', list }, data.type));
}

function checked(data: unknown, registry: Registry, reader: Reader): ModelSpec | undefined {
  const type = typeOf(data, registry, reader);
  return type && fits(type.schema, data, reader) ? (data as ModelSpec) : undefined;
}

/** Fields beside `file` override those in it. */
function imported({ file, ...overrides }: Record<string, Data>, { registry, readFile }: ModelSetting, reader: Reader) {
  const { importers } = registry;
  const extension = [...importers.keys()].find((known) => String(file).toLowerCase().endsWith(known.toLowerCase()));
  if (!extension) {
    const known = inWords([...importers.keys()], 'or');
    return void reader.at('file').fault(`a model file must end in ${known}, unless its "type" reads files`);
  }
  const found = parseFile(String(file), importers.get(extension)!, reader.at('file'), readFile);
  if (!found) return undefined;
  const { note, ...fields } = found;
  const spec = checked({ ...fields, ...overrides }, registry, reader);
  return spec && { ...spec, imported: true as const, ...(note && { note }) };
}

/** The hidden param that holds each student's luck with a generated model. */
export const drawNameOf = (model: string): string => `models.${model}`;

/** The rest of the spec is checked on one draw. */
function generated(
  name: string,
  written: Record<string, Data>,
  { registry, sample, earlier }: ModelSetting,
  reader: Reader,
) {
  const type = typeOf(written, registry, reader);
  const here = reader.at('generate');
  if (type && !type.generator) here.fault(`a model of type ${type.type} cannot be generated`, true);
  if (!type?.generator || !fits(type.generator.schema, written.generate, here)) return undefined;
  const { from } = written.generate as { from?: string };
  if (from !== undefined) here.at('from').index({ noun: 'earlier model', list: [...earlier.keys()] }, from);
  if (from !== undefined && !earlier.get(from)) return undefined;
  const spec: ModelSpec = {
    ...written,
    type: type.type,
    draw: drawNameOf(name),
    ...(from !== undefined && { source: earlier.get(from) }),
  };
  const example = collectFaults(reader.faults, () => registry.generate(spec, new Params(sample), reader.path));
  const fields = example && record(Object.entries(example).filter(([field]) => field !== 'drawn'));
  return fields && fits(type.schema, fields, reader) ? spec : undefined;
}

/** Undefined after a fault. */
export function readModel(name: string, written: Data, setting: ModelSetting, reader: Reader): ModelSpec | undefined {
  const { registry } = setting;
  const fields = isRecord(written) ? (written as Record<string, Data>) : {};
  const attach = registry.models.get(fields.type as string)?.attach;
  if ('generate' in fields) return generated(name, fields, setting, reader);
  if (typeof fields.file === 'string' && !attach) return imported(fields, setting, reader);
  const spec = checked(written, registry, reader);
  if (!spec || !attach) return spec;
  const known = reader.faults.length;
  const added = attach(spec, filesFor(reader.at('file'), setting), reader);
  return reader.faults.length > known ? undefined : { ...spec, ...added };
}

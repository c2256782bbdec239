import { isRecord, type Path } from '../data.js';
import { unknownName } from '../names.js';
import type { Params } from '../params.js';
import { Reader, SUM_SLACK } from '../reader.js';
import { fits, missingKey } from '../validate.js';
import { modelTypes } from './index.js';
import type { ModelSpec } from './model-spec.js';
import type { ModelType } from './model-type.js';

export function typeOfModel(spec: ModelSpec): ModelType {
  return modelTypes.find(({ type }) => type === spec.type)!;
}

/** Checks plain data against its type's schema. An author's model and a student's take this same path. */
export function isModelSpec(data: unknown, reader: Reader): data is ModelSpec {
  const list = modelTypes.map(({ type }) => type);
  if (!isRecord(data) || typeof data.type !== 'string') {
    reader.fault(missingKey('type', { enum: list }), true);
    return false;
  }
  if (list.includes(data.type)) return fits(typeOfModel(data as ModelSpec).schema, data, reader);
  reader.at('type').fault(unknownName({ noun: 'model type', list }, data.type));
  return false;
}

interface Compiled {
  model: unknown;
  /** Only these params were read, so the model serves any others. */
  needs: [name: string, value: number][];
}

const compiled = new WeakMap<ModelSpec, Compiled[]>();
const KEPT_PER_SPEC = 8;

/** The model for the solver. Throws a SpecError with every fault. */
export function compileModel(spec: ModelSpec, params: Params, path: Path = []): unknown {
  const kept = compiled.get(spec) ?? [];
  const holds = ([name, value]: [string, number]) => params.names.includes(name) && params.valueOf(name) === value;
  const found = kept.find(({ needs }) => needs.every(holds));
  if (found) return found.model;
  const reader = new Reader(params, path, spec.imported ? SUM_SLACK.imported : SUM_SLACK.typed);
  const model = typeOfModel(spec).compile(spec, reader);
  reader.settle();
  const needs = params.used.map((name): [string, number] => [name, params.valueOf(name)]);
  compiled.set(spec, [{ model, needs }, ...kept.slice(0, KEPT_PER_SPEC - 1)]);
  return model;
}

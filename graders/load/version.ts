import { isRecord, record, type Data } from '../../common/data.js';
import { inWords } from '../../common/prose.js';
import { AnswerTo, type QuestionSpec } from '../../spec/envelope.js';
import type { ModelSpec } from '../../spec/model-spec.js';
import { nearestName, suggestion } from '../../spec/names.js';
import { Params, type ParamFormulas } from '../../spec/params.js';
import { quote } from '../../common/phrases.js';
import { Reader } from '../../spec/reader.js';
import { fits, missingKey } from '../../spec/validate.js';
import type { Question, Version } from '../assignment.js';
import type { Kind } from '../plugin/kind.js';
import { Registry } from '../plugin/registry.js';
import type { Tolerance } from '../tolerance.js';

/** What a question may refer to. A model or an earlier question that is faulty is there, as undefined. */
export interface Surroundings {
  readonly registry: Registry;
  readonly params: ParamFormulas;
  /** One outcome of each drawn param. */
  readonly sample: ParamFormulas;
  readonly tolerance?: Tolerance;
  readonly models: Readonly<Record<string, ModelSpec | undefined>>;
  readonly earlier: ReadonlyMap<string, Question | undefined>;
}

/** Parts a written question into the fields that every kind has, and the kind's own options. */
export function splitOptions(written: Record<string, Data>, fields: readonly string[], kind: Kind, reader: Reader) {
  const known = [...Object.keys(kind.options), ...fields];
  const entries = Object.entries(written);
  for (const [key] of entries.filter(([key]) => !known.includes(key))) {
    const hint = suggestion(key, nearestName(key, known) ? known : Object.keys(kind.options));
    reader.at(key).fault(`${kind.ask} has no option ${quote(key)}${hint}`, true);
  }
  return {
    common: record(entries.filter(([key]) => fields.includes(key))),
    options: record(entries.filter(([key]) => Object.hasOwn(kind.options, key))),
  };
}

const MOST_KINDS_NAMED = 12;

function othersFor(type: string, registry: Registry): string {
  const fitting = [...registry.kinds.values()].filter(
    ({ needs }) => needs && registry.typesThatProvide(needs).includes(type),
  );
  return fitting.length > 0 && fitting.length <= MOST_KINDS_NAMED
    ? `, which takes ${inWords(
        fitting.map(({ ask }) => ask),
        'or',
      )}`
    : '';
}

function chooseModel(kind: Kind, named: string | undefined, { models, registry }: Surroundings, reader: Reader) {
  const types = registry.typesThatProvide(kind.needs!);
  const names = Object.keys(models);
  const needs = `${kind.ask} needs a model of type ${inWords(types, 'or')}`;
  if (named === undefined && names.length !== 1) {
    return void reader.fault(names.length === 0 ? needs : `say which "model" is meant: ${names.join(', ')}`);
  }
  const name = named ?? names[0];
  if (reader.at('model').index({ noun: 'model', list: names }, name) < 0 || !models[name]) return undefined;
  if (types.includes(models[name].type)) return name;
  return void reader
    .at('model')
    .fault(`${needs}, but ${quote(name)} is of type ${models[name].type}${othersFor(models[name].type, registry)}`);
}

function readWith(written: Record<string, string>, base: ParamFormulas, around: Surroundings, root: Reader) {
  const names = { noun: 'param', list: Object.keys({ ...around.params, ...around.sample }) };
  const params = { ...base, ...written };
  const reader = new Reader(new Params({ ...around.sample, ...params }), [...root.path, 'with'], 0, root.faults);
  for (const [, text, here] of reader.entries(written, names)) here.number(text);
  return params;
}

/** The id that an option follows, if it is `{answerTo}`. */
function readFollowed(written: Data, kind: Kind, name: string, { earlier }: Surroundings, reader: Reader) {
  if (!isRecord(written) || !('answerTo' in written)) return void fits(kind.options[name].schema, written, reader);
  if (!kind.options[name].follows) return void reader.fault(`${name} cannot be the answer to another question`);
  if (!fits(AnswerTo, written, reader)) return undefined;
  const id = written.answerTo;
  if (earlier.has(id)) return id;
  const hint = suggestion(id, [...earlier.keys()]);
  return void reader.at('answerTo').fault(`answerTo must name an earlier question, and ${quote(id)} is not one${hint}`);
}

/** Undefined if its model is faulty. With a `base`, it is an `alsoAccept` entry, which changes that. */
export function readVersion(
  kind: Kind,
  written: Pick<QuestionSpec, 'model' | 'with'> & { options: Record<string, Data> },
  around: Surroundings,
  reader: Reader,
  base?: Version,
): Version | undefined {
  const options = { ...base?.problem.options };
  const follows = { ...base?.follows };
  for (const [name, value] of Object.entries(written.options)) {
    const id = readFollowed(value, kind, name, around, reader.at(name));
    Reflect.deleteProperty(id === undefined ? follows : options, name);
    if (id === undefined) options[name] = value;
    else follows[name] = id;
  }
  for (const [name, { absent, schema }] of Object.entries(kind.options)) {
    if (!absent && !(name in options) && !(name in follows)) reader.fault(missingKey(name, schema));
  }
  const params = readWith(written.with ?? {}, base?.problem.params ?? around.params, around, reader);
  const problem = { ...base?.problem, ask: kind.ask, params, options, path: reader.path };
  if (kind.needs === undefined) {
    if (written.model !== undefined)
      reader.at('model').index({ noun: 'model', list: Object.keys(around.models) }, written.model);
    return { problem, follows };
  }
  const modelName = chooseModel(kind, written.model ?? base?.modelName, around, reader);
  if (modelName === undefined) return undefined;
  return {
    problem: { ...problem, model: around.models[modelName], modelPath: ['models', modelName] },
    follows,
    modelName,
  };
}

import { Registry } from '../graders/plugin/registry.js';
import { topics } from '../graders/topics/index.js';
import { AnswerTo, Envelope, QuestionFields, SectionFields, VersionFields } from '../spec/envelope.js';
import { FLAG_WORDS, type Schema } from '../spec/schema.js';

const registry = new Registry(topics);
const kinds = [...registry.kinds.values()];
export const modelTypes = [...registry.models.values()];

/** Every schema that the loader checks, for the build to compile. */
export function checkedSchemas(): Schema[] {
  const options = kinds.flatMap((kind) => Object.values(kind.options).map(({ schema }) => schema));
  return [
    Envelope,
    QuestionFields,
    VersionFields,
    AnswerTo,
    ...modelTypes.flatMap(({ schema, generator }) => [schema, ...(generator ? [generator.schema] : [])]),
    ...options,
  ];
}

type Json = Record<string, unknown>;

/** The loader sees every scalar as text, but an editor sees numbers and booleans. */
function widened(key: string, value: unknown): unknown {
  if (key === 'enum' && Array.isArray(value)) return value[0] === FLAG_WORDS[0] ? [true, false, 'yes', 'no'] : value;
  const types = key === 'type' ? [value].flat() : [];
  return types.includes('string') ? [...types, 'number', 'boolean'] : value;
}

/** Picks a branch by one key's value, which gives editors the right completions. */
function switchOn(key: string, branches: [value: string, schema: unknown][]): Json {
  return {
    type: 'object',
    // A plug-in may add other values, so these are offered and not required.
    properties: { [key]: { type: 'string', examples: branches.map(([value]) => value) } },
    allOf: branches.map(([value, then]) => ({
      if: { required: [key], properties: { [key]: { const: value } } },
      then,
    })),
  };
}

function withGenerate(schema: Schema, generate: Schema): Json {
  const { properties } = schema as { properties: Json };
  return { if: { required: ['generate'] }, then: { properties: { ...properties, generate } }, else: schema };
}

/** The JSON Schema of a whole assignment, for editors. */
export function editorSchema(): Json {
  const questions = kinds.map(({ ask, options }): [string, Json] => {
    const own = Object.entries(options).map(([name, { schema, follows }]) => [
      name,
      follows ? { anyOf: [schema, AnswerTo] } : schema,
    ]);
    const shared = Object.keys(QuestionFields.properties).map((name) => [name, true]);
    const required = Object.keys(options).filter((name) => !options[name].absent);
    return [ask, { properties: Object.fromEntries([...shared, ...own]), required, additionalProperties: false }];
  });
  const question = { allOf: [{ ...QuestionFields, additionalProperties: true }, switchOn('ask', questions)] };
  const written = switchOn(
    'type',
    modelTypes.map(({ type, schema, generator }) => [
      type,
      generator ? withGenerate(schema, generator.schema) : schema,
    ]),
  );
  const model = {
    if: { required: ['file'], not: { required: ['type'] } },
    then: { properties: { file: { type: 'string' } } },
    else: written,
  };
  const properties = {
    ...Envelope.properties,
    models: { ...Envelope.properties.models, additionalProperties: model },
    questions: {
      ...Envelope.properties.questions,
      items: { if: { required: ['section'] }, then: SectionFields, else: question },
    },
  };
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A Bellmark assignment',
    ...Envelope,
    properties,
  };
  return JSON.parse(JSON.stringify(schema, widened));
}

import type { ErrorObject } from 'ajv';
import { nearestName, suggestion } from './names.js';
import { quote } from '../common/phrases.js';
import type { Reader } from './reader.js';
import { FLAG_WORDS, type Schema, type Static } from './schema.js';
import { validatorFor } from './validators.js';

const TYPE_WORDS: Record<string, string> = { string: 'a single value', array: 'a list', object: 'a map' };

/** Checks data against a schema, and notes a fault for each way in which it differs. */
export function fits<S extends Schema>(schema: S, data: unknown, reader: Reader): data is Static<S> {
  const validate = validatorFor(schema);
  if (validate(data)) return true;
  for (const error of validate.errors ?? []) report(error, reader);
  return false;
}

function report({ keyword, params, instancePath, data, parentSchema }: ErrorObject, root: Reader): void {
  const keys = instancePath.split('/').slice(1);
  const reader = root.at(...keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~')));
  const subject = reader.path.findLast((key) => !/^\d+$/.test(String(key))) ?? 'the assignment';
  const known = Object.keys(parentSchema?.properties ?? {});
  switch (keyword) {
    case 'additionalProperties': {
      const key = params.additionalProperty;
      return reader.at(key).fault(`unknown key ${quote(key)}${suggestion(key, known)}`, true);
    }
    case 'required': {
      const key = params.missingProperty;
      const misspelt = Object.keys(data as object).some(
        (given) => !known.includes(given) && nearestName(given, known) === key,
      );
      return misspelt ? undefined : reader.fault(missingKey(key, parentSchema?.properties[key]), true);
    }
    case 'enum': {
      const allowed: string[] = params.allowedValues[0] === FLAG_WORDS[0] ? ['true', 'false'] : params.allowedValues;
      return reader.fault(
        `${subject} must be ${allowed.join(' or ')}${typeof data === 'string' ? `, not ${quote(data)}` : ''}`,
      );
    }
    case 'type': {
      const wanted = [params.type].flat().flatMap((type: string) => type.split(',').map((word) => TYPE_WORDS[word]));
      const found = data === '' ? 'empty' : TYPE_WORDS[Array.isArray(data) ? 'array' : typeof data];
      return reader.fault(`${subject}: expected ${wanted.join(' or ')} here, but this is ${found}`);
    }
    default:
      return reader.fault(`${subject} breaks the rule ${keyword} ${Object.values(params).join(' ')}`);
  }
}

export function missingKey(key: string, schema?: Schema): string {
  const { enum: values, description } = (schema ?? {}) as { enum?: string[]; description?: string };
  return `missing key ${quote(key)}${values ? ` (${values.join(' or ')})` : ''}${description ? `. ${description}` : ''}`;
}

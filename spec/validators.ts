import { Ajv, type Options, type ValidateFunction } from 'ajv';
import type { Schema } from './schema.js';

/* In the command and the pages, the build swaps this file for the same checks compiled ahead of time. */

export const AJV_OPTIONS: Options = {
  allErrors: true,
  verbose: true,
  strict: false,
  messages: false,
  ownProperties: true,
};

const ajv = new Ajv(AJV_OPTIONS);

export function validatorFor(schema: Schema): ValidateFunction {
  return ajv.compile(schema);
}

import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'esbuild';
import type { Schema } from '../spec/schema.js';
import { AJV_OPTIONS } from '../spec/validators.js';

function validatorsModule(schemas: readonly Schema[]): string {
  const ajv = new Ajv({ ...AJV_OPTIONS, code: { source: true, esm: true } });
  const texts = [...new Set(schemas.map((schema) => JSON.stringify(schema)))];
  texts.forEach((text, i) => ajv.addSchema(JSON.parse(text), `check${i}`));
  const code = standalone(ajv, Object.fromEntries(texts.map((_, i) => [`check${i}`, `check${i}`])));
  const entries = texts.map((text, i) => `[${JSON.stringify(text)}, check${i}]`);
  return `${code}
    const checks = new Map([${entries}]);
    export const validatorFor = (schema) => checks.get(JSON.stringify(schema));`;
}

/** Swaps spec/validators.ts for checks that are compiled now, which saves compiling them at every start. */
export const compiledValidators = (schemas: readonly Schema[]): Plugin => ({
  name: 'compiled-validators',
  setup(build) {
    build.onLoad({ filter: /spec[\\/]validators\.ts$/ }, () => ({ contents: validatorsModule(schemas), loader: 'js' }));
  },
});

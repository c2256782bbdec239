import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'esbuild';
import type { Schema } from '../spec/schema.js';
import { AJV_OPTIONS } from '../spec/validators.js';

/** Ajv is loaded only for a schema that the build has not seen, which is a plug-in's. */
const COMPILED_LATER = `new (require('ajv').Ajv)(${JSON.stringify(AJV_OPTIONS)}).compile(schema)`;

function validatorsModule(schemas: readonly Schema[], isOpen: boolean): string {
  const ajv = new Ajv({ ...AJV_OPTIONS, code: { source: true, esm: true } });
  const texts = [...new Set(schemas.map((schema) => JSON.stringify(schema)))];
  texts.forEach((text, i) => ajv.addSchema(JSON.parse(text), `check${i}`));
  const code = standalone(ajv, Object.fromEntries(texts.map((_, i) => [`check${i}`, `check${i}`])));
  const entries = texts.map((text, i) => `[${JSON.stringify(text)}, check${i}]`);
  return `${code}
    const checks = new Map([${entries}]);
    export function validatorFor(schema) {
      const text = JSON.stringify(schema);
      ${isOpen ? `if (!checks.has(text)) checks.set(text, ${COMPILED_LATER});` : ''}
      return checks.get(text);
    }`;
}

/** Swaps spec/validators.ts for checks that are compiled now, which saves compiling them at every start. */
export const compiledValidators = (schemas: readonly Schema[], { isOpen = false } = {}): Plugin => ({
  name: 'compiled-validators',
  setup(build) {
    build.onLoad({ filter: /spec[\\/]validators\.ts$/ }, () => ({
      contents: validatorsModule(schemas, isOpen),
      loader: 'js',
    }));
  },
});

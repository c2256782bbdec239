import { writeFileSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { compiledValidators } from './compiled-validators.js';
import { modelTypes } from './schemas.js';

const SUFFIX = '?script';

/** Makes `import script from './main.ts?script'` a function that reads that file's bundle for the browser. */
export const browserScripts: Plugin = {
  name: 'browser-scripts',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\?script$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.slice(0, -SUFFIX.length)),
      suffix: SUFFIX,
    }));
    onLoad({ filter: /\.tsx?$/ }, async ({ path, suffix }) => {
      if (suffix !== SUFFIX) return undefined;
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        target: 'es2022',
        write: false,
        // A page loads no assignment, so the only thing that it checks is a student's own model.
        plugins: [compiledValidators(modelTypes.map(({ schema }) => schema))],
        alias: { 'csv-stringify/sync': 'csv-stringify/browser/esm/sync' },
        logLevel: 'warning',
      });
      // A file of its own, since a command that writes no page should not wait to parse it.
      const name = `page-${basename(dirname(path))}-${parse(path).name}.js`;
      writeFileSync(join('dist', name), outputFiles[0].text);
      const file = `require('node:path').join(__dirname, '${name}')`;
      return {
        contents: `let text; export default () => (text ??= require('node:fs').readFileSync(${file}, 'utf8'));`,
      };
    });
  },
};

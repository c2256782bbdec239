import { leanCommand, sideBuilds } from './side-libraries.js';
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { checkedSchemas, editorSchema } from './schemas.js';
import { fillCodeCache } from './code-cache.js';
import { browserScripts } from './browser-scripts.js';
import { compiledValidators } from './compiled-validators.js';
import { inlineCss } from './inline-css.js';
import { noticesFor } from './notices.js';

const shared: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node26',
  outdir: 'dist',
  plugins: [compiledValidators(checkedSchemas(), { isOpen: true }), inlineCss, browserScripts],
  loader: { '.sh': 'text', '.yml': 'text', '.md': 'text' },
  // The same parser. Its build for Node reads process.env at every token, which is slow.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  // What the PDF library needs only to draw web pages.
  external: ['html2canvas', 'dompurify', 'canvg'],
  logLevel: 'warning',
};

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
const sides = await Promise.all(
  sideBuilds.map((side) => build({ ...shared, ...side, plugins: [], format: 'cjs', minify: true, metafile: true })),
);
const [command] = await Promise.all([
  build({
    ...shared,
    entryPoints: { command: 'cli/main.ts' },
    plugins: [...shared.plugins!, leanCommand],
    format: 'cjs',
    minify: true,
    metafile: true,
    sourcemap: 'external',
    sourcesContent: false,
    // The launcher runs it as a plain script, where `import()` has no loader.
    supported: { 'dynamic-import': false },
    banner: { js: '(function (require, __dirname) {' },
    footer: { js: '})' },
  }),
  build({
    ...shared,
    entryPoints: { bellmark: 'cli/launcher.ts' },
    format: 'cjs',
    banner: { js: '#!/usr/bin/env node' },
  }),
  build({ ...shared, entryPoints: { 'writer-thread': 'classroom/output/writer-thread.ts' }, format: 'cjs' }),
  // Its libraries stay outside it, so that users can audit and update them.
  build({
    entryPoints: ['graders/index.ts'],
    outdir: 'dist/library',
    bundle: true,
    packages: 'external',
    format: 'esm',
    target: 'node26',
  }),
]);
// Node starts CommonJS faster than a module.
writeFileSync('dist/package.json', '{"type": "commonjs"}');
writeFileSync('dist/library/package.json', '{"type": "module"}');
chmodSync('dist/bellmark.js', 0o755);
writeFileSync('dist/schema.json', JSON.stringify(editorSchema()));
writeFileSync('dist/NOTICES.txt', noticesFor([command, ...sides].map(({ metafile }) => metafile)));
fillCodeCache();

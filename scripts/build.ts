import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { editorSchema } from '../graders/schemas.js';
import { compiledValidators } from './compiled-validators.js';
import { inlineCss } from './inline-css.js';

const shared: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  outdir: 'dist',
  plugins: [compiledValidators, inlineCss],
  logLevel: 'warning',
};

const REQUIRE = `import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);`;

rmSync('dist', { recursive: true, force: true });
await build({
  ...shared,
  entryPoints: { bellmark: 'cli/main.ts', index: 'graders/index.ts' },
  splitting: true,
  banner: { js: `#!/usr/bin/env node\n${REQUIRE}` },
});
chmodSync('dist/bellmark.js', 0o755);
writeFileSync('dist/schema.json', JSON.stringify(editorSchema()));

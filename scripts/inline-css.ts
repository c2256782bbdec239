import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { transform, type Plugin } from 'esbuild';

/** Makes `import css from './page.css?inline'` the minified text, as it is text under vitest. */
export const inlineCss: Plugin = {
  name: 'inline-css',
  setup(build) {
    build.onResolve({ filter: /\.css\?inline$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace('?inline', '')),
      suffix: '?inline',
    }));
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: 'css', minify: true });
      return { contents: code, loader: 'text' };
    });
  },
};

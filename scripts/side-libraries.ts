/* Keeps out of the command's bundle what most runs would only wait for. */
import type { BuildOptions, Plugin } from 'esbuild';

/** Each is large, and is needed by few commands. */
const SIDE_LIBRARIES = ['jspdf', 'temml', 'markdown-it', 'junit-report-builder', 'ajv'];

const fileOf = (name: string) => `dist/side-${name}.js`;

/** One bundle for each library. */
export const sideBuilds: BuildOptions[] = SIDE_LIBRARIES.map((name) => ({
  stdin: { contents: `module.exports = require('${name}');`, resolveDir: '.' },
  outdir: undefined,
  outfile: fileOf(name),
}));

export const leanCommand: Plugin = {
  name: 'lean-command',
  setup(build) {
    build.onResolve({ filter: new RegExp(`^(?:${SIDE_LIBRARIES.join('|')})$`) }, ({ path }) => ({
      path: fileOf(path).replace('dist', '.'),
      external: true,
    }));
    // Commander loads it only for subcommands that are programs of their own, and Bellmark has none.
    build.onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      /node_modules[\\/]commander/.test(importer) ? { path: 'unused', namespace: 'unused' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
  },
};

import { courses } from './courses.js';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { gradescopeExport, namingMistakes, scale, variants, wholeClass } from './classes.js';
import { commands } from './commands.js';
import { largeModels } from './large.js';
import type { Bench } from './measure.js';
import { pages } from './pages.js';
import { allNash, grid, oneCheck, searches } from './solvers.js';

/* npm run bench -- [--seed N] [CASE...]. The baselines need Python with NumPy and SciPy, lrsnash and Chromium. */

const CASES: Record<string, (bench: Bench) => void | Promise<void>> = {
  class: wholeClass,
  check: oneCheck,
  grid,
  nash: allNash,
  searches,
  mistakes: namingMistakes,
  variants,
  courses,
  commands,
  pages,
  large: largeModels,
  scale,
  gradescope: gradescopeExport,
};

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !Object.hasOwn(CASES, name));
if (unknown) throw new Error(`no case ${unknown}: there are ${Object.keys(CASES).join(', ')}`);

for (const name of positionals.length > 0 ? positionals : Object.keys(CASES)) {
  const random = mersenne(Number(values.seed));
  const work = mkdtempSync(join(tmpdir(), 'bellmark-bench-'));
  try {
    await CASES[name]({ work, between: (from, to) => uniformInt(random, from, to) });
  } finally {
    rmSync(work, { recursive: true });
  }
}

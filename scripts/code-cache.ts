import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';

const SPEC = 'scripts/warm-up.yaml';
const ANSWERS = 'dist/warm-up.json';

function runToFillCache(...args: string[]): string {
  const env = { ...process.env, BELLMARK_FILL_CACHE: '1' };
  const run = spawnSync(process.execPath, ['dist/bellmark.js', ...args], { env, encoding: 'utf8' });
  if (run.status !== 0 && run.status !== 1) throw new Error(`the built command failed: ${run.stderr}`);
  return run.stdout;
}

/** Each run adds the functions that it compiled. One answer is made wrong, to reach the mistakes too. */
export function fillCodeCache(): void {
  const { answers } = JSON.parse(runToFillCache('solve', SPEC, '--json'));
  writeFileSync(ANSWERS, JSON.stringify({ ...answers, 1: { ...answers[1], '(1,1)': 9 } }));
  runToFillCache('check', SPEC, ANSWERS);
  rmSync(ANSWERS);
}

import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { annotations, stepSummary } from '../reports/ci/github.js';
import type { Suite } from '../reports/ci/suite.js';
import { print, UsageError } from './io.js';

export interface CiOptions {
  junit?: string;
  github?: boolean;
}

/** Writes the reports that were asked for. */
export async function reportToCi(command: string, suites: readonly Suite[], options: CiOptions): Promise<void> {
  if (options.junit !== undefined) {
    // `lint --junit *.yaml` would otherwise write over the first assignment.
    if (!/\.xml$/i.test(options.junit)) throw new UsageError(`--junit ${options.junit}: the name must end in .xml`);
    const { junitXml } = await import('../reports/ci/junit.js');
    mkdirSync(dirname(options.junit), { recursive: true });
    writeFileSync(options.junit, junitXml(suites));
  }
  if (!options.github) return;
  const { GITHUB_WORKSPACE = '.', GITHUB_STEP_SUMMARY } = process.env;
  const lines = annotations(suites, (file) => relative(GITHUB_WORKSPACE, file).replaceAll(sep, '/'));
  for (const line of lines) print(line);
  if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, stepSummary(`bellmark ${command}`, suites));
}

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import {
  compareWithRecord,
  examplesFolder,
  examplesIn,
  gradeExamples,
  RECORD_FILE,
  recordText,
} from '../classroom/examples.js';
import { solve } from '../graders/index.js';
import { examplesSuite, type Suite } from '../reports/ci/suite.js';
import { examplesText } from '../reports/text/examples.js';
import { keyJson } from '../reports/text/key.js';
import type { CiOptions } from './ci.js';
import { checkEach } from './each-spec.js';
import { loadAssignment, printReport, UsageError, warn } from './io.js';

/** The first example is today's key, so that a later change to any answer shows. */
const KEY_STUDENT = 'key';

export function recordExamples(spec: string): string {
  const assignment = loadAssignment(spec);
  const folder = examplesFolder(spec);
  if (examplesIn(folder).length === 0) {
    const key = keyJson(solve(assignment, KEY_STUDENT));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${KEY_STUDENT}.json`), `${key}\n`);
  }
  const { grades, ungraded } = gradeExamples(assignment, folder);
  const comparisons = compareWithRecord(grades, folder);
  writeFileSync(join(folder, RECORD_FILE), recordText(grades));
  for (const cause of ungraded) warn(`Recorded with no grade: ${cause}`);
  return examplesText(spec, comparisons, true);
}

function checkExamples(spec: string): Suite {
  const folder = examplesFolder(spec);
  const { grades, ungraded } = gradeExamples(loadAssignment(spec), folder);
  const comparisons = compareWithRecord(grades, folder);
  if (comparisons.length === 0) throw new UsageError(`${folder}: there are no examples; --record makes the first`);
  printReport(examplesText(spec, comparisons, false));
  if (comparisons.some(({ state }) => state !== 'same')) ungraded.forEach(warn);
  return examplesSuite(spec, comparisons);
}

export function run(specs: string[], options: CiOptions & { record?: boolean }): Promise<number> {
  return checkEach('examples', specs, options, (spec) => {
    if (!options.record) return checkExamples(spec);
    printReport(recordExamples(spec));
    return { file: spec, cases: [] };
  });
}

import { join } from 'node:path';
import { safeLine } from '../reports/text/safe.js';
import { printReport } from './io.js';
import { schemaFileFor, writeNewFiles } from './new-files.js';
import { starterAssignment } from './starter.js';

const ASSIGNMENT_FILE = 'assignment.yaml';

export async function run(folder = '.', { course = false } = {}): Promise<number> {
  if (course) return (await import('./course/init-course.js')).run(folder);
  writeNewFiles(folder, { [ASSIGNMENT_FILE]: starterAssignment(), ...schemaFileFor(folder) });
  printReport(
    [
      `Wrote ${safeLine(join(folder, ASSIGNMENT_FILE))}. Edit it, and then, in its folder:`,
      `  bellmark solve ${ASSIGNMENT_FILE}           see the key`,
      `  bellmark lint ${ASSIGNMENT_FILE}            check that it grades fairly`,
      `  bellmark kit ${ASSIGNMENT_FILE} --out kit   write the students' page`,
    ].join('\n'),
  );
  return 0;
}

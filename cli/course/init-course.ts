import { join } from 'node:path';
import { safeText } from '../../reports/text/safe.js';
import { recordExamples } from '../examples.js';
import { print, warn } from '../io.js';
import { isTaken, writeNewFiles } from '../new-files.js';
import { commandFiles } from '../own-files.js';
import { starterAssignment } from '../starter.js';
import readme from './readme.md?raw';
import workflow from './workflow.yml?raw';

const FIRST_ASSIGNMENT = 'assignments/hw1.yaml';
const TOOL = 'tools/bellmark';
const IGNORED = ['/class/', '/kits/', '*.zip', '*.csv'];

type Files = Record<string, string | Uint8Array>;

/** Each part is written whole or, if its path is taken, not at all. */
function courseParts(): Record<string, Files> {
  const tool = { ...commandFiles(), '.gitattributes': '* -text -diff\n' };
  const single = (path: string, text: string) => ({ [path]: { [path]: text } });
  return {
    assignments: { [FIRST_ASSIGNMENT]: starterAssignment(`../${TOOL}/schema.json`) },
    [TOOL]: Object.fromEntries(Object.entries(tool).map(([name, content]) => [`${TOOL}/${name}`, content])),
    ...single('.github/workflows/bellmark.yml', workflow),
    ...single('.gitignore', `# Students' work and grades, and what can be made again.\n${IGNORED.join('\n')}\n`),
    ...single('README.md', readme),
  };
}

/** Adds what a course's repository lacks, and changes nothing that it has. */
export function run(folder: string): number {
  const parts = courseParts();
  const kept = Object.keys(parts).filter((path) => isTaken(join(folder, path)));
  const added = Object.keys(parts).filter((path) => !kept.includes(path));
  writeNewFiles(folder, Object.assign({}, ...added.map((path) => parts[path])));
  if (added.includes('assignments')) recordExamples(join(folder, FIRST_ASSIGNMENT));

  if (added.length > 0) print(safeText(`Wrote in ${folder}: ${added.join(', ')}`));
  if (kept.length > 0) print(`Kept as they were: ${kept.join(', ')}`);
  if (kept.includes('.gitignore')) warn(`To keep grades out of Git, see that .gitignore has ${IGNORED.join(' ')}`);
  print('Push it to a private repository: anyone who can read an assignment can work out its key.');
  return 0;
}

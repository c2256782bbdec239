import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';
import { FIXED_ENTRY } from '../../classroom/output/feedback-zip.js';
import { FAILED, type Visibility } from './results.js';
import runAutograder from './run_autograder.sh?raw';
import setup from './setup.sh?raw';

export const SETTINGS_FILE = 'autograder.json';
export const SPEC_FILE = 'assignment.yaml';
export const ROSTER_FILE = 'roster.csv';
const RUN_FILE = 'run_autograder';

/** Paths in an assignment may lead anywhere, so its model files and modules are stored by number. */
export const modelFile = (index: number, path: string) =>
  `models/${index + 1}${/\.cjs$/i.test(path) ? '.cjs' : /\.m?js$/i.test(path) ? '.mjs' : ''}`;

export interface Settings {
  /** The assignment's file name, which is its title if it states none. */
  name: string;
  /** The paths of its model files, as it writes them. */
  models: string[];
  visibility: Visibility;
}

interface Contents {
  name: string;
  spec: Uint8Array;
  models: ReadonlyMap<string, Uint8Array>;
  roster?: Uint8Array;
  visibility: Visibility;
  /** The built command's files, by name. */
  command: Record<string, Uint8Array>;
}

/** The zip to upload. The same contents give the same bytes. */
export function autograderZip({ name, spec, models, roster, visibility, command }: Contents): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  const add = (path: string, data: string | Uint8Array, mode = FIXED_ENTRY.mode) =>
    zip.addBuffer(Buffer.from(data), path, { ...FIXED_ENTRY, mode });
  add('setup.sh', setup, 0o100755);
  add(RUN_FILE, runAutograder, 0o100755);
  add('failed.json', JSON.stringify(FAILED));
  add(SETTINGS_FILE, JSON.stringify({ name, models: [...models.keys()], visibility } satisfies Settings));
  add(SPEC_FILE, spec);
  [...models].forEach(([path, content], i) => add(modelFile(i, path), content));
  if (roster) add(ROSTER_FILE, roster);
  for (const [file, content] of Object.entries(command)) add(`bellmark/${file}`, content);
  zip.end();
  return buffer(zip.outputStream);
}

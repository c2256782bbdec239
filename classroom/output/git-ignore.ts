import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { OWN_FOLDERS } from '../files/list.js';
import { isJunk } from '../files/names.js';
import { type OutputFolder, recordIn } from './output-folder.js';

export const GIT_IGNORE = '.gitignore';
export const IGNORE_ALL = "# Bellmark's output holds a class's grades, so Git ignores all of this folder.\n*\n";

export const ignoresAll = (root: string): boolean => /^\*\r?$/m.test(recordIn(root, GIT_IGNORE));

export const holdsOnlyOutput = (root: string): boolean =>
  readdirSync(root).every((name) => OWN_FOLDERS.includes(name) || (isJunk(name) && !name.startsWith('.git')));

/** Hides the whole output folder from Git or, if it has other uses too, the folders that Bellmark made in it. */
export function keepOutOfGit(output: OutputFolder): void {
  if (ignoresAll(output.root)) return;
  if (holdsOnlyOutput(output.root)) return output.writeForPeople(GIT_IGNORE, IGNORE_ALL);
  for (const path of OWN_FOLDERS.map((folder) => `${folder}/${GIT_IGNORE}`)) {
    if (output.ownedAt(path) || !existsSync(join(output.root, path))) output.write(path, IGNORE_ALL);
  }
}

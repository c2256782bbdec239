import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { OWN_FOLDERS } from '../files/list.js';
import { isJunk } from '../files/names.js';
import type { OutputFolder } from './output-folder.js';

export const GIT_IGNORE = '.gitignore';
export const IGNORE_ALL = "# Bellmark's output holds a class's grades, so Git ignores all of this folder.\n*\n";

/** Hides the whole output folder from Git or, if it has other uses too, the folders that Bellmark made in it. */
export function keepOutOfGit(output: OutputFolder): void {
  if (/^\*\r?$/m.test(output.previous(GIT_IGNORE))) return;
  const isOwn = (name: string) => OWN_FOLDERS.includes(name) || (isJunk(name) && !name.startsWith('.git'));
  if (readdirSync(output.root).every(isOwn)) return output.writeForPeople(GIT_IGNORE, IGNORE_ALL);
  for (const path of OWN_FOLDERS.map((folder) => `${folder}/${GIT_IGNORE}`)) {
    if (output.ownedAt(path) || !existsSync(join(output.root, path))) output.write(path, IGNORE_ALL);
  }
}

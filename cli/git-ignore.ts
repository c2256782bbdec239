import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { warn } from './io.js';

/** What `git check-ignore` exits with in a repository that would take the file. */
const NOT_IGNORED = 1;

/** Adds a file that holds keys or students' names to the `.gitignore` beside it, if Git would otherwise offer it. */
export function ignoreInGit(file: string): void {
  const [folder, name] = [dirname(file), basename(file)];
  const { status } = spawnSync('git', ['check-ignore', '--quiet', '--no-index', `./${name}`], { cwd: folder });
  if (status !== NOT_IGNORED) return;
  const list = join(folder, '.gitignore');
  appendFileSync(list, `\n/${name.replace(/[\\*?[ ]/g, '\\$&')}\n`);
  warn(`Added ${name} to ${list}, so that it is not committed.`);
}

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../classroom/files.testing.js';
import { ignoreInGit } from './git-ignore.js';

test('an export is ignored once, and only in a repository', () => {
  const cwd = folderWith({ 'hw [3].zip': '' });
  ignoreInGit(join(cwd, 'hw [3].zip'));
  expect(readdirSync(cwd)).toEqual(['hw [3].zip']);

  execFileSync('git', ['init', '-q'], { cwd });
  for (let run = 0; run < 2; run++) ignoreInGit(join(cwd, 'hw [3].zip'));
  expect(execFileSync('git', ['status', '--porcelain'], { cwd, encoding: 'utf8' })).toBe('?? .gitignore\n');
  expect(readFileSync(join(cwd, '.gitignore'), 'utf8').match(/zip/g)).toHaveLength(1);
});

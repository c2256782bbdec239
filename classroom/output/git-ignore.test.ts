import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { answers, Course } from '../course.testing.js';

test.each(['graded', '.'])('Git sees nothing of two runs into "%s"', async (out) => {
  const course = new Course({ '.gitignore': '/in/\n', 'hw.yaml': '', 'in/s1.json': answers({ essay: 'So.' }) });
  const git = (...words: string[]) => execFileSync('git', words, { cwd: course.folder, encoding: 'utf8' });
  git('init', '-q');
  for (let run = 0; run < 2; run++) {
    await course.grade({ out: course.at(out) });
    expect(git('status', '--porcelain', '--untracked-files=all')).toBe('?? .gitignore\n?? hw.yaml\n');
  }
  expect(course.read('.gitignore')).toBe('/in/\n');
});

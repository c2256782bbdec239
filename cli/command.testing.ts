import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const COMMAND = resolve('dist/bellmark.js');

/** Runs the built command in a folder, as it runs at an instructor's desk: in CI it would print less. */
export const bellmarkWith = (env: NodeJS.ProcessEnv, cwd: string, ...args: string[]) =>
  spawnSync(process.execPath, [COMMAND, ...args], {
    cwd,
    env: {
      ...process.env,
      CI: undefined,
      GITHUB_ACTIONS: undefined,
      TF_BUILD: undefined,
      JENKINS_URL: undefined,
      ...env,
    },
    encoding: 'utf8',
    maxBuffer: 1e8,
  });

export const bellmarkIn = (cwd: string, ...args: string[]) => bellmarkWith({}, cwd, ...args);

export const bellmark = (...args: string[]) => bellmarkIn('.', ...args);

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from 'playwright-core';

export function onPath(program: string): string | undefined {
  return (process.env.PATH?.split(delimiter) ?? []).map((folder) => join(folder, program)).find(existsSync);
}

/** How to start the `chromium` on the PATH so that it looks up no host. Undefined if there is none. */
export function chromiumOptions(): LaunchOptions | undefined {
  const executablePath = onPath('chromium');
  const args = [
    '--disable-background-networking',
    '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ];
  return executablePath ? { executablePath, args } : undefined;
}

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from 'playwright-core';

/** How to start the `chromium` on the PATH so that it looks up no host. Undefined if there is none. */
export function chromiumOptions(): LaunchOptions | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const executablePath = folders.map((folder) => join(folder, 'chromium')).find(existsSync);
  const args = ['--disable-background-networking', '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND'];
  return executablePath ? { executablePath, args } : undefined;
}

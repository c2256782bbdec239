import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** All that the command needs to run elsewhere. Its code cache is left out, since that suits one version of Node. */
export function commandFiles(): Record<string, Uint8Array> {
  const names = [
    'bellmark.js',
    'command.js',
    'command.js.map',
    'writer-thread.js',
    'package.json',
    'schema.json',
    'NOTICES.txt',
    ...readdirSync(__dirname).filter((name) => /^(?:page|side)-/.test(name)),
  ];
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(__dirname, name))]));
}

export const WRITER_THREAD = join(__dirname, 'writer-thread.js');

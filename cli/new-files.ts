import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageError } from './io.js';
import { SCHEMA_FILE } from './starter.js';

export const isTaken = (path: string) => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** Writes no file if any of them exists. */
export function writeNewFiles(folder: string, files: Record<string, string | Uint8Array>): void {
  const taken = Object.keys(files).find((name) => isTaken(join(folder, name)));
  if (taken) throw new UsageError(`${join(folder, taken)} exists already. Move it, or give init another folder.`);
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: 'wx' });
  }
}

/** The folder gets a copy of its own: a path into this installation would not work on another machine. */
export function schemaFileFor(folder: string): Record<string, string> {
  if (isTaken(join(folder, SCHEMA_FILE))) return {};
  return { [SCHEMA_FILE]: readFileSync(join(__dirname, 'schema.json'), 'utf8') };
}

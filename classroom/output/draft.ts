import * as fs from 'node:fs';

/** `previous` is where the last run's version of the file lies, if there was a last run. */
export type Draft = [path: string, data: string, previous: string | undefined];

/** An unchanged file is linked, since a regrade would spend most of its time freeing the old copies. */
export function writeDraft([path, data, previous]: Draft): void {
  try {
    if (previous !== undefined && fs.readFileSync(previous, 'utf8') === data) return fs.linkSync(previous, path);
  } catch {
    // The student is new, or the disk has no links.
  }
  fs.writeFileSync(path, data);
}

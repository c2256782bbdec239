import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import yazl from 'yazl';

/** A zip holds local times, so this gives the same bytes in every time zone. */
export const FIXED_ENTRY = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true, mode: 0o100644 };

/** A file from the disk, one from memory, or a zip of one file. */
export type Packed = { name: string } & ({ source: string } | { content: Buffer } | { holding: Packed });

function zipped(files: Packed[], fail: (error: unknown) => void): NodeJS.ReadableStream {
  const zip = new yazl.ZipFile().once('error', fail);
  for (const file of files) {
    if ('source' in file) zip.addFile(file.source, file.name, FIXED_ENTRY);
    else if ('content' in file) zip.addBuffer(file.content, file.name, FIXED_ENTRY);
    else zip.addReadStreamLazy(file.name, FIXED_ENTRY, (open) => open(null, zipped([file.holding], fail)));
  }
  zip.end();
  return zip.outputStream;
}

/** Packs files under the names that a platform's upload expects. */
export function writeFeedbackZip(target: string, files: Packed[]): Promise<void> {
  return new Promise((resolve, reject) => {
    pipeline(zipped(files, reject), createWriteStream(target, { flush: true })).then(resolve, reject);
  });
}

import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import yazl from 'yazl';

/** A zip holds local times, so this gives the same bytes in every time zone. */
export const FIXED_ENTRY = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true, mode: 0o100644 };

/** Packs files from the disk, under the names that a platform's upload expects. */
export async function writeFeedbackZip(target: string, files: { name: string; source: string }[]): Promise<void> {
  const zip = new yazl.ZipFile();
  const failed = new Promise<never>((_, reject) => zip.once('error', reject));
  for (const { name, source } of files) zip.addFile(source, name, FIXED_ENTRY);
  zip.end();
  await Promise.race([failed, pipeline(zip.outputStream, createWriteStream(target, { flush: true }))]);
}

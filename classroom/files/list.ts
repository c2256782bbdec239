import { readdirSync, statSync, type Dirent } from 'node:fs';
import { basename, resolve } from 'node:path';
import { compareText } from '../collections.js';
import { InputError, messageOf } from '../input-error.js';
import { bytesOnDisk, readWhole } from './bytes.js';
import { refused, type HandedFile } from './handed-file.js';
import { isJunk, isZip } from './names.js';
import type { Listing } from './zip.js';

/** The folder, in an output folder, that holds Bellmark's own records. It marks the output as not to be graded. */
export const RECORDS = '.bellmark';
const OUTPUT_FOLDERS = ['staff', 'students'];
const MAX_FOLDER_DEPTH = 32;

class DiskFile implements HandedFile {
  constructor(
    readonly path: string,
    private readonly root: string,
  ) {}

  read(limit: number): Buffer {
    return readWhole(`${this.root}/${this.path}`, limit);
  }
}

/** Walks a folder without following links. Zips are set aside, to be listed afterwards. */
function walk(root: string, prefix: string, depth: number, files: HandedFile[], zips: string[]): void {
  if (depth > MAX_FOLDER_DEPTH) throw new Error(`folders are nested past the limit of ${MAX_FOLDER_DEPTH}`);
  const entries: Dirent[] = readdirSync(`${root}/${prefix}`, { withFileTypes: true });
  const holdsOutput = entries.some(({ name }) => name === RECORDS);
  for (const entry of entries) {
    if (isJunk(entry.name) || (holdsOutput && OUTPUT_FOLDERS.includes(entry.name))) continue;
    const path = prefix + entry.name;
    if (entry.isFile()) {
      if (isZip(path)) zips.push(path);
      else files.push(new DiskFile(path, root));
    } else if (entry.isDirectory()) {
      try {
        walk(root, `${path}/`, depth + 1, files, zips);
      } catch (error) {
        files.push(refused(path, messageOf(error)));
      }
    } else {
      files.push(refused(path, entry.isSymbolicLink() ? 'it is a symbolic link' : 'it is not an ordinary file'));
    }
  }
}

const zipAt = (path: string) => bytesOnDisk(path, statSync(path).size);

async function fill(listing: Listing, path: string): Promise<void> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error('no such file or folder');
  if (stats.isDirectory()) {
    const zips: string[] = [];
    walk(path, '', 0, listing.files, zips);
    for (const zip of zips) {
      const { listZip, orRefuse } = await import('./zip.js');
      await orRefuse(zip, listing, () => listZip(zipAt(`${path}/${zip}`), `${zip}/`, listing));
    }
  } else if (!stats.isFile()) {
    throw new Error('it is neither a folder nor an ordinary file');
  } else if (isZip(path)) {
    await (await import('./zip.js')).listZip(zipAt(path), '', listing);
  } else {
    listing.files.push(new DiskFile(basename(path), resolve(path, '..')));
  }
}

/** Every file in a folder or a zip, and in the zips within it, in order of path. */
export async function listFiles(path: string): Promise<Listing> {
  const listing: Listing = { files: [], escaping: [] };
  try {
    await fill(listing, path);
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
  listing.files.sort((a, b) => compareText(a.path, b.path));
  return listing;
}

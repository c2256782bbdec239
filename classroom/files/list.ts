import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { compareText } from '../../common/collections.js';
import { InputError, messageOf } from '../input-error.js';
import { bytesOnDisk, readWhole } from './bytes.js';
import { refused, type HandedFile, type Listing } from './handed-file.js';
import { isJunk, isZip } from './names.js';

/** The folder, in an output folder, that holds Bellmark's own records. It marks the output as not to be graded. */
export const RECORDS = '.bellmark';
const OUTPUT_FOLDERS = ['staff', 'students'];
export const OWN_FOLDERS = [...OUTPUT_FOLDERS, RECORDS];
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

interface Walk extends Listing {
  root: string;
  /** The output folder's path below the root. */
  out: string;
  /** Set aside, to be listed afterwards. */
  zips: string[];
}

/** Links are never followed. */
function walk(found: Walk, prefix: string, depth: number): void {
  if (depth > MAX_FOLDER_DEPTH) throw new Error(`folders are nested past the limit of ${MAX_FOLDER_DEPTH}`);
  const entries = readdirSync(`${found.root}/${prefix}`, { withFileTypes: true });
  const holdsOutput = entries.some(({ name }) => name === RECORDS);
  if (prefix && !holdsOutput && !found.out.startsWith(prefix)) found.folders.push(prefix.slice(0, -1));
  for (const entry of entries) {
    const path = prefix + entry.name;
    if (isJunk(entry.name) || path === found.out || (holdsOutput && OUTPUT_FOLDERS.includes(entry.name))) continue;
    if (entry.isFile()) {
      if (isZip(path)) found.zips.push(path);
      else found.files.push(new DiskFile(path, found.root));
    } else if (entry.isDirectory()) {
      try {
        walk(found, `${path}/`, depth + 1);
      } catch (error) {
        found.files.push(refused(path, messageOf(error)));
      }
    } else {
      const what = entry.isSymbolicLink() ? 'a symbolic link' : 'not an ordinary file';
      found.files.push(refused(path, `it is ${what}`));
    }
  }
}

/** Refuses an output folder whose `students` or `staff` would mix with the submissions. */
function outputWithin(root: string, out?: string): string {
  if (out === undefined || !existsSync(out)) return '';
  const [from, to] = [realpathSync(root), realpathSync(out)];
  const isInside = OUTPUT_FOLDERS.includes(relative(to, from).split(sep)[0]);
  const wouldHide = from === to && existsSync(join(to, 'students')) && !existsSync(join(to, RECORDS));
  if (isInside || wouldHide) throw new Error('the output would be written among these files; choose another --out');
  return relative(from, to).replaceAll(sep, '/');
}

const zipAt = (path: string) => bytesOnDisk(path, statSync(path).size);

async function fill(listing: Listing, path: string, out?: string): Promise<void> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error('no such file or folder');
  if (stats.isDirectory()) {
    const zips: string[] = [];
    walk({ ...listing, root: path, out: outputWithin(path, out), zips }, '', 0);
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

/** Every file in a folder or a zip, and in the zips within it, in order of path. `out` is passed over. */
export async function listFiles(path: string, out?: string): Promise<Listing> {
  const listing: Listing = { files: [], folders: [], escaping: [] };
  try {
    await fill(listing, path, out);
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
  listing.files.sort((a, b) => compareText(a.path, b.path));
  return listing;
}

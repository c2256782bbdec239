import { isUtf8 } from 'node:buffer';
import yauzl from 'yauzl';
import { messageOf } from '../input-error.js';
import { bytesInZip, type Bytes } from './bytes.js';
import { checkExpansion, checkSize, roomToUnpack, MB, refused, type Listing } from './handed-file.js';
import { isJunk, isZip } from './names.js';
import { STORED, ZipEntry } from './zip-entry.js';

const MAX_ZIP_DEPTH = 3;
const MAX_ZIP_ENTRIES = 500_000;
const MAX_NAME_BYTES = 2000;
const MAX_INNER_ZIP_BYTES = 256 * MB;
const MAX_PADDING = MB;

const END_SIGNATURE = 'PK\x05\x06';
const END_RECORD_BYTES = 22;
const UTF8_FLAG = 0x800;
const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;

/** Serves yauzl from memory: a trip to the thread pool for each entry would cost more than grading it. */
class MemoryReader extends yauzl.RandomAccessReader {
  constructor(private readonly bytes: Bytes) {
    super();
  }

  override read(into: Buffer, at: number, length: number, from: number, done: (e: Error | null, n: number) => void) {
    const count = this.bytes.slice(from, length).copy(into, at);
    queueMicrotask(() => done(null, count));
  }
}

/** macOS writes UTF-8 names without the flag that says so. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string {
  if (isUtf8(fileNameRaw)) return yauzl.getFileNameLowLevel(UTF8_FLAG, fileNameRaw, extraFields, false);
  // In Shift-JIS, Big5 and GBK, the second byte of a letter may be that of a backslash.
  const name = yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, true);
  return name.replace(/(?<=[^\0-\x7f])\\/g, '_').replaceAll('\\', '/');
}

/** Where the zip ends. Some tools pad it to a whole block, which yauzl refuses. */
function endOf({ size, slice }: Bytes): number {
  for (const length of [END_RECORD_BYTES, MAX_PADDING]) {
    const start = Math.max(0, size - length);
    const tail = slice(start, length);
    const at = tail.length < END_RECORD_BYTES ? -1 : tail.lastIndexOf(END_SIGNATURE, -END_RECORD_BYTES, 'latin1');
    if (at >= 0) return Math.min(size, start + at + END_RECORD_BYTES + tail.readUInt16LE(at + END_RECORD_BYTES - 2));
  }
  throw new Error('it is not a zip, or was cut short');
}

function refusalOf(entry: yauzl.Entry): string | undefined {
  if (((entry.externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK) return 'it is a symbolic link';
  if (entry.isEncrypted()) return 'it is locked with a password';
  if (entry.compressionMethod !== STORED && !entry.isCompressed()) return 'it is packed by a method other than Deflate';
}

/** Adds a zip's files to `listing`, each after `prefix`. Throws if the zip itself cannot be read. */
export async function listZip(
  bytes: Bytes,
  prefix: string,
  listing: Listing,
  depth = 1,
  allowance = { left: Infinity },
) {
  const zip = await yauzl.fromRandomAccessReaderPromise(new MemoryReader(bytes), endOf(bytes), {
    decodeStrings: false,
  });
  if (zip.entryCount > MAX_ZIP_ENTRIES) throw new Error(`it has more than the limit of ${MAX_ZIP_ENTRIES} entries`);
  let packedTotal = 0;
  for await (const entry of zip.eachEntry()) {
    packedTotal += entry.compressedSize;
    if (packedTotal > bytes.size) throw new Error('its entries overlap');
    if (entry.fileNameLength > MAX_NAME_BYTES) throw new Error(`a name passes the limit of ${MAX_NAME_BYTES} bytes`);
    const name = nameOf(entry);
    if (yauzl.validateFileName(name) !== null) {
      listing.escaping.push(prefix + name);
      continue;
    }
    const parts = name.split('/').filter((part) => part !== '' && part !== '.');
    if (parts.length === 0 || parts.some(isJunk)) continue;
    const path = prefix + parts.join('/');
    const refusal = refusalOf(entry);
    if (name.endsWith('/')) listing.folders.push(path);
    else if (refusal) listing.files.push(refused(path, refusal));
    else if (!isZip(path)) listing.files.push(new ZipEntry(path, bytes, entry));
    else await listInnerZip(new ZipEntry(path, bytes, entry), listing, depth, allowance);
  }
}

async function listInnerZip(entry: ZipEntry, listing: Listing, depth: number, outer: { left: number }) {
  await orRefuse(entry.path, listing, async () => {
    if (depth >= MAX_ZIP_DEPTH) throw new Error(`zips are nested past the limit of ${MAX_ZIP_DEPTH}`);
    const granted = Math.min(outer.left, roomToUnpack(entry.packedSize));
    checkExpansion(entry.size, granted);
    checkSize(entry.size, MAX_INNER_ZIP_BYTES);
    const allowance = { left: granted - entry.size };
    const bytes = bytesInZip(depth, entry.size, () => entry.read(MAX_INNER_ZIP_BYTES));
    try {
      await listZip(bytes, `${entry.path}/`, listing, depth + 1, allowance);
    } finally {
      outer.left -= granted - allowance.left;
    }
  });
}

/** A student's zip that is broken or empty stays in the listing as one refused file, so the student is not lost. */
export async function orRefuse(path: string, listing: Listing, list: () => Promise<void>): Promise<void> {
  const before = listing.files.length;
  try {
    await list();
    if (listing.files.length === before) throw new Error('it holds no files');
  } catch (error) {
    listing.files.length = before;
    listing.files.push(refused(path, `the zip cannot be used: ${messageOf(error)}`));
  }
}

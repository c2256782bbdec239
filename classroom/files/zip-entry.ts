import zlib from 'node:zlib';
import type yauzl from 'yauzl';
import { sumOf } from '../../reference/numbers.js';
import type { Bytes } from './bytes.js';
import { checkSize, type HandedFile } from './handed-file.js';

export const STORED = 0;
const LOCAL_HEADER_BYTES = 30;
const USUAL_HEADER_BYTES = 250;
const MAX_BYTES_READ_AHEAD = 64 * 1024;
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0]);

/** Unpacking stops just past the size that the zip states. */
function unpackingUpTo(size: number): zlib.ZlibOptions {
  const room = size + zlib.constants.Z_MIN_CHUNK;
  return { maxOutputLength: room, chunkSize: room };
}

/** A file in a zip. It is unpacked in one call, since a stream for each small file is several times slower. */
export class ZipEntry implements HandedFile {
  private static ahead = new Map<ZipEntry, Buffer>();

  readonly size: number;
  readonly packedSize: number;
  private readonly offset: number;
  private readonly checksum: number;
  private readonly stored: boolean;

  constructor(
    readonly path: string,
    private readonly bytes: Bytes,
    entry: yauzl.Entry,
  ) {
    this.size = entry.uncompressedSize;
    this.packedSize = entry.compressedSize;
    this.offset = entry.relativeOffsetOfLocalHeader;
    this.checksum = entry.crc32;
    this.stored = entry.compressionMethod === STORED;
  }

  read(limit: number): Buffer {
    checkSize(this.size, limit);
    try {
      checkSize(this.packedSize, 2 * limit);
      const ahead = ZipEntry.ahead.get(this);
      if (ahead && this.fits(ahead)) return ahead;
      const data = this.stored ? this.packed() : zlib.inflateRawSync(this.packed(), unpackingUpTo(this.size));
      if (this.fits(data)) return data;
    } catch (cause) {
      throw new Error('it is damaged in the zip', { cause });
    }
    throw new Error('it is damaged in the zip');
  }

  /** Starting zlib costs as much as unpacking a small file, so several go through it as the members of one gzip file. */
  readAhead(files: HandedFile[]): void {
    const entries = files.filter(
      (file): file is ZipEntry =>
        file instanceof ZipEntry &&
        file.bytes === this.bytes &&
        !file.stored &&
        Math.max(file.size, file.packedSize) <= MAX_BYTES_READ_AHEAD,
    );
    ZipEntry.ahead = new Map();
    try {
      const total = sumOf(entries, ({ size }) => size);
      const members = entries.flatMap((entry) => [GZIP_HEADER, entry.packed(), entry.gzipTrailer()]);
      const all = zlib.gunzipSync(Buffer.concat(members), unpackingUpTo(total));
      let at = 0;
      for (const entry of entries) ZipEntry.ahead.set(entry, all.subarray(at, (at += entry.size)));
    } catch {
      // One is damaged. Reading each alone tells which.
    }
  }

  private packed(): Buffer {
    // Asking for the data with its header saves a read.
    const header = this.bytes.slice(this.offset, this.packedSize + USUAL_HEADER_BYTES);
    const start = this.offset + LOCAL_HEADER_BYTES + header.readUInt16LE(26) + header.readUInt16LE(28);
    return this.bytes.slice(start, this.packedSize);
  }

  private gzipTrailer(): Buffer {
    const trailer = Buffer.allocUnsafe(8);
    trailer.writeUInt32LE(this.checksum, 0);
    trailer.writeUInt32LE(this.size, 4);
    return trailer;
  }

  /** Node has `crc32` from 20.15. */
  private fits(data: Buffer): boolean {
    return data.length === this.size && (zlib.crc32?.(data) ?? this.checksum) === this.checksum;
  }
}

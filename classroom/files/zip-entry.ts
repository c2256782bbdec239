import zlib from 'node:zlib';
import type yauzl from 'yauzl';
import type { Bytes } from './bytes.js';
import { checkSize, type HandedFile } from './handed-file.js';

export const STORED = 0;
const LOCAL_HEADER_BYTES = 30;
const USUAL_HEADER_BYTES = 250;

/** Unpacking stops just past the size that the zip states. */
function unpackingUpTo(size: number): zlib.ZlibOptions {
  const room = size + zlib.constants.Z_MIN_CHUNK;
  return { maxOutputLength: room, chunkSize: room };
}

/** A file in a zip. It is unpacked in one call, since a stream for each small file is several times slower. */
export class ZipEntry implements HandedFile {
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
      const data = this.stored ? this.packed() : zlib.inflateRawSync(this.packed(), unpackingUpTo(this.size));
      if (this.fits(data)) return data;
    } catch (cause) {
      throw new Error('it is damaged in the zip', { cause });
    }
    throw new Error('it is damaged in the zip');
  }

  private packed(): Buffer {
    // Asking for the data with its header saves a read.
    const header = this.bytes.slice(this.offset, this.packedSize + USUAL_HEADER_BYTES);
    const start = this.offset + LOCAL_HEADER_BYTES + header.readUInt16LE(26) + header.readUInt16LE(28);
    return this.bytes.slice(start, this.packedSize);
  }

  private fits(data: Buffer): boolean {
    return data.length === this.size && zlib.crc32(data) === this.checksum;
  }
}

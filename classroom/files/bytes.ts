import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { checkSize } from './handed-file.js';

/** A zip's bytes, wherever they lie. `slice` returns fewer than were asked for at the end. */
export interface Bytes {
  size: number;
  slice(position: number, length: number): Buffer;
}

const WINDOW = 64 * 1024;
const scratch = Buffer.allocUnsafeSlow(WINDOW);

function readAt(descriptor: number, position: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.subarray(0, readSync(descriptor, buffer, 0, length, position));
}

/** A small file takes three system calls, and a huge one is refused before it is read. */
export function readWhole(path: string, limit: number): Buffer {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const length = readSync(descriptor, scratch, 0, WINDOW, 0);
    if (length < WINDOW) return Buffer.from(scratch.subarray(0, length));
    const { size } = fstatSync(descriptor);
    checkSize(size, limit);
    return readAt(descriptor, 0, size);
  } finally {
    closeSync(descriptor);
  }
}

/* Only the zip last read is kept open, and one at each depth within it. So a class of zips costs no more than one. */
let open: { owner: Bytes; descriptor: number; start: number; buffer: Buffer } | undefined;
const kept: { owner: Bytes; buffer: Buffer }[] = [];

export function closeZips(): void {
  if (open) closeSync(open.descriptor);
  open = undefined;
  kept.length = 0;
}

/** Reads ahead while a zip is read in order, as its index always is. */
export function bytesOnDisk(path: string, size: number): Bytes {
  const owner: Bytes = {
    size,
    slice(position, length) {
      if (open?.owner !== owner) {
        closeZips();
        open = { owner, descriptor: openSync(path, 'r'), start: 0, buffer: Buffer.alloc(0) };
      }
      const end = Math.max(position, Math.min(position + length, size));
      const windowEnd = open.start + open.buffer.length;
      if (position < open.start || end > windowEnd) {
        const inOrder = position >= open.start && position <= windowEnd;
        open.buffer = readAt(open.descriptor, position, Math.max(end - position, inOrder ? WINDOW : 0));
        open.start = position;
      }
      return open.buffer.subarray(position - open.start, end - open.start);
    },
  };
  return owner;
}

/** A zip within a zip, unpacked again whenever another at its depth has taken its place. */
export function bytesInZip(depth: number, size: number, unpack: () => Buffer): Bytes {
  const owner: Bytes = {
    size,
    slice(position, length) {
      if (kept[depth]?.owner !== owner) kept[depth] = { owner, buffer: unpack() };
      return kept[depth].buffer.subarray(position, position + length);
    },
  };
  return owner;
}

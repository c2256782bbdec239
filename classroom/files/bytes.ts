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

/** What is kept of the zip last read at each depth of nesting. A class of zips then needs the memory of one. */
const kept: { owner: Bytes; start: number; buffer: Buffer }[] = [];

/** Reads ahead, since a zip is mostly read in order and in small pieces. It holds no file open. */
export function bytesOnDisk(path: string, size: number): Bytes {
  const owner: Bytes = {
    size,
    slice(position, length) {
      const end = Math.min(position + length, size);
      let window = kept[0];
      if (window?.owner !== owner || position < window.start || end > window.start + window.buffer.length) {
        const descriptor = openSync(path, 'r');
        try {
          const buffer = readAt(descriptor, position, Math.max(end - position, WINDOW));
          window = kept[0] = { owner, start: position, buffer };
        } finally {
          closeSync(descriptor);
        }
      }
      return window.buffer.subarray(position - window.start, end - window.start);
    },
  };
  return owner;
}

/** A zip within a zip, unpacked again whenever another at its depth has taken its place. */
export function bytesInZip(depth: number, size: number, unpack: () => Buffer): Bytes {
  const owner: Bytes = {
    size,
    slice(position, length) {
      if (kept[depth]?.owner !== owner) kept[depth] = { owner, start: 0, buffer: unpack() };
      return kept[depth].buffer.subarray(position, position + length);
    },
  };
  return owner;
}

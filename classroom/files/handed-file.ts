/** A file in a folder or a zip. Nothing is read until it is asked for. */
export interface HandedFile {
  /** Below the PATH that holds it, with `/` between the parts. A zip counts as a folder. */
  path: string;
  /** Why it is never opened, such as "it is a symbolic link". */
  refusal?: string;
  /** Known only in a zip. */
  readonly size?: number;
  readonly packedSize?: number;
  /** Throws an error that names the cause if the file is refused, damaged or over `limit` bytes. */
  read(limit: number): Buffer;
}

export interface Listing {
  files: HandedFile[];
  /** The folders' paths, since an empty one may be all that shows a student. */
  folders: string[];
  /** Entries whose path leads out of their zip. They belong to no student. */
  escaping: string[];
}

export const MB = 1024 * 1024;

/** A zip within a zip, or a file that is copied out of one, may unpack to this many times its packed size, plus 1 MB. */
const MAX_EXPANSION = 100;

export const roomToUnpack = (packedSize: number): number => MAX_EXPANSION * packedSize + MB;

export function checkExpansion(size: number, room: number): void {
  if (size > room) throw new Error(`it unpacks past the limit of ${MAX_EXPANSION} times its size`);
}

export function refused(path: string, refusal: string): HandedFile {
  return {
    path,
    refusal,
    read() {
      throw new Error(refusal);
    },
  };
}

export function checkSize(size: number, limit: number): void {
  if (size > limit) throw new Error(`it is larger than the limit of ${Math.floor(limit / MB)} MB`);
}

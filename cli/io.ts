import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../classroom/input-error.js';
import { load, type Assignment } from '../graders/index.js';
import { PluginError } from '../graders/plugin/guard.js';
import { Unreadable } from '../graders/submission/unreadable.js';
import { coloured } from '../reports/text/colour.js';
import { safeText } from '../reports/text/safe.js';
import { SpecError } from '../spec/faults.js';

/** The call cannot be carried out. Its message is printed, and the exit code is 2. */
export class UsageError extends Error {}

const MAX_FILE_BYTES = 50_000_000;

/** A failed system call in words, such as "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** A pipe tells no size, and may never end. */
function readStream(path: string, most: number): Uint8Array {
  const descriptor = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(most);
    let length = 0;
    for (let read = 1; read > 0 && length < most; length += read)
      read = readSync(descriptor, buffer, length, most - length, null);
    return buffer.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

function readBounded(path: string, limit: number): Uint8Array {
  try {
    const stats = statSync(path);
    const content = stats.size > limit ? undefined : stats.isFile() ? readFileSync(path) : readStream(path, limit + 1);
    if (!content || content.length > limit) throw new Error(`the file is larger than the limit of ${limit / 1e6} MB`);
    return content;
  } catch (error) {
    throw new Error(
      (error as NodeJS.ErrnoException).code === 'EISDIR' ? 'this is a folder, not a file' : causeOf(error),
      { cause: error },
    );
  }
}

/** A file that was named on the command line. */
export function readGivenFile(path: string, limit = MAX_FILE_BYTES): Uint8Array {
  try {
    return readBounded(path, limit);
  } catch (error) {
    throw new UsageError(`${path}: ${(error as Error).message}`);
  }
}

/** Tells a `kit.json` by how it starts, so that no kit code is loaded for an assignment. */
export function isKit(content: Uint8Array): boolean {
  return /^\s*\{\s*"bellmarkKit"/.test(new TextDecoder().decode(content.subarray(0, 100)));
}

/** Model files are found relative to the assignment. */
export function readModelFile(spec: string, path: string): { name: string; content: Uint8Array } {
  const name = isAbsolute(path) ? path : join(dirname(spec), path);
  return { name, content: readBounded(name, MAX_FILE_BYTES) };
}

/** Runs an author's module. `require` keeps loading synchronous. */
export function runModule(file: string): unknown {
  readBounded(file, MAX_FILE_BYTES);
  return createRequire(resolve(file))(resolve(file));
}

/** `onRead` is told of each model's file. */
export function loadAssignment(
  file: string,
  content = readGivenFile(file),
  onRead?: (path: string) => void,
): Assignment {
  return load(content, {
    file,
    readFile: (path) => {
      onRead?.(resolve(dirname(file), path));
      return readModelFile(file, path);
    },
    importModule: (path) => runModule(resolve(dirname(file), path)),
  });
}

/** Results go to stdout. The text must be safe already. */
export function print(text: string): void {
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}

/** All else goes to stderr. */
export function warn(text: string): void {
  process.stderr.write(`${safeText(text)}\n`);
}

/** Prints text for people, in colour where the terminal and NO_COLOR allow. */
export function printReport(text: string): void {
  print(process.stdout.isTTY && process.stdout.hasColors() ? coloured(text) : text);
}

/** What a person is told of an error. */
export function errorText(error: unknown): string {
  const { syscall, path, message, stack } = error as NodeJS.ErrnoException;
  if ([SpecError, PluginError, Unreadable, UsageError, InputError].some((type) => error instanceof type))
    return message;
  if (syscall) return `${path ?? syscall}: ${causeOf(error)}`;
  return `internal error, please report it: ${process.env.BELLMARK_DEBUG ? stack : message}`;
}

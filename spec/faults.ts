import type { Path } from '../common/data.js';

/** A place in a file. Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
  /** The line itself. */
  source: string;
}

export interface Fault {
  message: string;
  /** Where in the assignment's data. It is turned into a `place` last. */
  path: Path;
  /** Point at the last key of the path, not at its value. */
  atKey?: boolean;
  place?: Place;
}

/** An assignment, or a file that it names, cannot be used. */
export class SpecError extends Error {
  constructor(readonly faults: readonly Fault[]) {
    super(faults.map(formatFault).join('\n'));
  }
}

/** Thrown by the parser of a model file. */
export class TextError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

export function placeAt(file: string, text: string, offset: number): Place {
  let [line, start, end] = [1, 0, text.indexOf('\n')];
  for (; end >= 0 && end < offset; end = text.indexOf('\n', start)) [line, start] = [line + 1, end + 1];
  const source = text.slice(start, end < 0 ? undefined : end).trimEnd();
  return { file, line, column: Math.min(offset, text.length) - start + 1, source };
}

const EXCERPT_WIDTH = 100;

export function formatFault({ message, place }: Fault): string {
  if (!place) return message;
  const from = place.column > EXCERPT_WIDTH ? place.column - EXCERPT_WIDTH / 2 : 0;
  const excerpt = place.source.slice(from, from + EXCERPT_WIDTH + 20).replaceAll('\t', ' ');
  const caret = '^'.padStart(place.column - from);
  return `${place.file}:${place.line}:${place.column}: ${message}\n  | ${excerpt}\n  | ${caret}`;
}

/** A formatted fault, less the lines that show its place. */
export const withoutExcerpt = (text: string): string => text.split('\n  |')[0];

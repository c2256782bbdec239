import { Random } from '../../random.js';
import { Reader } from '../../reader.js';
import { ListOf, Text } from '../../schema.js';

export const RangeOf = (what: string) => ListOf(Text(), `${what} are whole numbers in [least, greatest]`);

export function readRange(written: readonly string[], reader: Reader): [from: number, to: number] {
  const [from, to] = written.map((text, i) => reader.at(i).number(text, { whole: true, min: -1e9, max: 1e9 }));
  reader.settle();
  return written.length === 2 && from < to ? [from, to] : reader.stop('a range is [least, greatest], and must rise');
}

export function readCount(text: string, min: number, max: number, reader: Reader): number {
  const count = reader.number(text, { whole: true, min, max });
  reader.settle();
  return count;
}

const TRIES = 2000;

/** Draws again until the result is fit to ask about. */
export function drawUntil<T>(draw: () => T, isFit: (drawn: T) => boolean, reader: Reader, unfit: string): T {
  for (let tries = 0; tries < TRIES; tries++) {
    const drawn = draw();
    if (isFit(drawn)) return drawn;
  }
  return reader.stop(unfit);
}

export const numbered = (prefix: string, count: number) => Array.from({ length: count }, (_, i) => `${prefix}${i + 1}`);

/** Chances that are easy to work with by hand: tenths, where there are few enough. None is 0. */
export function randomOdds(count: number, random: Random): string[] {
  const whole = count <= 5 ? 10 : 2 * count;
  const cuts = [0, ...random.distinct(count - 1, 1, whole - 1).sort((a, b) => a - b), whole];
  return cuts.slice(1).map((cut, i) => (whole === 10 ? String((cut - cuts[i]) / 10) : `${cut - cuts[i]}/${whole}`));
}

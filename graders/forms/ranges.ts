import { isRecord, record } from '../../common/data.js';
import { findName } from '../../spec/names.js';
import { quote } from '../../common/phrases.js';
import { compareRanges } from '../over/compare-ranges.js';
import type { Interval } from '../over/sample-points.js';
import { NUMBER_OR_INFINITY, type Ranges, type RangesShape } from '../shapes.js';
import { CLASH, Flaw, describeWritten, type Form, type Reading, type Written } from './form.js';
import { isBlank, readValue, writeValue } from './index.js';

const MAX_INTERVALS = 1000;

const PAIR = 'expected [from, to], a list of those, or [] for never';

function readInterval(written: Written, reading: Reading): Interval | Flaw {
  if (!Array.isArray(written) || written.length !== 2) return reading.flaw(PAIR);
  if (written.some(isBlank)) return reading.flaw('a range needs both its ends');
  const [from, to] = written.map((end) => readValue(NUMBER_OR_INFINITY, end, reading) as number | Flaw);
  if (from instanceof Flaw) return from;
  if (to instanceof Flaw) return to;
  return from <= to
    ? [from, to]
    : reading.flaw(`the range from ${from} to ${to} runs backwards: write the lower end first`);
}

function readIntervals(written: Written, reading: Reading): Interval[] | Flaw {
  if (written === CLASH) return readValue(NUMBER_OR_INFINITY, written, reading) as Flaw;
  if (!Array.isArray(written)) return reading.flaw(PAIR);
  if (written.length > MAX_INTERVALS) return reading.flaw(`the limit is ${MAX_INTERVALS} ranges for one choice`);
  const given = written.filter((pair) => !isBlank(pair));
  const pairs: Written[][] = given.every(Array.isArray) ? given.filter((pair) => !pair.every(isBlank)) : [written];
  if (pairs.length === 0) reading.understood++;
  const intervals = pairs.map((pair) => readInterval(pair, reading));
  return intervals.find((interval) => interval instanceof Flaw) ?? (intervals as Interval[]);
}

export const rangesForm: Form<RangesShape, Ranges> = {
  read({ names }, written, reading) {
    if (!isRecord(written))
      return reading.flaw(`expected a map from each ${names.noun} to its ranges, not ${describeWritten(written)}`);
    const given = Object.keys(written).filter((name) => !isBlank(written[name]));
    const intervals: (Interval[] | undefined)[] = names.list.map(() => undefined);
    const unread: number[] = [];
    for (const name of given) {
      const known = reading.flaws.length;
      const index = findName(names, name);
      const read = index < 0 ? reading.unknown(names, name) : readIntervals(written[name], reading);
      if (read instanceof Flaw) unread.push(index);
      else if (String(intervals[index] ?? read) === String(read)) intervals[index] = read;
      else reading.clash = reading.flaw(`${quote(names.list[index])} is given twice, with different values`);
      for (const flaw of reading.flaws.slice(known)) flaw.path.unshift(name);
    }
    return given.length > 0 ? { intervals: intervals.map((list) => list ?? []), unread } : undefined;
  },
  compare: compareRanges,
  write: ({ names }, { intervals }) =>
    record(
      names.list.map((name, i) => [
        name,
        intervals[i].map((ends) => ends.map((end) => writeValue(NUMBER_OR_INFINITY, end))),
      ]),
    ),
  blank: ({ names }) => record(names.list.map((name) => [name, null])),
  describe: ({ names, param, range: [, , whole] }) =>
    `a map from each ${names.noun} to the ranges of ${param} in which it is best, as [[from, to], ...]${whole ? ' with both ends included' : ''}; [] for never`,
  largest: ({ range }) => range[1] - range[0],
};

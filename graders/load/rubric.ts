import type { Data } from '../../common/data.js';
import { tidy } from '../../common/phrases.js';
import { sumOf } from '../../common/numbers.js';
import { Reader } from '../../spec/reader.js';
import { Either, Fields, ListOf, Text } from '../../spec/schema.js';
import { fits } from '../../spec/validate.js';
import type { RubricItem } from '../assignment.js';

export const Rubric = Either(
  [Text(), ListOf(Fields({ text: Text(), points: Text() }))],
  'What the marker looks for: text, or items with their points.',
);

/** A rubric that does not fit its schema has been reported as an option already. */
export function readRubric(written: Data | undefined, points: number, reader: Reader): RubricItem[] | undefined {
  if (written === undefined || !fits(Rubric, written, new Reader(reader.params))) return undefined;
  if (typeof written === 'string') return [{ text: written }];
  const items = written.map((item, i) => ({
    text: item.text,
    points: reader.at(i, 'points').number(item.points, { min: 0 }),
  }));
  const sum = sumOf(items, (item) => item.points);
  if (Math.abs(sum - points) > 1e-9)
    reader.fault(`the rubric's points add up to ${tidy(sum)}, but the question has ${tidy(points)}`);
  return items;
}

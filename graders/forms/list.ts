import { isRecord } from '../../common/data.js';
import type { ListShape, Value } from '../shapes.js';
import { withoutFlaws } from '../walk.js';
import { describeWritten, type Form, type Mark, type Tally, type Written } from './form.js';
import { agrees, blankOf, compareAsOne, describeShape, readPart, writeValue } from './index.js';
import { isLoneRecord } from './record.js';
import { compareEntry, isQuantity } from './table.js';

/** For a list whose length the problem does not state. */
const MAX_LIST_ITEMS = 10_000;

/** A repeat that is written another way is looked for among this many wrong items. */
const WRONG_ITEMS_KEPT = 50;

/** Items may also be numbered from 1 in a map. */
function itemsIn(written: Written): Written[] | undefined {
  if (Array.isArray(written)) return written;
  if (!isRecord(written)) return undefined;
  const items = Object.keys(written).map((_, i) => written[i + 1]);
  return items.length > 0 && !items.includes(undefined) ? items : undefined;
}

function compareInOrder({ item }: ListShape, key: ArrayLike<Value>, answer: ArrayLike<Value>, tally: Tally): Mark[] {
  const compare = isQuantity(item) ? compareEntry : compareAsOne;
  const marks: Mark[] = [];
  for (let i = 0; i < Math.max(key.length, answer.length); i++) {
    // An item that is left out is wrong even where the key is near 0, as at the end of a series.
    const isUnmatched = i >= key.length || (answer[i] === undefined && key[i] !== undefined);
    marks[i] = isUnmatched ? tally.count(false) : compare(item, key[i], answer[i], tally);
    if (marks[i] && tally.firstFaultOnly) break;
  }
  return marks;
}

/** As a set: the key's items that were found, over all of the key's and the distinct wrong ones. */
function compareInAnyOrder({ item }: ListShape, key: ArrayLike<Value>, answer: ArrayLike<Value>, tally: Tally): Mark[] {
  const found = new Set<number>();
  const verdicts = new Map<string, Mark>();
  const wrong: Value[] = [];
  const marks: Mark[] = [];
  for (let i = 0; i < answer.length; i++) {
    if (answer[i] === undefined) continue;
    const text = JSON.stringify(answer[i]);
    if (!verdicts.has(text)) {
      let matched = false;
      for (let k = 0; k < key.length; k++) {
        if ((matched && found.has(k)) || !agrees(item, key[k], answer[i], tally)) continue;
        found.add(k);
        matched = true;
      }
      verdicts.set(text, matched ? undefined : true);
      if (!matched && !wrong.some((earlier) => agrees(item, earlier, answer[i], tally))) {
        tally.count(false);
        if (wrong.length < WRONG_ITEMS_KEPT) wrong.push(withoutFlaws(item, answer[i]));
      }
    }
    marks[i] = verdicts.get(text);
    if (marks[i] && tally.firstFaultOnly) break;
  }
  for (let k = 0; k < key.length; k++) tally.count(found.has(k));
  if (found.size < key.length) marks[answer.length] = true;
  return marks;
}

export const listForm: Form<ListShape, ArrayLike<Value>> = {
  read(shape, written, reading) {
    const isLone = shape.anyOrder && shape.item.form === 'record' && isLoneRecord(shape.item, written);
    const items = isLone ? [written] : itemsIn(written);
    if (!items)
      return reading.flaw(`expected a list with an item for each ${shape.noun}, not ${describeWritten(written)}`);
    const limit = MAX_LIST_ITEMS + (shape.length ?? 0);
    if (items.length > limit) return reading.flaw(`the list has ${items.length} items, and the limit is ${limit}`);
    const values = items.map((item, i) => readPart(shape.item, item, reading, i));
    if (items.length > 0 || !shape.anyOrder) return values.some((value) => value !== undefined) ? values : undefined;
    reading.understood++;
    return values;
  },
  compare(shape, key, answer, tally) {
    const part = tally.part();
    const marks = (shape.anyOrder ? compareInAnyOrder : compareInOrder)(shape, key, answer, part);
    return tally.count(part.share) && marks;
  },
  write: (shape, items) => Array.from(items, (item) => writeValue(shape.item, item)),
  blank: (shape) => (shape.length ? Array.from({ length: shape.length }, () => blankOf(shape.item)) : null),
  describe: ({ item, noun, anyOrder }) =>
    `a list${anyOrder ? ', in any order,' : ''} with ${describeShape(item)} for each ${noun}`,
};

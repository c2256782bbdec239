/* No list is read in an order that the handout does not state. */
import { distinct } from '../common/collections.js';
import type { Names } from '../spec/names.js';
import { areNumbered, namesInOrder } from '../spec/order.js';
import { code } from '../common/prose.js';
import { indicesIn } from '../spec/spellings.js';
import { statedOrders } from './forms/layout.js';
import type { Shape, TableShape } from './shapes.js';

/** Past this, the blank answers file shows the order. */
const MOST_LISTED = 60;

export const LIST_LEAD = 'If you write a list in place of a map';

const runsUpwards = (texts: readonly string[]) => texts.every((text, i) => i === 0 || +text === +texts[i - 1] + 1);

function listInWords(names: Names, texts: readonly string[], isInBlank: boolean): string[] {
  if (texts.length < 2) return [];
  const each = `each ${names.noun}`;
  if (texts.length > 3 && areNumbered({ ...names, list: texts }) && runsUpwards(texts)) {
    return [`${each} from ${code(texts[0])} to ${code(texts.at(-1)!)}, in numeric order`];
  }
  if (texts.length > MOST_LISTED && isInBlank) return [`${each} in the order of the blank answers file`];
  return [`${each} in the order ${texts.map(code).join(', ')}`];
}

function tableInWords(shape: TableShape): string[] {
  const { names, only, sparse, optional } = shape;
  if (names.grid) {
    const flat = names.grid.numbering === 'index' ? ', or in the order of their numbers' : '';
    const gaps = names.grid.cells.includes(-1) ? ', with a place for every square' : '';
    return [`each ${names.noun} in rows as the grid is drawn, top row first${flat}${gaps}`];
  }
  if (names.arranged === 'array' && !only)
    return [
      `nested lists, with ${code(names.list[0])} at ${code(`[${indicesIn(names.list[0])!.join('][')}]`)}`,
      ...listInWords(names, namesInOrder(names), true),
    ];
  if (names.among && !only) return listInWords(names.among, namesInOrder(names.among), false);
  const [picked, all] = statedOrders(shape);
  const texts = (only ? picked : all).map((index) => names.list[index]);
  const isInBlank = !sparse && !optional;
  if (texts.length > MOST_LISTED && !isInBlank && !areNumbered(names)) return [];
  return listInWords(names, texts, isInBlank);
}

function ordersInWords(shape: Shape): string[] {
  if (shape.form === 'list') return ordersInWords(shape.item);
  if (shape.form === 'record') {
    const parts = Object.keys(shape.fields).map(code);
    const own = parts.length > 1 ? [`each part in the order ${parts.join(', ')}`] : [];
    return [...own, ...Object.values(shape.fields).flatMap(ordersInWords)];
  }
  if (shape.form !== 'table') return [];
  const entries = 'form' in shape.entry ? [shape.entry] : shape.entry.filter((_, i) => !shape.free?.[i]);
  const inner = distinct(entries).flatMap((entry) =>
    // A policy may give a list of probabilities.
    entry.form === 'choice' && entry.names.among
      ? listInWords(entry.names.among, namesInOrder(entry.names.among), false)
      : ordersInWords(entry),
  );
  return [...tableInWords(shape), ...inner];
}

/** One sentence in Markdown, or none if no part of the answer may be a list in place of a map. */
export function orderNote(shape: Shape, namesAreHidden: boolean): string[] {
  const orders = distinct(ordersInWords(shape));
  if (namesAreHidden && orders.length > 0) return ['Name each entry: write a map, not a list of bare values.'];
  return orders.length > 0 ? [`${LIST_LEAD}, give ${orders.join('; and ')}.`] : [];
}

/* The order in which a list gives an entry for each name. An order holds indices of names. */
import { cached } from '../common/collections.js';
import type { Names } from './names.js';

export type Order = readonly number[];

export const areNumbered = ({ list }: Names) => list.every((name) => /^[+-]?\d+$/.test(name));

export const writtenOrder = ({ list }: Names): Order => [...list.keys()];

/** For each of the texts, its index among the names, or -1. */
export const placesOf = ({ list }: Names, texts: readonly string[]): Order => texts.map((text) => list.indexOf(text));

export const namesInOrder = (names: Names): string[] => statedOrder(names).map((index) => names.list[index]);

const stated = new WeakMap<Names, Order>();

/** What the handout states: the author's order if there is one, else numeric for whole numbers, else as written. */
export function statedOrder(names: Names): Order {
  return cached(stated, names, () => {
    const { list, order, among } = names;
    if (among) return placesOf(names, namesInOrder(among)).filter((index) => index >= 0);
    if (order) return order;
    return areNumbered(names) ? [...list.keys()].sort((a, b) => Number(list[a]) - Number(list[b])) : [...list.keys()];
  });
}

/** Tells each state's actions about those of the whole model. States that shared their actions still do. */
export function amongAll(actionsAt: readonly Names[], among: Names): Names[] {
  const linked = new Map<Names, Names>();
  return actionsAt.map((own) => (own.list.length === 0 ? own : cached(linked, own, () => ({ ...own, among }))));
}

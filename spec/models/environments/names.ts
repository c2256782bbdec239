/* The names of an environment's states and actions, with the ways in which programs write them. */
import { cached, distinct } from '../../../common/collections.js';
import { withMoveSpelling, type Names } from '../../names.js';
import { areNumbered, writtenOrder } from '../../order.js';
import { indicesIn } from '../../spellings.js';
import { NO_ACTIONS } from '../mdp-model.js';
import type { Environment } from './environment.js';
import { nameOf, type Tabulated } from './tabulate.js';

const byValue = (a: string, b: string) => Number(a) - Number(b);

function byParts(a: readonly number[], b: readonly number[]): number {
  return a.map((part, i) => part - b[i]).find((gap) => gap !== 0) ?? 0;
}

/** Lists have a place for each of the table's own states, and none for an `end` that was added. */
export function stateNames(own: readonly string[], hasEnd: boolean, { map, coded, states }: Environment): Names {
  let end = 'end';
  while (own.includes(end)) end += "'";
  const names = { noun: 'state', list: hasEnd ? [...own, end] : own };
  const order = [...own.keys()];
  if (areNumbered({ ...names, list: own })) {
    order.sort((a, b) => byValue(own[a], own[b]));
    const fitsMap = map?.join('').length === own.length && order.every((s, square) => own[s] === String(square));
    const grid = fitsMap && { width: map[0].length, height: map.length, numbering: 'index' as const, cells: order };
    return { ...names, order, ...(grid ? { grid } : !coded && { arranged: 'line' }) };
  }
  if (!own.every((name) => name.startsWith('('))) return { ...names, order };
  const parts = own.map(indicesIn);
  if (!parts.every((indices) => indices && indices.length === parts[0]!.length))
    return { ...names, order, spelling: 'tuple' };
  if (!states) order.sort((a, b) => byParts(parts[a]!, parts[b]!));
  return { ...names, order, spelling: 'tuple', arranged: 'array' };
}

/** Numbered actions run in numeric order. Others run as they first appear, and may be given by index. */
export function actionNames(actionsAt: Tabulated['actionsAt'], { actionOrder = [], meanings }: Environment): Names {
  const list = distinct([...actionOrder.map((action) => nameOf(action, 'action')), ...distinct(actionsAt.flat())]);
  const names = { noun: 'action', list, meanings: meanings?.length === list.length ? meanings : undefined };
  if (areNumbered(names) && actionOrder.length === 0) return { ...names, list: list.toSorted(byValue) };
  return withMoveSpelling({ ...names, order: writtenOrder(names) });
}

/** States with the same actions share their names. */
export function actionsByState(actionsAt: Tabulated['actionsAt'], terminal: readonly boolean[], all: Names): Names[] {
  const known = new Map<string, Names>();
  const meaningOf = (action: string) => all.meanings![all.list.indexOf(action)];
  return terminal.map((ends, s) => {
    if (ends) return NO_ACTIONS;
    const list = actionsAt[s];
    const own = () => ({ noun: all.noun, spelling: all.spelling, list, meanings: all.meanings && list.map(meaningOf) });
    return cached(known, list.join('\n'), own);
  });
}

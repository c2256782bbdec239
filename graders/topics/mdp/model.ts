/* What the kinds about MDPs need from a model, and the shapes that it gives their answers. */
import type { Moves } from '../../../reference/mdp/mdp.js';
import { distinct } from '../../../common/collections.js';
import type { MdpModel } from '../../../spec/models/mdp-model.js';
import type { Names } from '../../../spec/names.js';
import type { Reader } from '../../../spec/reader.js';
import { choice, NUMBER, table, type Shape, type TableShape } from '../../shapes.js';

export interface Asked {
  readonly model: MdpModel;
  readonly reader: Reader;
}

export function discountOf({ model, reader }: { model: { discount?: number }; reader: Reader }): number {
  return model.discount ?? reader.stop('this question needs the model to have a "discount"');
}

export function startOf({ model, reader }: Asked): Float64Array {
  return model.start ?? reader.stop('this question needs the model to have a "start", or a cell marked S');
}

/** All that a policy needs of a model. */
export type Choosing = Pick<MdpModel, 'states' | 'terminal' | 'actionsAt'> & { readonly mdp: Moves };

export function hasChoice({ actionsAt }: Choosing, state: number): boolean {
  return actionsAt[state].list.length > 1;
}

export function byState(model: MdpModel, entry: Shape = NUMBER): TableShape {
  return table(model.states, entry, { free: model.terminal });
}

/** States with the same actions share one shape. */
function shapesOfActions({ actionsAt }: MdpModel, shapeOf: (actions: Names) => Shape): Shape[] {
  const shapes = new Map(distinct(actionsAt).map((actions) => [actions, shapeOf(actions)]));
  return actionsAt.map((actions) => shapes.get(actions)!);
}

export function byMove(
  model: MdpModel,
  entry: Shape = NUMBER,
  rowTraits?: Pick<TableShape, 'anyColumnOrder'>,
): TableShape {
  const entries = shapesOfActions(model, (actions) => table(actions, entry, rowTraits));
  return table(model.states, entries, { free: model.terminal });
}

/** The value that goes with `byMove`. */
export function tableOfMoves<T>({ mdp, actionsAt, terminal }: MdpModel, entry: (move: number) => T) {
  return actionsAt.map(({ list }, s) => (terminal[s] ? undefined : list.map((_, i) => entry(mdp.firstMove[s] + i))));
}

export function policyShape({ model, reader }: Asked): TableShape {
  const free = model.actionsAt.map((_, s) => !hasChoice(model, s));
  if (!free.includes(false)) reader.stop('no state of this model has a choice of actions');
  return table(model.states, shapesOfActions(model, choice), { free });
}

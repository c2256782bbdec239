import { isTerminal, outcomesOf } from '../../reference/mdp/mdp.js';
import type { ForPrograms } from '../model-type.js';
import { namesInOrder, statedOrder } from '../order.js';
import type { Tabulated } from './environments/tabulate.js';
import { EXPECTED_REWARDS, STATES, TRANSITIONS } from './facts.js';
import { evenStart, type MdpModel } from './mdp-model.js';

/** Past this a table would be tens of megabytes, and students build the model from its rules. */
const MAX_OUTCOMES = 250_000;

type Row = [probability: number, next: number, reward: number, done: boolean][];

/** A whole number stays one, so that a program can index with it. */
const asJson = (name: string) => (String(Number(name)) === name ? Number(name) : name);

/** The model as students' code loads it: by index, in the order that lists follow. An environment keeps its own table. */
export function programTable(model: MdpModel, own?: Tabulated): ForPrograms | undefined {
  const mdp = own?.endless ?? model.mdp;
  const order = statedOrder(model.states);
  const actions = model.actions ? namesInOrder(model.actions) : ['go'];
  if (mdp.next.length + order.length * actions.length > MAX_OUTCOMES) return undefined;

  function data() {
    const place = new Map(order.map((s, index) => [s, index]));
    const rowOf = (s: number, action: string): Row => {
      if (isTerminal(mdp, s)) return [[1, place.get(s)!, mdp.terminalValue[s], true]];
      const index = (own?.actionsAt[s] ?? model.actionsAt[s].list).indexOf(action);
      if (index < 0) return [];
      const move = mdp.firstMove[s] + index;
      const isDone = (i: number) => own?.done[mdp.firstOutcome[move] + i] === 1;
      return outcomesOf(mdp, move).map(({ probability, next, reward }, i) => [
        probability,
        place.get(next)!,
        reward,
        isDone(i),
      ]);
    };
    const start = model.start ?? evenStart(model);
    const minimizer = order.flatMap((s, index) => (mdp.minimizer[s] ? [index] : []));
    return {
      discount: model.discount ?? null,
      states: order.map((s) => asJson(model.states.list[s])),
      actions: actions.map(asJson),
      start: order.map((s) => start[s]),
      ...(minimizer.length > 0 && { minimizer }),
      P: order.map((s) => actions.map((action) => rowOf(s, action))),
    };
  }
  return { shows: [STATES, TRANSITIONS, EXPECTED_REWARDS], data };
}

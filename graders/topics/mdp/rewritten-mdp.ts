/* The key of `equivalent-mdp`: the model rewritten with simpler rewards, as a student would hand it in. */
import { Unsolvable } from '../../../reference/budget.js';
import { outcomesOf } from '../../../reference/mdp/mdp.js';
import { toDigits } from '../../../common/numbers.js';
import { record, type Data } from '../../../common/data.js';
import type { MdpModel } from '../../../spec/models/mdp-model.js';

type Entry = readonly [string, Data];

const text = (value: number) => String(toDigits(value, 15));

function nextStates({ mdp, states }: MdpModel, move: number): Data {
  const odds = new Map<number, number>();
  for (const { next, probability } of outcomesOf(mdp, move)) odds.set(next, (odds.get(next) ?? 0) + probability);
  return record([...odds].map(([next, chance]) => [states.list[next], text(chance)]));
}

/** For each state that is not terminal, a map over its actions. */
function byAction(model: MdpModel, entry: (move: number, name: string) => Data): Entry[] {
  const { mdp, states, terminal, actionsAt } = model;
  return states.list.flatMap((state, s) => {
    const entries = actionsAt[s].list.map((action, i): Entry => [
      action,
      entry(mdp.firstMove[s] + i, `${state} ${action}`),
    ]);
    return terminal[s] ? [] : [[state, record(entries)] as const];
  });
}

function written(model: MdpModel, discount: number, transitions: Entry[], rewards: Entry[], scale: number): Data {
  const { mdp, states, terminal } = model;
  const ends = [...states.list.keys()].filter((s) => terminal[s]);
  const worths = ends.map((s): Entry => [states.list[s], text(scale * mdp.terminalValue[s])]);
  const opponents = states.list.filter((_, s) => mdp.minimizer[s]);
  return {
    discount: text(discount),
    terminal: ends.map((s) => states.list[s]),
    ...(opponents.length > 0 && { minimizer: opponents }),
    transitions: record(transitions),
    rewards: record([...rewards, ...worths]),
  };
}

/** R(s, a) is the expected reward. */
export function withActionRewards(model: MdpModel, discount: number): Data {
  const transitions = byAction(model, (move) => nextStates(model, move));
  const rewards = byAction(model, (move) => text(model.mdp.expectedReward[move]));
  return written(model, discount, transitions, rewards, 1);
}

/** Each action leads to a new state that pays R(s, a). A step is now two, so the discount and the values take √γ. */
export function withStateRewards(model: MdpModel, discount: number): Data {
  if (discount === 0) throw new Unsolvable('at discount 0, no later state can pay for an action');
  const taken = new Set(model.states.list);
  const added: Entry[] = [];
  const rewards: Entry[] = [];
  const transitions = byAction(model, (move, pair) => {
    let name = `after ${pair}`;
    while (taken.has(name)) name += "'";
    taken.add(name);
    added.push([name, { go: nextStates(model, move) }]);
    rewards.push([name, text(model.mdp.expectedReward[move])]);
    return record([[name, '1']]);
  });
  return written(model, Math.sqrt(discount), [...transitions, ...added], rewards, Math.sqrt(discount));
}

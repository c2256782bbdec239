/* Models as students misread them. */
import { buildMdp, withRewards } from '../../../reference/mdp/builder.js';
import { gridworldMdp, STAY, type Cell, type Gridworld } from '../../../reference/mdp/gridworld.js';
import { movesOf, outcomesOf } from '../../../reference/mdp/mdp.js';
import { GRIDWORLD, type GridModel } from '../../../spec/models/gridworld.js';
import { MDP, type MdpModel } from '../../../spec/models/mdp-model.js';
import { onModel, type Twist } from '../../plugin/mistake.js';

function inWorld(model: GridModel, changes: Partial<Gridworld>): GridModel {
  const mdp = gridworldMdp({ ...model.world, ...changes });
  const start = model.start && Float64Array.from({ length: mdp.stateCount }, (_, s) => model.start![s] ?? 0);
  return { ...model, mdp, start };
}

export function onWorld(change: (world: Gridworld) => Partial<Gridworld> | false | undefined): Twist {
  return onModel(GRIDWORLD, (model) => {
    const changes = change(model.world);
    return changes ? inWorld(model, changes) : undefined;
  });
}

export const resetsPayTwice = onWorld(({ resets, cells }) => {
  const paid = Array.from(
    resets ?? [],
    ([square, { reward, to }]) => [square, { reward: reward + cells[to].reward, to }] as const,
  );
  return paid.length > 0 && { resets: new Map(paid) };
});

/** γ(r + V), with terminals as they are and with them discounted too. */
export const rewardsDiscounted = [false, true].map((terminalsToo) =>
  onModel(MDP, (model) => {
    const { mdp, discount = 1 } = model;
    if (discount === 1 || (terminalsToo && mdp.terminalValue.every((worth) => worth === 0))) return undefined;
    const worths = mdp.terminalValue.map((worth) => (terminalsToo ? discount * worth : worth));
    return { ...model, mdp: withRewards(mdp, (_, __, reward) => discount * reward, worths) };
  }),
);

const neverEnding = (cell: Cell, state: number): Cell =>
  cell.terminal ? { reward: cell.reward, terminal: false, actions: [STAY], jump: state } : cell;

export const terminalsRepeat = onModel(MDP, (model) => {
  const { mdp, terminal, world } = model as MdpModel & Partial<GridModel>;
  if (world) return inWorld(model as GridModel, { cells: world.cells.map(neverEnding) });
  if (mdp.terminalValue.every((worth) => worth === 0)) return undefined;
  const rows = terminal.map((ends, s) => ({
    moves: ends
      ? [[{ next: s, probability: 1, reward: mdp.terminalValue[s] }]]
      : movesOf(mdp, s).map((move) => outcomesOf(mdp, move)),
    minimizer: mdp.minimizer[s] === 1,
  }));
  return { ...model, mdp: buildMdp(rows) };
});

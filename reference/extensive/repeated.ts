import { dot, sumOf } from '../../common/numbers.js';
import { Budget, Unsolvable } from '../budget.js';
import type { Mix } from '../games/game.js';
import { pureMix } from '../games/maximin.js';
import { allNash } from '../games/nash.js';
import {
  actionWorths,
  asMatrixGame,
  isEquilibrium,
  type NormalForm,
  payoffsAt,
  profilesOf,
  pureNashProfiles,
} from '../games/normal-form.js';
import { LEAF, type TreeNode } from '../trees/tree.js';
import { type Behaviour, type Extensive, withSets } from './game.js';
import { deviatorIn } from './replies.js';
const MAX_NODES = 100_000;

/** Where a player moves: after these profiles, one for each earlier round. */
export interface Occasion {
  readonly player: number;
  readonly history: readonly (readonly number[])[];
}

export interface Repeated {
  readonly game: Extensive;
  /** By information set. */
  readonly occasions: readonly Occasion[];
}

/** A stage game played for some rounds, with all moves seen after each. One round is the game itself. */
export function repeated(stage: NormalForm, rounds: number, discount: number): Repeated {
  const { sizes } = stage;
  if (stage.payoffs.length ** rounds > MAX_NODES || rounds > 20)
    throw new Unsolvable(`too large to solve: the game has more than ${MAX_NODES} outcomes, or 20 rounds`);
  const nodes: TreeNode[] = [];
  const occasions: Occasion[] = [];
  function add(history: Occasion['history'], profile: readonly number[]): number {
    if (profile.length === sizes.length) return add([...history, profile], []);
    const children: number[] = [];
    if (history.length === rounds) {
      const payoffs = sizes.map((_, player) =>
        sumOf(history.keys(), (round) => discount ** round * payoffsAt(stage, history[round])[player]),
      );
      return nodes.push({ mover: LEAF, children, payoffs }) - 1;
    }
    const node = nodes.push({ mover: profile.length, children }) - 1;
    occasions[node] = { player: profile.length, history };
    for (let action = 0; action < sizes[profile.length]; action++) children.push(add(history, [...profile, action]));
    return node;
  }
  add([], []);
  const { game } = withSets(sizes.length, nodes, (node) => JSON.stringify(occasions[node]));
  return { game, occasions: game.sets.map((set) => occasions[set.nodes[0]]) };
}

/** Whether some round that can come about is played otherwise than as an equilibrium of the stage game. */
export function leavesStageEquilibria(
  stage: NormalForm,
  { occasions }: Repeated,
  behaviour: Behaviour,
  slack: number,
  budget: Budget,
): boolean {
  const once = repeated(stage, 1, 1).game;
  const byHistory = Map.groupBy(occasions.keys(), (set) => JSON.stringify(occasions[set].history));
  function leavesAfter(history: Occasion['history']): boolean {
    const mixes = byHistory.get(JSON.stringify(history))?.map((set) => behaviour[set]);
    if (!mixes) return false;
    const played = profilesOf(stage).filter((profile) => profile.every((action, player) => mixes[player][action] > 0));
    return (
      deviatorIn(once, mixes, 0, slack, budget) >= 0 || played.some((profile) => leavesAfter([...history, profile]))
    );
  }
  return leavesAfter([]);
}

/** A first round that is no stage equilibrium, held up by playing a worse one after a deviation. Undefined if there is none. */
export function withThreats(stage: NormalForm, whole: Repeated, budget: Budget): Behaviour | undefined {
  const { game, occasions } = whole;
  const pure = (profile: readonly number[]) => profile.map((action, player) => pureMix(stage.sizes[player], action));
  const equilibria: readonly (readonly Mix[])[] =
    stage.sizes.length === 2 ? allNash(asMatrixGame(stage), budget) : pureNashProfiles(stage).map(pure);
  const worth = (mixes: readonly Mix[], player: number) => dot(actionWorths(stage, mixes)[player], mixes[player]);
  const worst = stage.sizes.map((_, player) => equilibria.toSorted((a, b) => worth(a, player) - worth(b, player))[0]);
  const targets = profilesOf(stage).filter((target) => !isEquilibrium(stage, pure(target)));
  for (const { target, reward } of targets.flatMap((target) => equilibria.map((reward) => ({ target, reward })))) {
    const behaviour = occasions.map(({ player, history: [first] }) => {
      const deviator = first?.findIndex((action, other) => action !== target[other]);
      return (first ? (worst[deviator] ?? reward) : pure(target))[player];
    });
    if (deviatorIn(game, behaviour, 0, 0, budget) < 0) return behaviour;
  }
  return undefined;
}

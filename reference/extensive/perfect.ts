import { Budget, Unsolvable } from '../budget.js';
import type { Mix } from '../games/game.js';
import { secondWeight } from '../games/mixed.js';
import { someEquilibrium } from '../games/normal-form.js';
import { LEAF, type TreeNode } from '../trees/tree.js';
import { type Behaviour, type Extensive, payoffsFrom, subgamesOf, withSets } from './game.js';
import { asBehaviour, normalForm, pureStrategies } from './strategies.js';
/** The subgame at `top`, with each of those within it as a leaf. `sets` are the whole game's that it keeps. */
function cutDown(
  game: Extensive,
  top: number,
  solved: ReadonlyMap<number, readonly number[]>,
): { part: Extensive; sets: number[] } {
  const nodes: TreeNode[] = [];
  const origin: number[] = [];
  function copy(source: number): number {
    const payoffs = solved.get(source);
    const children: number[] = [];
    const node = nodes.push(payoffs ? { mover: LEAF, children, payoffs } : { ...game.nodes[source], children }) - 1;
    origin.push(source);
    if (!payoffs) for (const child of game.nodes[source].children) children.push(copy(child));
    return node;
  }
  copy(top);
  const { game: part, labels: sets } = withSets(game.players, nodes, (node) => game.setOf[origin[node]]);
  return { part, sets };
}

/** An equilibrium of each subgame, from the smallest up. With `isMixed`, one in which someone randomises. */
export function perfectEquilibrium(game: Extensive, isMixed: boolean, budget: Budget): Behaviour {
  const behaviour = new Array<Mix>(game.sets.length);
  const solved = new Map<number, readonly number[]>();
  let needsMixing = isMixed;
  for (const top of subgamesOf(game).reverse()) {
    const { part, sets } = cutDown(game, top, solved);
    const plans = pureStrategies(part, true);
    const own = asBehaviour(
      part,
      plans,
      someEquilibrium(normalForm(part, plans, budget), needsMixing && top === 0, budget),
    );
    sets.forEach((set, i) => (behaviour[set] = own[i]));
    needsMixing &&= own.every((mix) => secondWeight(mix) === 0);
    solved.set(top, payoffsFrom(part, own));
  }
  if (needsMixing) throw new Unsolvable('no equilibrium in which a player randomises was found');
  return behaviour;
}

/** A Nash equilibrium in which someone randomises. It rests on an empty threat only if no perfect one is found. */
export function mixedEquilibrium(game: Extensive, budget: Budget): Behaviour {
  try {
    return perfectEquilibrium(game, true, budget);
  } catch (error) {
    if (!(error instanceof Unsolvable) || subgamesOf(game).length === 1) throw error;
    const plans = pureStrategies(game, true);
    return asBehaviour(game, plans, someEquilibrium(normalForm(game, plans, budget), true, budget));
  }
}

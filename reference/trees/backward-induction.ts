import type { Budget } from '../budget.js';
import { greatest, sumOf } from '../../common/numbers.js';
import { CHANCE, comparePayoffs, expectation, LEAF, type Tree } from './tree.js';

/** A pure subgame-perfect equilibrium: at each node, what everyone gets, and the child that its player picks. */
export interface Induction {
  readonly payoffs: (readonly number[])[];
  readonly moves: (number | undefined)[];
  /** At each node, the children that some equilibrium picks. */
  readonly possibleMoves: number[][];
}

/** How unwelcome it is that `node` is worth `payoffs`, reached by the child `move`. */
export type Penalty = (node: number, payoffs: readonly number[], move: number | undefined) => number;

/** One way to solve the game below a node. */
interface Outcome {
  readonly payoffs: readonly number[];
  readonly penalty: number;
  readonly move?: number;
  /** One for each child. */
  readonly below: readonly Outcome[];
}

const STEPS_PER_OUTCOME = 100;
const JOB = 'trying every way to break the ties';

const totalPenalty = (outcomes: readonly Outcome[]) => sumOf(outcomes, ({ penalty }) => penalty);
const cheaper = (a: Outcome, b: Outcome) => (b.penalty < a.penalty ? b : a);

/** A parent sees only payoffs, so one outcome is enough for each tuple. */
function cheapestPerTuple(outcomes: readonly Outcome[]): Outcome[] {
  const byTuple = new Map<string, Outcome>();
  for (const outcome of outcomes) {
    const tuple = outcome.payoffs.join();
    byTuple.set(tuple, cheaper(byTuple.get(tuple) ?? outcome, outcome));
  }
  return [...byTuple.values()];
}

/** A player may pick any outcome of any child, if each other child has an outcome that pays it no more. */
function choose(player: number, children: readonly number[], options: readonly Outcome[][], budget: Budget): Outcome[] {
  const own = ({ payoffs }: Outcome) => payoffs[player];
  const worst = options.map((outcomes) => outcomes.map(own).reduce((a, b) => Math.min(a, b)));
  const secured = greatest(worst);
  const count = sumOf(options, ({ length }) => length);
  return options.flatMap((outcomes, picked) =>
    outcomes
      .filter((outcome) => comparePayoffs(own(outcome), secured) >= 0)
      .map((outcome) => {
        budget.spend(STEPS_PER_OUTCOME * count, JOB);
        const below = options.map((others, i) =>
          i === picked ? outcome : others.filter((it) => comparePayoffs(own(it), own(outcome)) <= 0).reduce(cheaper),
        );
        return { payoffs: outcome.payoffs, penalty: totalPenalty(below), move: children[picked], below };
      }),
  );
}

/** Chance averages any one outcome of each child. */
function average(odds: readonly number[], options: readonly Outcome[][], budget: Budget): Outcome[] {
  let partial: Outcome[] = [{ payoffs: options[0][0].payoffs.map(() => 0), penalty: 0, below: [] }];
  options.forEach((outcomes, i) => {
    budget.spend((10 * STEPS_PER_OUTCOME + i) * partial.length * outcomes.length, JOB);
    const sums = partial.flatMap((sum) =>
      outcomes.map((outcome) => ({
        payoffs: sum.payoffs.map((soFar, player) => expectation([1, odds[i]], [soFar, outcome.payoffs[player]])),
        penalty: sum.penalty + outcome.penalty,
        below: [...sum.below, outcome],
      })),
    );
    partial = cheapestPerTuple(sums);
  });
  return partial;
}

/**
 * Backward induction, or max-n: each player picks a child that pays it the most. A tie broken one way can change
 * what is best further up, so this keeps every tuple that a node can be worth, and returns the equilibrium with the
 * least total penalty. The work does not depend on `penalty`. No node may have two parents.
 */
export function backwardInduction(tree: Tree, budget: Budget, penalty: Penalty = () => 0): Induction {
  const induction: Induction = { payoffs: [], moves: [], possibleMoves: [] };

  function outcomesOf(node: number): Outcome[] {
    const { mover, children, odds, payoffs } = tree.nodes[node];
    if (mover === LEAF) return [{ payoffs: payoffs!, penalty: 0, below: [] }];
    const options = children.map(outcomesOf);
    const outcomes = mover === CHANCE ? average(odds!, options, budget) : choose(mover, children, options, budget);
    induction.possibleMoves[node] = [...new Set(outcomes.flatMap(({ move }) => move ?? []))];
    return cheapestPerTuple(
      outcomes.map((it) => ({ ...it, penalty: it.penalty + penalty(node, it.payoffs, it.move) })),
    );
  }

  function follow(node: number, { payoffs, move, below }: Outcome): void {
    induction.payoffs[node] = payoffs;
    induction.moves[node] = move;
    tree.nodes[node].children.forEach((child, i) => follow(child, below[i]));
  }
  follow(0, outcomesOf(0).reduce(cheaper));
  return induction;
}

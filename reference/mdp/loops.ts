import type { Budget } from '../budget.js';
import { movesWhere, statesWhere, sweepCost, type Mdp, type MoveSet } from './mdp.js';
import { hasMove } from './policy.js';
import { arrivalsOf } from './reach.js';

/** Whether a state draws among its moves at random, so that it cannot avoid any of them. */
type Mixes = (state: number) => boolean;

/** Those of the moves that can be kept up for ever: each of their outcomes has another such move. */
export function lastingMoves(mdp: Mdp, moves: MoveSet, mixes: Mixes = () => false): MoveSet {
  const { first, move, owner } = arrivalsOf(mdp);
  const lasting = moves.slice();
  const stuck = statesWhere(mdp, (s) => !hasMove(mdp, lasting, s));
  for (const dead of stuck) {
    for (let i = first[dead]; i < first[dead + 1]; i++) {
      if (!lasting[move[i]]) continue;
      const s = owner[move[i]];
      drop(mdp, lasting, s, move[i], mixes);
      if (!hasMove(mdp, lasting, s)) stuck.push(s);
    }
  }
  return lasting;
}

function drop(mdp: Mdp, moves: MoveSet, state: number, move: number, mixes: Mixes): void {
  if (mixes(state)) moves.fill(0, mdp.firstMove[state], mdp.firstMove[state + 1]);
  else moves[move] = 0;
}

/** The end components: each largest set of states that the moves can tour for ever without leaving it. */
export function loopsOf(mdp: Mdp, moves: MoveSet, budget: Budget, mixes: Mixes = () => false): number[][] {
  const { stateCount, firstMove, firstOutcome, next } = mdp;
  for (let kept = moves; ;) {
    budget.spend(8 * sweepCost(mdp), 'finding the loops');
    kept = lastingMoves(mdp, kept, mixes);
    const component = strongComponents(mdp, kept);
    let closed = true;
    for (let s = 0; s < stateCount; s++) {
      for (let m = firstMove[s]; m < firstMove[s + 1]; m++) {
        for (let o = firstOutcome[m]; kept[m] && o < firstOutcome[m + 1]; o++) {
          if (component[next[o]] === component[s]) continue;
          drop(mdp, kept, s, m, mixes);
          closed = false;
        }
      }
    }
    if (!closed) continue;
    const loops = new Map<number, number[]>();
    for (const s of statesWhere(mdp, (state) => hasMove(mdp, kept, state))) {
      if (!loops.has(component[s])) loops.set(component[s], []);
      loops.get(component[s])!.push(s);
    }
    return [...loops.values()];
  }
}

/** The chain's recurrent classes, terminals apart. */
export function closedClasses(chain: Mdp, budget: Budget): number[][] {
  const everyMove = movesWhere(chain, () => true);
  return loopsOf(chain, everyMove, budget);
}

/** By state: a label that it shares with the states that it can reach and return from. Tarjan, without recursion. */
function strongComponents(mdp: Mdp, moves: MoveSet): Int32Array {
  const found = new Int32Array(mdp.stateCount);
  const lowest = new Int32Array(mdp.stateCount);
  const component = new Int32Array(mdp.stateCount);
  const open: number[] = [];
  const path: { state: number; ahead: number[] }[] = [];
  let count = 0;
  const enter = (state: number) => {
    found[state] = lowest[state] = ++count;
    open.push(state);
    path.push({ state, ahead: successors(mdp, moves, state) });
  };
  for (let root = 0; root < mdp.stateCount; root++) {
    if (!found[root]) enter(root);
    while (path.length > 0) {
      const { state, ahead } = path[path.length - 1];
      const next = ahead.at(-1);
      if (next === undefined) {
        path.pop();
        if (lowest[state] === found[state]) while (!component[state]) component[open.pop()!] = found[state];
      } else if (!found[next]) {
        enter(next);
      } else {
        ahead.pop();
        if (!component[next]) lowest[state] = Math.min(lowest[state], lowest[next]);
      }
    }
  }
  return component;
}

function successors({ firstMove, firstOutcome, next }: Mdp, moves: MoveSet, state: number): number[] {
  const states: number[] = [];
  for (let m = firstMove[state]; m < firstMove[state + 1]; m++) {
    if (moves[m]) for (let o = firstOutcome[m]; o < firstOutcome[m + 1]; o++) states.push(next[o]);
  }
  return states;
}

/**
 * Equilibria as pairs of vertices (von Stengel, "Equilibrium computation for two-player games").
 *
 * With positive payoffs, a player's polytope holds the weights z ≥ 0 against which no action of the other earns more
 * than 1. Each action, of either player, is a label with one variable in each polytope: its weight in its owner's,
 * and its shortfall from 1 in the other's. Two points other than the origins are an equilibrium, once scaled to sum
 * to 1, exactly when every label has a variable at 0: each action is unused or a best response.
 */
import { type Budget, Unsolvable } from '../budget.js';
import { ExactTableau } from '../linear/exact-tableau.js';
import { Face } from '../linear/face.js';
import { TIE } from '../ties.js';
import { wholeNumbers } from './fractions.js';
import { forBoth, type Game, isConstantSum, type Mix, opponent, type Pair, type Player } from './game.js';
import { maximin, pureMix } from './maximin.js';
import { pureNash } from './pure.js';

export type Equilibrium = Pair<Mix>;

const MAX_EQUILIBRIA = 10_000;

function origins(game: Game, budget: Budget): [ExactTableau, ExactTableau] {
  return forBoth((player) => ExactTableau.atOrigin(wholeNumbers(game[opponent(player)], budget), budget));
}

/** The variable with the same label in the other player's polytope. */
const partner = ({ rows, columns }: ExactTableau, variable: number): number =>
  variable < columns ? variable + rows : variable - columns;

/** One equilibrium, by the cheapest way that applies. */
export function someNash(game: Game, budget: Budget): Equilibrium {
  const cell = pureNash(game).at(0);
  if (cell) return forBoth((player) => pureMix(game[player].length, cell[player]));
  if (isConstantSum(game)) return forBoth((player) => maximin(game[player], budget).mix);
  return lemkeHowson(game, budget);
}

/** Gives up the first label, then frees each label that is held twice, until the first is held again. */
function lemkeHowson(game: Game, budget: Budget): Equilibrium {
  const start = origins(game, budget);
  const at = [...start];
  const missing = [0, partner(start[0], 0)];
  for (let player: Player = 0, entering = 0; ; player = opponent(player)) {
    const column = at[player].nonbasic.indexOf(entering);
    const row = at[player].leavingRow(column, start[player]);
    const leaving = at[player].basic[row];
    at[player] = at[player].step(row, column);
    if (leaving === missing[player]) return forBoth((each) => at[each].direction());
    entering = partner(at[player], leaving);
  }
}

/**
 * Every extreme equilibrium, with the simplest first. The search gives each label in turn to one polytope or the
 * other, and turns back where a face comes out empty (Audet, Hansen, Jaumard and Savard). Once all are given,
 * any vertex of one face and any of the other make an equilibrium.
 */
export function allNash(game: Game, budget: Budget): Equilibrium[] {
  const found = new Map<string, Equilibrium>();
  const labels = game[0].length + game[1].length;
  /** The row polytope's variables that are not 0 in the equilibria now sought. Those where they are have been found. */
  const positive: number[] = [];

  function search(row: Face, column: Face): void {
    budget.spend(40 * labels, 'the search for all equilibria');
    const variable = mostViolated(row, column);
    if (variable < 0) return collect(row, column);
    const narrowRow = row.where(variable);
    if (narrowRow && !positive.some((each) => narrowRow.holdsAtZero(each))) search(narrowRow, column);
    const narrowColumn = column.where(partner(row.vertex, variable));
    if (!narrowColumn) return;
    positive.push(variable);
    search(row, narrowColumn);
    positive.pop();
  }

  function collect(row: Face, column: Face): void {
    const columnMixes = extremeMixes(column, budget);
    for (const [rowKey, rowMix] of extremeMixes(row, budget)) {
      budget.spend(200 * columnMixes.size, 'the list of equilibria');
      for (const [columnKey, columnMix] of columnMixes) found.set(`${rowKey}|${columnKey}`, [rowMix, columnMix]);
      limitCount(found.size);
    }
  }

  const [row, column] = origins(game, budget).map(Face.whole);
  search(row, column);
  return simplestFirst([...found.values()]);
}

/** Of the labels that neither face holds, the one farthest from 0 in both, since it empties faces soonest. */
function mostViolated(row: Face, column: Face): number {
  const [x, y] = [row.vertex, column.vertex];
  let best = -1;
  let most = 0;
  for (let variable = 0; variable < x.rows + x.columns; variable++) {
    const other = partner(x, variable);
    if (row.holdsAtZero(variable) || column.holdsAtZero(other)) continue;
    const violation = variableAt(x, variable) * variableAt(y, other);
    if (best >= 0 && violation <= most) continue;
    best = variable;
    most = violation;
  }
  return best;
}

function variableAt(vertex: ExactTableau, variable: number): number {
  const row = vertex.basic.indexOf(variable);
  return row < 0 ? 0 : vertex.cell(row, vertex.columns);
}

/** The face's vertices but the origin, each under the list of its positive variables, which tells it from all others. */
function extremeMixes(face: Face, budget: Budget): Map<string, Mix> {
  const mixes = new Map<string, Mix>();
  for (const vertex of face.vertices()) {
    budget.spend(40 * vertex.cells.length, 'the list of equilibria');
    const positive = vertex.basic.filter((_, r) => vertex.sign(r, vertex.columns) > 0).sort();
    if (positive[0] < vertex.columns) mixes.set(positive.join(), vertex.direction());
    limitCount(mixes.size);
  }
  return mixes;
}

function limitCount(equilibria: number): void {
  if (equilibria <= MAX_EQUILIBRIA) return;
  throw new Unsolvable(`too large to solve: the game passes the limit of ${MAX_EQUILIBRIA} extreme equilibria`);
}

/** By the number of actions used, then with earlier actions first. */
function simplestFirst(equilibria: Equilibrium[]): Equilibrium[] {
  const ranked = equilibria.map((equilibrium) => {
    const weights = equilibrium[0].concat(equilibrium[1]);
    return { equilibrium, weights, used: weights.filter((weight) => weight > 0).length };
  });
  ranked.sort((a, b) => {
    const first = a.weights.findIndex((weight, i) => Math.abs(weight - b.weights[i]) > TIE);
    return a.used - b.used || (first < 0 ? 0 : b.weights[first] - a.weights[first]);
  });
  return ranked.map(({ equilibrium }) => equilibrium);
}

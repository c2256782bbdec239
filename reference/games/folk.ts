import { largestMagnitude } from '../../common/numbers.js';
import { TIE } from '../ties.js';
import { comparePayoffs } from '../trees/tree.js';
import { allCells, forBoth, type Game, type Pair, payoffAt, PLAYERS } from './game.js';

/** A payoff for each player. */
export type Point = Pair<number>;

const turn = (a: Point, b: Point, c: Point) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** The corners of the convex hull, anticlockwise. */
function cornersOf(points: readonly Point[]): Point[] {
  const noise = TIE * largestMagnitude(points.flat());
  const sorted = points
    .toSorted((a, b) => a[0] - b[0] || a[1] - b[1])
    .filter((point, i, all) => i === 0 || Math.hypot(point[0] - all[i - 1][0], point[1] - all[i - 1][1]) > noise);
  const side = (inOrder: Point[]) => {
    const kept: Point[] = [];
    for (const point of inOrder) {
      while (kept.length > 1 && turn(kept.at(-2)!, kept.at(-1)!, point) <= (noise * noise) / TIE) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  return sorted.length < 2 ? sorted : [...side(sorted), ...side(sorted.toReversed())];
}

export const feasibleCorners = (game: Game): Point[] =>
  cornersOf(allCells(game).map((cell) => forBoth((player) => payoffAt(game, player, cell))));

/** The part of a convex polygon that gives each player at least their floor. */
export function atLeast(corners: readonly Point[], floors: Point): Point[] {
  const clipped = PLAYERS.reduce((polygon, player) => {
    const above = (point: Point) =>
      comparePayoffs(point[player], floors[player]) === 0 ? 0 : point[player] - floors[player];
    return polygon.flatMap((from, i) => {
      const to = polygon[(i + 1) % polygon.length];
      const share = above(from) / (above(from) - above(to));
      const crossing = forBoth((axis) =>
        axis === player ? floors[player] : from[axis] + share * (to[axis] - from[axis]),
      );
      return [...(above(from) >= 0 ? [from] : []), ...(above(from) * above(to) < 0 ? [crossing] : [])];
    });
  }, corners);
  return cornersOf(clipped);
}

export const isWithin = (corners: readonly Point[], point: Point): boolean =>
  cornersOf([...corners, point]).every((corner) =>
    corners.some((own) => PLAYERS.every((axis) => comparePayoffs(own[axis], corner[axis]) === 0)),
  );

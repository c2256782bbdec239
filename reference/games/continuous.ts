import { greatest } from '../../common/numbers.js';
import { Budget, Unsolvable } from '../budget.js';
import { rootNear } from '../linear/dense.js';

/** Each player picks one number in a range. */
export interface ContinuousGame {
  readonly ranges: readonly (readonly [from: number, to: number])[];
  payoff(player: number, point: readonly number[]): number;
}

/** How many steps a range is tried in. The fine one is for a lone search, and wherever the coarse one sees a flat top. */
const GRID = { coarse: 128, fine: 16_384 };
const GOLDEN = (Math.sqrt(5) - 1) / 2;
const STEPS_PER_SEARCH = 8e4;
const STEPS_PER_POINT = 150;
const NOISE = 1e-12;

/** The top of a hill between two points. Values alone place a smooth top to 8 digits, so its slope then gives the rest. */
function topBetween(height: (x: number) => number, from: number, to: number, [least, most]: readonly number[]): number {
  let [low, high] = [from, to];
  for (let i = 0; i < 60; i++) {
    const [left, right] = [high - GOLDEN * (high - low), low + GOLDEN * (high - low)];
    if (height(left) >= height(right)) high = right;
    else low = left;
  }
  const rough = [from, to].find((end) => (end === least || end === most) && height(end) >= height(low)) ?? low;
  const width = Math.min((to - from) / 16, (rough - least) / 64, (most - rough) / 64);
  const across = (steps: number) => height(rough + steps * width) - height(rough - steps * width);
  const bend = (height(rough + width) + height(rough - width) - 2 * height(rough)) / width ** 2;
  const fine = rough - (8 * across(1) - across(2)) / (12 * width) / bend;
  // At a kink the slope misleads, and the step goes downhill.
  return Math.abs(fine - rough) < width && height(fine) >= height(rough) - NOISE * Math.abs(height(rough))
    ? fine
    : rough;
}

/** Where a function is highest in a range. Of several such places, the one nearest to `near`, which may be that itself. */
function highestIn(
  value: (x: number) => number,
  range: readonly [number, number],
  budget: Budget,
  near?: number,
  steps = GRID.coarse,
): number {
  budget.spend(STEPS_PER_SEARCH + STEPS_PER_POINT * steps, 'searching for best responses');
  const [from, to] = range;
  const height = (x: number) => {
    const y = value(x);
    return Number.isNaN(y) ? -Infinity : y;
  };
  const grid = Array.from({ length: steps + 1 }, (_, i) => (i === steps ? to : from + ((to - from) * i) / steps));
  const heights = grid.map(height);
  const highest = greatest(heights);
  if (steps < GRID.fine && heights.some((y, i) => y === highest && y === heights[i + 1] && y === heights[i + 2]))
    return highestIn(value, range, budget, near, GRID.fine);
  const hills = [...grid.keys()].filter(
    (i) => heights[i] > (heights[i - 1] ?? -Infinity) && heights[i] >= (heights[i + 1] ?? -Infinity),
  );
  const tops = hills.map((i) => {
    const top = topBetween(height, grid[i - 1] ?? from, grid[i + 1] ?? to, range);
    return height(top) >= heights[i] - NOISE * Math.abs(heights[i]) ? top : grid[i];
  });
  const best = greatest(tops.map(height));
  if (!Number.isFinite(best)) throw new Unsolvable('a payoff has no finite maximum');
  const isBest = (x: number) => from <= x && x <= to && height(x) >= best - NOISE * Math.abs(best);
  const step = (to - from) / steps;
  const isFlat = near !== undefined && isBest(near) && (isBest(near - step) || isBest(near + step));
  return isFlat
    ? near
    : tops.filter(isBest).reduce((a, b) => (Math.abs(b - (near ?? from)) < Math.abs(a - (near ?? from)) ? b : a));
}

const replyIn =
  (steps: number) =>
  (game: ContinuousGame, player: number, point: readonly number[], budget: Budget, near = point[player]): number =>
    highestIn((x) => game.payoff(player, point.with(player, x)), game.ranges[player], budget, near, steps);

const quickReply = replyIn(GRID.coarse);

/** The best reply that is nearest to `near`. `known` is one best reply, which may lie on too narrow a hill to find again. */
export function replyNear(
  game: ContinuousGame,
  player: number,
  point: readonly number[],
  budget: Budget,
  near: number,
  known: number,
): number {
  const quick = quickReply(game, player, point, budget, near);
  const [low, high] = [quick, known].map((x) => game.payoff(player, point.with(player, x)));
  return high - low > 1e3 * NOISE * Math.abs(high) ? known : quick;
}

/** The fine steps see narrow hills, and the coarse ones place a top more exactly. */
export const bestReply = (game: ContinuousGame, player: number, point: readonly number[], budget: Budget): number =>
  replyNear(game, player, point, budget, point[player], replyIn(GRID.fine)(game, player, point, budget));

const SWEEPS = 100;

/** An equilibrium that is found from this point: by Newton's method on the best replies, or else by taking them in turn. */
export function equilibriumNear(game: ContinuousGame, start: readonly number[], budget: Budget): number[] | undefined {
  const spans = game.ranges.map(([from, to]) => to - from);
  const inside = (point: readonly number[]) =>
    point.map((x, i) => Math.min(game.ranges[i][1], Math.max(game.ranges[i][0], x)));
  const gaps = (point: number[]) => point.map((x, player) => quickReply(game, player, inside(point), budget) - x);
  const settled = (point?: number[]) =>
    point && gaps(point).every((gap, i) => Math.abs(gap) <= 1e-9 * spans[i]) ? inside(point) : undefined;
  let point = inside(start);
  let found = settled(rootNear(gaps, point, 1e-4 * Math.min(...spans))) ?? settled(point);
  for (let sweep = 0; sweep < SWEEPS && !found; sweep++) {
    for (const player of point.keys()) point = point.with(player, quickReply(game, player, point, budget));
    found = settled(point);
  }
  return found;
}

const STARTS = [0.3, 0.05, 0.6, 0.95, 0];

export function continuousEquilibrium(game: ContinuousGame, budget: Budget): number[] {
  for (const share of STARTS) {
    const found = equilibriumNear(
      game,
      game.ranges.map(([from, to]) => from + share * (to - from)),
      budget,
    );
    if (found) return found;
  }
  throw new Unsolvable('no equilibrium in pure strategies was found');
}

/** Of two players, `leader` commits first and the other replies. */
export function leaderFollower(game: ContinuousGame, leader: number, budget: Budget): number[] {
  const after = (x: number) => {
    const point = game.ranges.map(([from], player) => (player === leader ? x : from));
    return point.with(1 - leader, quickReply(game, 1 - leader, point, budget));
  };
  return after(highestIn((x) => game.payoff(leader, after(x)), game.ranges[leader], budget));
}

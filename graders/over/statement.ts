import { tidy } from '../../common/phrases.js';
import { plain } from '../../common/prose.js';
import { collectFaults } from '../faults.js';
import { pose, relatedTo, type Solving, type Statement } from '../pose/pose.js';
import type { FormulaShape } from '../shapes.js';
import type { Problem } from '../pose/problem.js';
import { Family } from './family.js';
import { pointsOf } from './sample-points.js';
import { inSymbols, plainPoints } from './symbolic.js';

/** The problem in terms of its free params. Failing that, at their declared values, or at any where it holds. */
export function statementOver(problem: Problem, over: FormulaShape['over'], solving: Solving): Statement {
  const names = Object.keys(over);
  const family = new Family(problem, names, relatedTo(solving));
  const points = plainPoints(Object.values(over));
  const versions = collectFaults([], () => points.map((point) => family.poseAt(point).statement()));
  const symbolic = versions && inSymbols(versions, points, names);
  const statement =
    symbolic ??
    collectFaults([], () => pose({ ...problem, over: undefined }, relatedTo(solving)).statement()) ??
    family.poseAt(pointsOf(over)[0]).statement();
  const caveat = symbolic ? '' : ', whatever value is shown for it';
  const ranges = Object.entries(over).map(
    ([name, [from, to, only]]) =>
      `${plain(name)} is free: it may be ${only ? `any whole number from ${from} to ${to}` : `anything between ${tidy(from)} and ${tidy(to)}`}${caveat}.`,
  );
  return { ...statement, notes: [...statement.notes, ...ranges.map((range) => `Here ${range}`)] };
}

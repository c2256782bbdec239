import { isRecord, mapRecord, type Data } from '../../common/data.js';
import type { Names } from '../../spec/names.js';
import { Params } from '../../spec/params.js';
import { tidy } from '../../common/phrases.js';
import { Reader } from '../../spec/reader.js';
import { withoutBigO } from '../forms/formula.js';
import { readAuthored } from '../plugin/options.js';
import { entryCount, type Posed, type Solving } from '../pose/pose.js';
import type { FormulaShape, FormulaValue, Shape, Value } from '../shapes.js';
import { withOptions, type Problem } from '../pose/problem.js';
import { leavesOf, mapLeafShapes, mapLeaves } from '../walk.js';
import { Family } from './family.js';
import { keyOver } from './key.js';
import { MAX_FREE_PARAMS, pointsOf } from './sample-points.js';
import { statementOver } from './statement.js';
import { workingOver } from './working.js';

const MAX_ENTRIES_OVER = 10_000;
/** The model is built and solved about a hundred times. */
const MAX_STATES_OVER = 5000;

type Over = FormulaShape['over'];

export function readOver(written: NonNullable<Problem['over']>, reader: Reader): Over {
  if (Object.keys(written).length > MAX_FREE_PARAMS) reader.stop(`the limit is ${MAX_FREE_PARAMS} free params`);
  const over = mapRecord(written, (ends, name) => {
    const here = reader.at(name);
    const whole = ends.length > 2;
    const [from, to] = ends.slice(0, 2).map((end, i) => here.at(i).number(end, { whole }));
    if (from >= to) here.fault(`the range must rise, and ${tidy(from)} is not below ${tidy(to)}`);
    return whole ? ([from, to, 'whole'] as const) : ([from, to] as const);
  });
  reader.settle();
  return over;
}

function shapeOver(fixed: Shape, over: Over, reader: Reader): { shape: Shape; hasRanges: boolean } {
  const [[param, range], ...others] = Object.entries(over);
  const formula: FormulaShape = { form: 'formula', over };
  let hasRanges = false;
  const shape = mapLeafShapes(fixed, (leaf) => {
    if (leaf.form === 'number' && !leaf.infinite) return formula;
    if (leaf.form !== 'choice') return reader.stop('"over" needs an answer that is made of finite numbers or choices');
    if (others.length > 0) reader.stop('a choice becomes ranges of one param, so "over" can free only one');
    hasRanges = true;
    return { form: 'ranges', names: leaf.names, param, range };
  });
  if (entryCount(shape) > MAX_ENTRIES_OVER) {
    reader.stop(`with "over" an answer may have ${MAX_ENTRIES_OVER} entries; ask for one with "at"`);
  }
  return { shape, hasRanges };
}

function withoutBigOs(answer: Data): Data {
  if (typeof answer === 'string') return withoutBigO(answer);
  return isRecord(answer) ? mapRecord(answer as Record<string, Data>, withoutBigOs) : answer;
}

/** Poses the problem at many values of its free params, and presents them as one problem. */
export function poseOver(written: Problem, solving: Solving): Posed {
  // A kind with no solver takes the author's answer as an option, and works it out at each point.
  const { answer: given } = written.options;
  const problem = given ? withOptions(written, { answer: withoutBigOs(given) }) : written;
  const params = new Params(problem.params);
  const reader = new Reader(params, [...problem.path, 'over']);
  const over = readOver(problem.over!, reader);
  const names = Object.keys(over);
  const points = pointsOf(over);
  const family = new Family(problem, names, solving);
  const sample = family.poseAt(points[0]);
  const states = (sample.model as { states?: Names } | undefined)?.states?.list.length ?? 0;
  if (states > MAX_STATES_OVER)
    reader.stop(`the model has ${states} states, and with "over" the limit is ${MAX_STATES_OVER}`);
  const { shape, hasRanges } = shapeOver(sample.shape, over, reader);
  const members = () => points.map((point) => family.solveAt(point));
  const numbersAt = (index: number, answer: Value) =>
    mapLeaves(shape, answer, (leaf) => (leaf as FormulaValue).samples[index] ?? 0);

  const posed: Posed = {
    kind: sample.kind,
    shape,
    whole: sample.whole,
    params,
    model: sample.model,
    statement: () => statementOver(problem, over, solving),
    solve() {
      const answer = problem.answer ?? given;
      const authored = answer && readAuthored(shape, answer, new Reader(params, [...problem.path, 'answer']));
      const lacksText = () => reader.stop('the answer is no polynomial of low degree, so give its formula as "answer"');
      const valueAt = (index: number) => family.solveAt(points[index]).value;
      const key = keyOver(shape, {
        family,
        over,
        valueAt,
        authored,
        lacksText: problem.unprinted ? undefined : lacksText,
      });
      // Variants share a key unless they differ in a param that it used.
      family.used.forEach(params.valueOf);
      return { value: key, work: undefined };
    },
    explain: sample.explain && (() => workingOver(family, over, params)),
    allowance: sample.allowance && (() => Math.max(...members().map((member) => member.posed.allowance!()))),
    slack: sample.slack && (() => Math.max(...members().map((member) => member.posed.slack!()))),
  };
  if (hasRanges) {
    if (sample.judge ?? sample.score)
      reader.stop(`${problem.ask} is judged as a whole, so its choices cannot become ranges`);
    return posed;
  }

  // Where several answers are right, a formula must give a right one at each point.
  if (sample.nearest) {
    posed.nearest = (_, answer, tolerance) => {
      const keys = members().map((member, i) => member.posed.nearest!(member, numbersAt(i, answer), tolerance));
      return keyOver(shape, { family, over, valueAt: (index) => keys[index] });
    };
  }
  if (sample.judge) {
    posed.judge = (_, answer, tolerance) => {
      for (const [i, { posed, value }] of members().entries()) {
        const numbers = numbersAt(i, answer);
        const finite = leavesOf(sample.shape, numbers).every(({ leaf }) => Number.isFinite(leaf));
        const judgement = finite
          ? posed.judge!(value, numbers, tolerance)
          : 'A formula has no value in part of the range.';
        if (judgement !== true) return judgement;
      }
      return true;
    };
  }
  return posed;
}

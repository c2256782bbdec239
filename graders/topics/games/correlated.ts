import { dot, largestMagnitude } from '../../../common/numbers.js';
import { tidy } from '../../../common/phrases.js';
import { code, inWords } from '../../../common/prose.js';
import { bestCorrelated, incentivesIn, welfareOf } from '../../../reference/games/correlated.js';
import { allCells } from '../../../reference/games/game.js';
import { isNearDistribution } from '../../../reference/games/rounding.js';
import { TIE } from '../../../reference/ties.js';
import type { MatrixModel } from '../../../spec/models/matrix.js';
import { Reader } from '../../../spec/reader.js';
import { Anything } from '../../../spec/schema.js';
import { defineKind } from '../../plugin/kind.js';
import { flagOption, option, readAuthored } from '../../plugin/options.js';
import { asItIs } from '../../plugin/rule.js';
import { BOOLEAN, table, type TableShape } from '../../shapes.js';
import { completed } from '../../walk.js';
import { weighted } from '../../working/arithmetic.js';
import { compute, found, say, type Step } from '../../working/step.js';
import { type GameGiven, gameOf, gameOptions, onMatrix, PLAYER_NAMES, SEATS } from './common.js';
import { asRounded, NOT_A_DISTRIBUTION, sameMix } from './equilibria.js';

type Asked = GameGiven & { readonly coarse: boolean };

const MAX_CELLS = 150;

const options = {
  ...gameOptions,
  coarse: flagOption('Players decide whether to obey before they are told their action'),
};
const named = ({ coarse }: Asked) => `${coarse ? 'coarse ' : ''}correlated equilibrium`;
const inWordsFor = ({ coarse }: Asked) => [
  `A cell is drawn, and each player ${coarse ? 'must commit to follow it before' : 'is told only their own action. They choose after'} hearing it.`,
];

export const COARSE = asItIs<boolean>();

const incentivesFor = (given: Asked) => incentivesIn(gameOf(given), given.use(COARSE)(given.coarse));

function jointShape({ model: { actions }, reader }: { model: MatrixModel; reader: Reader }): TableShape {
  if (actions[0].list.length * actions[1].list.length > MAX_CELLS)
    reader.stop(`for a correlated equilibrium the limit is ${MAX_CELLS} cells`);
  return table(actions[0], table(actions[1]));
}

function* incentiveSteps(given: Asked, joint: readonly number[]): Generator<Step> {
  yield say('No player may expect to gain by another action. These are what obeying earns over each.');
  for (const { player, told, instead, terms } of incentivesFor(given)) {
    const { list } = given.model.actions[player];
    const weights = joint.map((weight, cell) => (terms[cell] === 0 ? 0 : weight));
    yield compute(
      `The ${PLAYER_NAMES[player]} player, ${told === undefined ? '' : `told ${code(list[told])}, `}over ${code(list[instead])}`,
      weighted(weights, terms),
      dot(weights, terms),
    );
  }
}

export const correlatedEquilibrium = defineKind({
  ask: 'correlated-equilibrium',
  ...onMatrix,
  dependsOn: [SEATS],
  options: { ...options, best: flagOption('Accept only one with the most total payoff') },
  prompt: (given) =>
    `Find a ${named(given)}${given.best ? ' with the most total payoff' : ''}: a probability for each cell.`,
  conventions: (given) => [
    ...inWordsFor(given),
    given.best ? 'Any with the most total payoff is right.' : 'Any is right.',
  ],
  shape: jointShape,
  solve(given) {
    const joint = bestCorrelated(gameOf(given), incentivesFor(given), given.budget);
    return gameOf(given)[0].map((row, i) => joint.slice(i * row.length, (i + 1) * row.length));
  },
  judge(given, key, answer, tolerance) {
    const joint = asRounded(answer.flat(), tolerance);
    const conditions = incentivesFor(given).map(({ terms }) => terms);
    if (sameMix(answer.flat(), key.flat(), tolerance)) return true;
    if (!isNearDistribution(joint, given.budget)) return `The probabilities ${NOT_A_DISTRIBUTION}.`;
    if (!isNearDistribution(joint, given.budget, conditions)) return 'A player would gain by not obeying.';
    const welfare = welfareOf(gameOf(given));
    const most = dot(welfare, key.flat()) - 1e-6 * largestMagnitude(welfare);
    return (
      !given.best ||
      isNearDistribution(joint, given.budget, [...conditions, welfare.map((total) => total - most)]) ||
      'Another one has more total payoff.'
    );
  },
  *explain(given, key) {
    const [rows, columns] = given.model.actions;
    for (const [i, row] of key.entries())
      for (const [j, weight] of row.entries())
        if (weight > 0) yield found(`Draw (${code(rows.list[i])}, ${code(columns.list[j])}) with probability`, weight);
    yield* incentiveSteps(given, key.flat());
  },
});

const jointOption = option(
  Anything('The probability of each cell, as rows'),
  (written, reader, model: MatrixModel) => {
    const shape = jointShape({ model, reader });
    const rows = (completed(shape, readAuthored(shape, written, reader) ?? []) ?? []) as number[][];
    return reader.normalized(rows.flat().map((weight) => reader.probability(String(weight))));
  },
  { follows: true, noun: 'distribution' },
);

export const isCorrelated = defineKind({
  ask: 'is-correlated',
  ...onMatrix,
  options: { ...options, joint: jointOption },
  prompt: (given) => `Is this distribution a ${named(given)}?`,
  conventions(given) {
    const [rows, columns] = given.model.actions;
    const cells = allCells(given.model.game).flatMap(([i, j], cell) =>
      given.joint[cell] > 0 ? `${tidy(given.joint[cell])} to (${code(rows.list[i])}, ${code(columns.list[j])})` : [],
    );
    return [
      ...inWordsFor(given),
      ...(given.followed.includes('joint') ? [] : [`It gives probability ${inWords(cells)}.`]),
    ];
  },
  shape: () => BOOLEAN,
  solve: (given) =>
    incentivesFor(given).every(({ terms }) => dot(terms, given.joint) >= -TIE * largestMagnitude(terms)),
  *explain(given, holds) {
    yield* incentiveSteps(given, given.joint);
    yield say(holds ? 'None is below 0, so it is one.' : 'One is below 0, so it is not.');
  },
});

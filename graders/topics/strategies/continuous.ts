import { record } from '../../../common/data.js';
import { toDigits } from '../../../common/numbers.js';
import { tidy } from '../../../common/phrases.js';
import { code, inWords } from '../../../common/prose.js';
import { Budget } from '../../../reference/budget.js';
import {
  bestReply,
  continuousEquilibrium,
  type ContinuousGame,
  equilibriumNear,
  leaderFollower,
  replyNear,
} from '../../../reference/games/continuous.js';
import { CONTINUOUS_GAME, type ContinuousModel } from '../../../spec/models/continuous-game.js';
import { Params } from '../../../spec/params.js';
import { Reader } from '../../../spec/reader.js';
import { MapOf, Text } from '../../../spec/schema.js';
import { defineKind } from '../../plugin/kind.js';
import { option } from '../../plugin/options.js';
import { asItIs } from '../../plugin/rule.js';
import { fields, NUMBER } from '../../shapes.js';
import { within } from '../../tolerance.js';
import { shown } from '../../working/arithmetic.js';
import { compute, found, say, type Step } from '../../working/step.js';

type Asked = { readonly model: ContinuousModel; readonly budget: Budget };

const choiceOption = (description: string) =>
  option(Text(description), (name, reader, model: ContinuousModel) => reader.index(model.choices, name));
const pointShape = ({ model }: Asked) => fields(record(model.choices.list.map((name) => [name, NUMBER])));
const asAnswer = ({ model }: Asked, point: readonly number[]) =>
  record(model.choices.list.map((name, i) => [name, point[i]]));
const pointOf = ({ model }: Asked, answer: Record<string, number>) => model.choices.list.map((name) => answer[name]);

export const CONTINUOUS = asItIs<ContinuousGame>();

/** The payoff with the numbers put in, at a choice and a little to each side. */
function* topSteps(
  { game, choices, formulas, constants }: ContinuousModel,
  player: number,
  point: readonly number[],
): Generator<Step> {
  const [from, to] = game.ranges[player];
  const name = code(choices.list[player]);
  const atEnd = point[player] === from || point[player] === to;
  yield found(
    `The payoff ${code(formulas[player])} is highest ${atEnd ? 'at an end of the range' : 'where it stops rising'}, with ${name} at`,
    point[player],
  );
  const step = toDigits((to - from) / 50, 1);
  for (const x of [point[player] - step, point[player], point[player] + step].filter((x) => from <= x && x <= to)) {
    const values = [...constants, ...choices.list.map((own, i) => [own, point.with(player, x)[i]] as const)];
    const filledIn = new Params(record(values.map(([own, value]) => [own, shown(value)]))).inTermsOf(
      [],
      formulas[player],
    );
    const payoff = game.payoff(player, point.with(player, x));
    if (Number.isFinite(payoff)) yield compute(`At ${shown(x)} it is`, filledIn, payoff);
  }
}

type Replying = Asked & { readonly player: number; readonly against: Record<string, string>; readonly reader: Reader };

function othersIn({ model, player, against, reader }: Replying): number[] {
  const here = reader.at('against');
  const given = new Map(here.entries(against, model.choices).map(([other, text, at]) => [other, at.number(text)]));
  const lacking = model.choices.list.find((_, other) => other !== player && !given.has(other));
  if (lacking !== undefined) here.fault(`give a value for ${lacking}`);
  reader.settle();
  return model.game.ranges.map(([from], i) => (i === player ? from : given.get(i)!));
}

export const bestReplyKind = defineKind({
  ask: 'best-reply',
  needs: CONTINUOUS_GAME,
  options: {
    player: choiceOption('The choice to find'),
    against: option(MapOf(Text(), "The others' choices"), (written) => written, {
      follows: true,
      noun: "others' choices",
    }),
  },
  prompt: ({ model, player }) => `Find the best ${code(model.choices.list[player])}.`,
  conventions(given) {
    if (given.followed.includes('against')) return [];
    const others = othersIn(given).flatMap((value, i) =>
      i === given.player ? [] : `${code(given.model.choices.list[i])} = ${tidy(value)}`,
    );
    return others.length > 0 ? [`Take ${inWords(others)}.`] : [];
  },
  shape: () => NUMBER,
  solve: (given) => bestReply(given.use(CONTINUOUS)(given.model.game), given.player, othersIn(given), given.budget),
  nearest: (given, key, answer) =>
    replyNear(given.use(CONTINUOUS)(given.model.game), given.player, othersIn(given), given.budget, answer ?? key, key),
  explain: (given, best) => topSteps(given.model, given.player, othersIn(given).with(given.player, best)),
});

export const continuousNash = defineKind({
  ask: 'continuous-nash',
  needs: CONTINUOUS_GAME,
  options: {},
  prompt: () => 'Find a Nash equilibrium in pure strategies.',
  conventions: () => ['All choose at once. Any equilibrium is right.'],
  shape: pointShape,
  solve: (given) => asAnswer(given, continuousEquilibrium(given.use(CONTINUOUS)(given.model.game), given.budget)),
  judge(given, key, answer, tolerance) {
    const point = pointOf(given, answer);
    const isNear = (other?: readonly number[]) => !!other && point.every((x, i) => within(x, other[i], tolerance));
    return (
      isNear(pointOf(given, key)) ||
      isNear(equilibriumNear(given.use(CONTINUOUS)(given.model.game), point, given.budget)) ||
      'A player would gain by choosing otherwise.'
    );
  },
  *explain(given, key) {
    yield say("Each choice must be the best against the others'. These meet all those conditions together.");
    for (const player of given.model.choices.list.keys()) yield* topSteps(given.model, player, pointOf(given, key));
  },
});

export const stackelberg = defineKind({
  ask: 'stackelberg',
  needs: CONTINUOUS_GAME,
  options: { leader: choiceOption('The choice that is made first') },
  prompt: () => 'Find the choices in the subgame-perfect equilibrium.',
  conventions: ({ model, leader }) => [
    `${code(model.choices.list[leader])} is chosen first, and the other player sees it. Of tied choices, each takes the least.`,
  ],
  shape: (given) =>
    given.model.choices.list.length === 2 ? pointShape(given) : given.reader.stop('this needs a game of two players'),
  solve: (given) => asAnswer(given, leaderFollower(given.model.game, given.leader, given.budget)),
  *explain(given, key) {
    const { model, leader } = given;
    yield found(
      `Put the follower's best reply into the leader's payoff. That is highest with ${code(model.choices.list[leader])} at`,
      pointOf(given, key)[leader],
    );
    yield* topSteps(model, 1 - leader, pointOf(given, key));
  },
});

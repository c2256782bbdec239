import { tidy } from '../../../common/phrases.js';
import { code } from '../../../common/prose.js';
import { particleStep, type ParticleStep } from '../../../reference/pomdp/particles.js';
import { MDP, type MdpModel } from '../../../spec/models/mdp-model.js';
import { Reader, SHARE } from '../../../spec/reader.js';
import { ListOf, Text } from '../../../spec/schema.js';
import { defineKind, type Surround } from '../../plugin/kind.js';
import { option, withDefault, wordOption } from '../../plugin/options.js';
import { asItIs } from '../../plugin/rule.js';
import { choice, distribution, list, NUMBER, type Shape, type Value } from '../../shapes.js';
import { divided, shown } from '../../working/arithmetic.js';
import { compute, found, heading, say } from '../../working/step.js';
import { historyInWords, historyOption, type Observed, priorAtOption } from './history.js';
import { pomdpOf, transitionsUnder } from './pomdp.js';

const MAX_PARTICLES = 200;

const STAGES = {
  moved: "each particle's state after the last move",
  weights: "each particle's weight at the last observation",
  resampled: "each particle's state at the end",
  belief: 'the belief that the particles give at the end',
};

type Asked = Observed & {
  readonly particles: readonly number[];
  readonly random: readonly number[];
  readonly stage: keyof typeof STAGES;
  readonly resampleBy: 'states' | 'particles';
  readonly reader: Reader;
  readonly use: Surround['use'];
};

export const WEIGHT = asItIs<number>();

function run({ model, history, priorAt, particles, random, stage, resampleBy, reader, use }: Asked): ParticleStep[] {
  let used = 0;
  const steps: ParticleStep[] = [];
  for (const [t, { action, observation }] of history.entries()) {
    const isLast = t === history.length - 1;
    const moves =
      action === undefined || (priorAt === 'first' && t === 0) ? undefined : transitionsUnder(model, action);
    const evidence =
      observation === undefined || (isLast && stage === 'moved')
        ? undefined
        : pomdpOf(model).sensor[action ?? 0][observation];
    const needs = used + particles.length * (Number(!!moves) + Number(!!evidence && !(isLast && stage === 'weights')));
    if (needs > random.length)
      reader
        .at('random')
        .stop(`step ${t + 1} needs ${needs} random numbers so far, and there are only ${random.length}`);
    if (isLast && stage === 'weights' && !evidence) reader.stop('the last step observes nothing, so it has no weights');
    steps.push(
      particleStep(steps.at(-1)?.resampled ?? particles, moves, evidence, {
        next: () => random[used++] ?? 0,
        by: resampleBy,
        weigh: use(WEIGHT),
      }),
    );
  }
  return steps;
}

export const particlesKind = defineKind({
  ask: 'particles',
  needs: MDP,
  options: {
    particles: option(
      ListOf(Text(), 'The state of each particle at the start'),
      (names, reader, { states }: MdpModel) =>
        // An earlier answer may have any shape.
        Array.isArray(names) &&
        names.every((name) => typeof name === 'string') &&
        names.length > 0 &&
        names.length <= MAX_PARTICLES
          ? names.map((name, i) => reader.at(i).index(states, name))
          : reader.stop(`the particles are a list of 1 to ${MAX_PARTICLES} states`),
      { follows: true },
    ),
    history: historyOption,
    priorAt: priorAtOption,
    random: withDefault(
      option(ListOf(Text(), 'The random numbers, from 0 up to 1, in the order of their use'), (texts, reader) =>
        texts.map((text, i) => reader.at(i).number(text, SHARE)),
      ),
      [],
    ),
    stage: withDefault(
      wordOption(['moved', 'weights', 'resampled', 'belief'], 'What to ask of the last step (default: resampled)'),
      'resampled',
    ),
    resampleBy: withDefault(
      wordOption(['states', 'particles'], 'What resampling lays along [0, 1) (default: states)'),
      'states',
    ),
  },
  prompt: ({ stage }) => `Run a particle filter, and give ${STAGES[stage]}.`,
  conventions: (given) => [
    ...(given.followed.includes('particles')
      ? []
      : [`The particles start in ${given.particles.map((state) => code(given.model.states.list[state])).join(', ')}.`]),
    historyInWords(given)[0],
    ...(given.random.length > 0
      ? [
          `Use these random numbers in turn: ${given.random.map(tidy).join(', ')}. A move takes one for each particle, and so does the resampling after an observation.`,
          `To draw, lay the states along $[0, 1)$ in the order ${given.model.states.list.map(code).join(', ')}${given.resampleBy === 'particles' ? '; to resample, lay out the particles in their own order' : ''}. A boundary belongs to what follows it.`,
        ]
      : []),
    ...(given.stage === 'weights' ? ['A weight is the probability of the observation, not scaled.'] : []),
  ],
  shape: ({ model, stage, particles }): Shape =>
    stage === 'belief'
      ? distribution(model.states)
      : list(stage === 'weights' ? NUMBER : choice(model.states), 'particle', { length: particles.length }),
  solve(given): Value {
    const { moved, weights, resampled } = run(given).at(-1)!;
    if (given.stage === 'weights') return weights;
    if (given.stage === 'belief')
      return given.model.states.list.map((_, s) => resampled.filter((state) => state === s).length / resampled.length);
    return (given.stage === 'moved' ? moved : resampled).map((state) => ({ picks: [state] }));
  },
  *explain(given) {
    const name = (state: number) => code(given.model.states.list[state]);
    const drawn = ({ random, among, state }: ParticleStep['draws'][0], i: number) =>
      say(
        `Particle ${i + 1}: of ${among.map(([other, share]) => `${name(other)} ${shown(share)}`).join(', ')}, the number ${tidy(random)} falls on ${name(state)}.`,
      );
    const steps = run(given);
    for (const [t, { moves, moved, weights = [], draws }] of steps.entries()) {
      yield heading(`Step ${t + 1}`);
      yield* moves.map(drawn);
      yield* weights.map((weight, i) => found(`Particle ${i + 1}, in ${name(moved[i])}, weighs`, weight));
      if (t < steps.length - 1 || given.stage !== 'weights') yield* draws.map(drawn);
    }
    const { resampled } = steps.at(-1)!;
    if (given.stage !== 'weights') yield say(`The particles are now in ${resampled.map(name).join(', ')}.`);
    for (const [state, { length }] of given.stage === 'belief' ? Map.groupBy(resampled, (state) => state) : [])
      yield compute(`The share in ${name(state)}`, divided(length, resampled.length), length / resampled.length, [
        state,
      ]);
  },
});

import { dot } from '../../../common/numbers.js';
import { distance, sweep } from '../../../reference/mdp/backup.js';
import { firstOf } from '../../../reference/mdp/greedy.js';
import { movesOf } from '../../../reference/mdp/mdp.js';
import { policyOf } from '../../../reference/mdp/policy.js';
import { explained } from '../../plugin/kind.js';
import { NEGLIGIBLE } from '../../tolerance.js';
import { call, divided, minus, plus, power, weighted } from '../../working/arithmetic.js';
import { compute, found, heading, say, type Step } from '../../working/step.js';
import {
  backupSteps,
  bellmanEquation,
  convergedSteps,
  greedySteps,
  nameAt,
  playedStates,
  qStep,
  sweepSteps,
  valuesInUse,
} from './backup-working.js';
import { bellmanError, contraction } from './backups.js';
import { greedyChoices, movesIn, type Choices } from './choices.js';
import { learnedPolicy } from './learned-policy.js';
import { discountOf, startOf, type Asked } from './model.js';
import { horizonOf } from './options.js';
import { policyIteration } from './policy-iteration.js';
import { improve, policy } from './policy.js';
import { qValues, values } from './value-tables.js';
import { valuesByStep, valuesOf, type Valued } from './values.js';
import { oddsInWords } from './wording.js';

/* The working of the kinds about values and policies. */

function symbolOf(given: Valued, fewer = 0): string {
  const steps = horizonOf(given);
  return steps === undefined ? (given.policy ? 'V^\\pi' : 'V^*') : `V_{${steps - fewer}}`;
}

function* qSteps(given: Valued, values: Float64Array, prefix: number[]): Generator<Step> {
  const { mdp } = given.model;
  for (const s of playedStates(given.model)) {
    for (const [i, move] of movesOf(mdp, s).entries()) yield qStep(given, values, s, move, 'Q', [...prefix, s, i]);
  }
}

const LOOK_AHEAD = "$Q(s, a) = \\sum_{s'} P(s' \\mid s, a) [R(s, a, s') + \\gamma V(s')]$";

function* errorSteps(
  given: Asked & { norm: 'max' | 'l2' },
  values: Float64Array,
  isBrief: boolean,
  at: number[],
): Generator<Step> {
  const { model, norm } = given;
  const after = sweep(model.mdp, discountOf(given), values);
  for (const s of isBrief ? [] : playedStates(model)) yield* backupSteps(given, { values, symbol: 'BV' }, s);
  const gaps = Array.from(after, (value, s) => Math.abs(value - values[s]));
  const differences = [...gaps.keys()]
    .filter((s) => gaps[s] > NEGLIGIBLE)
    .map((s) => (after[s] > values[s] ? minus(after[s], values[s]) : minus(values[s], after[s])));
  const terms = differences.length > 0 ? differences : ['0'];
  const formula = norm === 'max' ? call('max', ...terms) : call('sqrt', plus(...terms.map((term) => power(term, 2))));
  yield compute('$\\|BV - V\\|$', formula, distance(after, values, norm), at);
}

export const explainedValueKinds = [
  explained(values, function* (given, key, each) {
    const steps = horizonOf(given);
    if (steps === 0)
      for (const s of playedStates(given.model))
        yield found(`With no sweep, $V_0$ at ${nameAt(given.model, s)}`, key[s], [s]);
    else yield* steps === undefined ? convergedSteps(given, key, (s) => [s]) : sweepSteps(given, steps, each, true);
  }),

  explained(qValues, function* (given, _, each) {
    yield say(`Look one step ahead: ${LOOK_AHEAD}.`);
    for (const [time, table] of (each ? valuesByStep(given, 1) : [valuesOf(given, 1)]).entries()) {
      if (each) yield heading(`Step ${time + 1}`, [time]);
      yield valuesInUse(given.model, table, each ? 'V' : symbolOf(given, 1));
      yield* qSteps(given, table, each ? [time] : []);
    }
  }),

  explained(policy, function* (given, key) {
    const table = given.values ?? valuesOf(given);
    yield say(`In each state, take an action with the best ${LOOK_AHEAD}.`);
    yield valuesInUse(given.model, table, given.values ? 'V' : symbolOf(given));
    yield* greedySteps(given, table, key);
  }),

  explained(learnedPolicy, function* (given, key) {
    const { model, steps } = given;
    const ahead = valuesOf(given, steps === undefined ? 0 : 1);
    const [start, now] = [startOf(given), valuesOf(given)];
    yield compute('The best return from the start', weighted(start, now), dot(start, now));
    yield say(
      `A policy that is greedy for $${symbolOf(given, 1)}$ earns ${steps === undefined ? 'that' : 'nearly that'}. It looks ahead with ${LOOK_AHEAD}.`,
    );
    yield valuesInUse(model, ahead, symbolOf(given, 1));
    yield* greedySteps(given, ahead, key);
  }),

  explained(improve, function* (given, key) {
    yield say(`Evaluate the policy, and then take an action with the best ${LOOK_AHEAD}.`);
    const isList = given.policy.horizon !== undefined;
    for (const [time, table] of (isList ? valuesByStep(given, 1) : [valuesOf(given)]).entries()) {
      if (isList) yield heading(`Time ${time + 1}`, [time]);
      yield valuesInUse(given.model, table, 'V^\\pi');
      yield* greedySteps(given, table, (isList ? key[time] : key) as Choices, isList ? [time] : []);
    }
  }),

  explained(policyIteration, function* (given, rounds) {
    const { model } = given;
    for (const [i, { policy: choices, values: table }] of rounds.entries()) {
      const held = policyOf(
        model.mdp,
        firstOf(
          model.mdp,
          movesIn(
            model,
            choices.map((choice) => choice && { picks: [choice.picks[0]] }),
          ),
        ),
      );
      yield heading(`Round ${i + 1}`, [i]);
      yield say(`The policy takes ${oddsInWords(model, held)}. Solving its linear equations gives values that check:`, [
        i,
      ]);
      for (const s of playedStates(model))
        yield* backupSteps(given, { values: table, policy: held, symbol: 'V' }, s, [i, 1, s]);
      yield say('Now improve it.', [i + 1]);
      yield* greedySteps(given, table, rounds[i + 1]?.policy ?? greedyChoices(given, table), [i + 1, 0]);
    }
    yield say('No action is better than the one held, so the policy is stable.');
  }),

  explained(bellmanError, function* (given, _, each) {
    yield say(`One backup is ${bellmanEquation(false, 'BV', 'V')}.`);
    for (const [time, table] of (each ? valuesByStep(given) : [given.values ?? valuesOf(given)]).entries()) {
      if (each) yield heading(`After sweep ${time + 1}`, [time]);
      if (time === 0) yield valuesInUse(given.model, table, 'V');
      yield* errorSteps(given, table, time > 0, each ? [time] : []);
    }
  }),

  explained(contraction, function* (given, ratio) {
    const { model, first, second } = given;
    const [after, other] = [first, second].map((table) => sweep(model.mdp, discountOf(given), table));
    yield say(`One backup is ${bellmanEquation(false, 'BV', 'V')}.`);
    for (const [symbol, table] of [
      ['BU', first],
      ['BV', second],
    ] as const) {
      for (const s of playedStates(model)) yield* backupSteps(given, { values: table, symbol }, s);
    }
    yield compute(
      'The largest gap after, over the largest gap before',
      divided(distance(after, other), distance(first, second)),
      ratio,
    );
  }),
];

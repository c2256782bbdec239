import { dot } from '../../../common/numbers.js';
import { plural, quote } from '../../../common/phrases.js';
import { code, inWords } from '../../../common/prose.js';
import { Unsolvable } from '../../../reference/budget.js';
import { qValue } from '../../../reference/mdp/backup.js';
import { argmaxAll } from '../../../reference/ties.js';
import { MDP } from '../../../spec/models/mdp-model.js';
import { defineKind } from '../../plugin/kind.js';
import { choice, table } from '../../shapes.js';
import { weighted } from '../../working/arithmetic.js';
import { compute, say, type Step } from '../../working/step.js';
import { MOVES, REWARDS } from '../mdp/facts.js';
import { discountOf } from '../mdp/model.js';
import { stepsOption } from '../mdp/options.js';
import { type Valued, valuesOf } from '../mdp/values.js';
import { pomdpOf } from './pomdp.js';
import { priorInWords, priorOption } from './prior.js';
type Acting = Valued & { readonly prior: Float64Array };

/** By action, then state: Q in the fully observed model. A terminal keeps its worth. */
function vectorsOf(given: Acting): number[][] {
  const { model } = given;
  const values = valuesOf(given, given.steps === undefined ? 0 : 1);
  return pomdpOf(model).moves.map((moves, action) =>
    Array.from(moves, (move, s) => {
      if (move >= 0) return qValue(model.mdp, discountOf(given), values, move);
      if (model.terminal[s] || given.prior[s] === 0) return model.mdp.terminalValue[s];
      throw new Unsolvable(`the agent may be where there is no action ${quote(model.actions!.list[action])}`, s);
    }),
  );
}

const scoresOf = (given: Acting) => vectorsOf(given).map((vector) => dot(vector, given.prior));

function* scoreSteps(given: Acting, placeOf: (action: number) => Step['at']): Generator<Step> {
  yield say('Solve the model as if its state were seen. An action scores $\\sum_s b(s) Q(s, a)$.');
  for (const [action, vector] of vectorsOf(given).entries())
    yield compute(
      code(given.model.actions!.list[action]),
      weighted(given.prior, vector),
      dot(vector, given.prior),
      placeOf(action),
    );
}

const shared = {
  needs: MDP,
  dependsOn: [MOVES, REWARDS],
  options: { prior: priorOption, steps: stepsOption },
  conventions: (given: Acting & { followed: readonly string[] }) => [
    ...priorInWords(given),
    given.steps === undefined
      ? '$Q$ is that of the fully observed model, converged.'
      : `$Q$ is that of the fully observed model after ${plural(given.steps, 'sweep')} from 0.`,
  ],
};

const actionsIn = ({ model, reader }: Acting) =>
  model.actions ?? reader.stop('this model has no actions to choose from');

export const qmdpValues = defineKind({
  ask: 'qmdp-values',
  ...shared,
  prompt: () => "Find each action's QMDP score at the prior belief.",
  shape: (given) => table(actionsIn(given)),
  solve: scoresOf,
  explain: (given) => scoreSteps(given, (action) => [action]),
});

export const qmdpAction = defineKind({
  ask: 'qmdp-action',
  ...shared,
  prompt: () => 'Which action does QMDP take at the prior belief?',
  shape: (given) => choice(actionsIn(given)),
  solve: (given) => ({ picks: argmaxAll(scoresOf(given)), worth: scoresOf(given) }),
  explain: (given, { picks }) => [
    ...scoreSteps(given, () => undefined),
    say(
      `The best is ${inWords(
        picks.map((pick) => code(actionsIn(given).list[pick])),
        'or',
      )}.`,
    ),
  ],
});

import { cached } from '../../../common/collections.js';
import { dot } from '../../../common/numbers.js';
import { plural } from '../../../common/phrases.js';
import { code } from '../../../common/prose.js';
import { Budget } from '../../../reference/budget.js';
import { type Matrix, transpose } from '../../../reference/games/game.js';
import { maximin } from '../../../reference/games/maximin.js';
import { isNearSecuring } from '../../../reference/games/rounding.js';
import { stageGame, stochasticValues } from '../../../reference/games/stochastic.js';
import { STOCHASTIC_GAME, type StochasticModel } from '../../../spec/models/stochastic-game.js';
import { defineKind } from '../../plugin/kind.js';
import { numberOption, optional } from '../../plugin/options.js';
import { distribution, table } from '../../shapes.js';
import { shown, weighted } from '../../working/arithmetic.js';
import { compute, found, heading, say, type Step } from '../../working/step.js';
import { PLAYER_NAMES, playerOption } from '../games/common.js';
import { asRounded } from '../games/equilibria.js';
type Asked = { readonly model: StochasticModel; readonly budget: Budget; readonly steps?: number };

const stepsOption = optional(
  numberOption('How many sweeps from 0. Without it, values are converged', { min: 1, max: 1e5, whole: true }),
);
const stepsInWords = ({ steps }: Asked) =>
  steps === undefined ? [] : [`Play lasts ${plural(steps, 'round')} at most, and the first is meant.`];

const known = new WeakMap<StochasticModel, Map<number | undefined, Matrix[]>>();

/** By state: the first round's game, with what follows it folded in. */
function gamesOf({ model, steps, budget }: Asked): Matrix[] {
  return cached(
    cached(known, model, () => new Map()),
    steps,
    () => {
      const values = stochasticValues(model.stages, model.discount, steps && steps - 1, budget);
      return model.stages.map((stage) => stageGame(stage, model.discount, values));
    },
  );
}

function* stateSteps(given: Asked): Generator<Step> {
  const { states, actions } = given.model;
  yield say(
    "At each state, add the discounted value of what follows to each cell's payoff. The state is worth the value of that matrix game.",
  );
  for (const [s, payoffs] of gamesOf(given).entries()) {
    const { mix, value } = maximin(payoffs, given.budget);
    yield heading(`${code(states.list[s])}: ${payoffs.map((row) => `(${row.map(shown).join(', ')})`).join(', ')}`, [s]);
    for (const [i, weight] of mix.entries())
      if (weight > 0) yield found(`The row player takes ${code(actions[s][0].list[i])} with probability`, weight, [s]);
    const worst = transpose(payoffs).reduce((a, b) => (dot(b, mix) < dot(a, mix) ? b : a));
    yield compute('Against the best reply that earns', weighted(mix, worst), value, [s]);
  }
}

export const stateValues = defineKind({
  ask: 'stochastic-values',
  needs: STOCHASTIC_GAME,
  options: { steps: stepsOption },
  prompt: () => 'Find the value of each state to the row player.',
  conventions: (given) => ['Players may randomise.', ...stepsInWords(given)],
  shape: ({ model }) => table(model.states),
  solve: (given) => gamesOf(given).map((payoffs) => maximin(payoffs, given.budget).value),
  explain: stateSteps,
});

const ownPayoffs = (payoffs: Matrix, player: number) =>
  player === 0 ? payoffs : transpose(payoffs).map((column) => column.map((payoff) => -payoff));

export const stateStrategies = defineKind({
  ask: 'stochastic-strategy',
  needs: STOCHASTIC_GAME,
  options: { steps: stepsOption, player: playerOption },
  prompt: ({ player }) => `Find an optimal strategy of the ${PLAYER_NAMES[player]} player in each state.`,
  conventions: (given) => ['Any mix that secures the value is right.', ...stepsInWords(given)],
  shape({ model: { states, actions }, player }) {
    return table(
      states,
      actions.map((own) => distribution(own[player])),
      { free: actions.map((own) => own[player].list.length === 1) },
    );
  },
  solve: (given) => gamesOf(given).map((payoffs) => maximin(ownPayoffs(payoffs, given.player), given.budget).mix),
  nearest: (given, key, answer, tolerance) =>
    gamesOf(given).map((payoffs, s) => {
      const mix = key[s].map((_, action) => answer[s]?.[action] ?? 0);
      return isNearSecuring(ownPayoffs(payoffs, given.player), key[s], asRounded(mix, tolerance), given.budget)
        ? mix
        : key[s];
    }),
  *explain(given, key) {
    yield* stateSteps(given);
    for (const [s, mix] of given.player === 1 ? key.entries() : [])
      for (const [j, weight] of mix.entries())
        if (weight > 0)
          yield found(
            `In ${code(given.model.states.list[s])} the column player takes ${code(given.model.actions[s][1].list[j])} with probability`,
            weight,
            [s],
          );
  },
});

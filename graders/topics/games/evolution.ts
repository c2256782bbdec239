import { dot } from '../../../common/numbers.js';
import { code } from '../../../common/prose.js';
import { invaderOf, symmetricEquilibria } from '../../../reference/games/evolution.js';
import { defineKind } from '../../plugin/kind.js';
import { rule } from '../../plugin/rule.js';
import { distribution, list } from '../../shapes.js';
import { shown, weighted } from '../../working/arithmetic.js';
import { compute, found, heading, say } from '../../working/step.js';
import { gameOf, gameOptions, onMatrix } from './common.js';

export const INVADER = rule(invaderOf);

export const stableStrategies = defineKind({
  ask: 'stable-strategies',
  ...onMatrix,
  options: gameOptions,
  prompt: () => 'List every evolutionarily stable strategy, pure and mixed. There may be none.',
  conventions: () => ['Pairs meet at random in one large population. A mutant may be any mix.'],
  shape: ({ model }) => list(distribution(model.actions[0]), 'strategy', { anyOrder: true }),
  solve: (given) =>
    symmetricEquilibria(gameOf(given), given.budget).filter(
      (mix) => !given.use(INVADER)(gameOf(given)[0], mix, given.budget),
    ),
  *explain(given) {
    const [payoffs] = gameOf(given);
    const { list: names } = given.model.actions[0];
    yield say(
      'A stable strategy is a best response to itself. It also beats each other best response, when both meet that other.',
    );
    for (const mix of symmetricEquilibria(gameOf(given), given.budget)) {
      yield heading(`The symmetric equilibrium (${mix.map(shown).join(', ')})`);
      for (const [action, weight] of mix.entries())
        if (weight > 0) yield found(`The share of ${code(names[action])}`, weight);
      for (const [action, row] of payoffs.entries())
        yield compute(`Against it, ${code(names[action])} earns`, weighted(mix, row), dot(mix, row));
      const invader = invaderOf(payoffs, mix, given.budget);
      yield say(
        invader
          ? `It is not stable: (${invader.map(shown).join(', ')}) does as well against it, and no worse against itself.`
          : 'No mutant can invade, so it is stable.',
      );
    }
  },
});

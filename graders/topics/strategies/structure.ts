import { record } from '../../../common/data.js';
import { code } from '../../../common/prose.js';
import { subgamesOf } from '../../../reference/extensive/game.js';
import { behaviourUnder, normalForm, pureStrategies } from '../../../reference/extensive/strategies.js';
import { payoffsAt, profilesOf } from '../../../reference/games/normal-form.js';
import { WRITTEN_TREE } from '../../../spec/models/tree.js';
import { defineKind } from '../../plugin/kind.js';
import { flagOption } from '../../plugin/options.js';
import { rule } from '../../plugin/rule.js';
import { fields, NUMBER, setOf, type Shape, table, type TableShape } from '../../shapes.js';
import { heading, say } from '../../working/step.js';
import { type GivenPlay, planNames, plansInWords, playOf, withRecall } from './given.js';
import { payoffSteps } from './working.js';

/* What a tree with information sets is made of. */

export const SUBGAMES = rule(subgamesOf);

export const subgames = defineKind({
  ask: 'subgames',
  needs: WRITTEN_TREE,
  options: {},
  prompt: () => 'At which nodes does a subgame start?',
  conventions: () => ['The whole game counts, and a leaf does not.'],
  shape: ({ model: { names, tree } }) =>
    setOf({ ...names, list: names.list.filter((_, node) => tree.nodes[node].children.length > 0) }),
  solve: (given) =>
    given
      .use(SUBGAMES)(playOf(given).game)
      .map((node) => given.model.names.list[node]),
  *explain({ model: { names, tree } }, starts) {
    yield say('A subgame starts at a node if every information set at or below it lies wholly below it.');
    for (const [node, name] of names.list.entries())
      if (tree.nodes[node].children.length > 0)
        yield say(
          `At ${code(name)}, ${starts.includes(name) ? 'no set is cut, so one starts' : 'a set would be cut'}.`,
        );
  },
});

const MAX_CELLS = 2000;

function strategiesFor(given: GivenPlay & { reduced: boolean }) {
  const play = (given.reduced ? withRecall : playOf)(given);
  const plans = pureStrategies(play.game, given.reduced);
  if (plans.reduce((count, { length }) => count * length, 1) > MAX_CELLS)
    given.reader.stop(`the normal form has more than ${MAX_CELLS} cells`);
  return { play, plans, names: planNames(play, plans) };
}

export const normalFormKind = defineKind({
  ask: 'normal-form',
  needs: WRITTEN_TREE,
  options: { reduced: flagOption('Merge the strategies that differ only where they never arrive') },
  prompt: ({ reduced }) => `Write down the game's ${reduced ? 'reduced ' : ''}normal form.`,
  conventions: (given) => [
    ...plansInWords(playOf(given), given.reduced),
    "Each cell holds each player's expected payoff.",
  ],
  shape(given): TableShape {
    const { play, names } = strategiesFor(given);
    const cell = fields(record(play.players.list.map((player) => [player, NUMBER])), { tuple: true });
    return names.reduceRight((inner: Shape, own) => table(own, inner), cell) as TableShape;
  },
  solve(given) {
    const { play, plans } = strategiesFor(given);
    const form = normalForm(play.game, plans, given.budget);
    const nested = (profile: number[]): unknown =>
      profile.length < plans.length
        ? plans[profile.length].map((_, i) => nested([...profile, i]))
        : record(play.players.list.map((player, i) => [player, payoffsAt(form, profile)[i]]));
    return nested([]) as unknown[];
  },
  *explain(given) {
    const { play, plans, names } = strategiesFor(given);
    yield say('Follow each profile of strategies down the tree, and weigh each leaf by the chance of reaching it.');
    for (const profile of profilesOf({ sizes: plans.map(({ length }) => length) })) {
      yield heading(profile.map((plan, player) => code(names[player].list[plan])).join(' against '), profile);
      yield* payoffSteps(
        play,
        behaviourUnder(
          play.game,
          profile.map((plan, player) => plans[player][plan]),
        ),
        () => profile,
      );
    }
  },
});

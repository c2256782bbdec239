import { record } from '../../../common/data.js';
import { tidy } from '../../../common/phrases.js';
import { outcomesOf } from '../../../reference/mdp/mdp.js';
import { defineGenerator } from '../../model-type.js';
import { Random } from '../../random.js';
import { Fields, Text } from '../../schema.js';
import { evenStart, type MdpModel } from '../mdp-model.js';
import { readCount } from './settings.js';

const MAX_STEPS = 10_000;

/** Under a policy that takes each action equally often. A terminal's worth is paid, discounted, on reaching it. */
function walk(model: MdpModel, steps: number, random: Random): string[] {
  const { mdp, states, terminal, actionsAt, discount = 1 } = model;
  let state = random.weighted(model.start ?? evenStart(model));
  const list = [states.list[state]];
  for (let time = 0; !terminal[state]; time++) {
    const action = random.integer(0, actionsAt[state].list.length - 1);
    list.push(actionsAt[state].list[action]);
    // An episode that is cut short keeps its next action, which SARSA needs.
    if (time === steps) break;
    const outcomes = outcomesOf(mdp, mdp.firstMove[state] + action);
    const { next, reward } = outcomes[random.weighted(outcomes.map(({ probability }) => probability))];
    list.push(tidy(reward + discount * mdp.terminalValue[next]), states.list[(state = next)]);
  }
  return list;
}

export const episodesGenerator = defineGenerator({
  schema: Fields({
    from: Text('The name of an earlier model: the MDP to walk in, at random'),
    episodes: Text('How many episodes'),
    steps: Text('An episode that has not ended is cut short after so many steps'),
  }),
  draw(settings, { random, reader, spec, source }) {
    const model = source as MdpModel;
    if (!model.mdp) reader.at('from').stop('episodes can be drawn only from an MDP');
    const { states, terminal, actionsAt, discount } = model;
    if (model.start?.some((chance, s) => chance > 0 && terminal[s]))
      reader.at('from').stop('this model may start in a terminal');
    const steps = readCount(settings.steps, 1, MAX_STEPS, reader.at('steps'));
    const count = readCount(settings.episodes, 1, Math.floor(MAX_STEPS / steps), reader.at('episodes'));
    const episodes = Array.from({ length: count }, () => walk(model, steps, random));
    const seen = new Set(episodes.flatMap((list) => list.filter((_, i) => i % 3 === 0)));
    const visited = [...states.list.keys()].filter((s) => seen.has(states.list[s]));
    return {
      episodes,
      terminal: visited.filter((s) => terminal[s]).map((s) => states.list[s]),
      actions: record(visited.filter((s) => !terminal[s]).map((s) => [states.list[s], actionsAt[s].list])),
      ...(spec.discount === undefined && discount !== undefined && { discount: tidy(discount) }),
    };
  },
});

import { record, type Data } from '../../../common/data.js';
import { defineGenerator } from '../../model-type.js';
import { Reader } from '../../reader.js';
import { Fields, Flag, isOn, Optional, Text } from '../../schema.js';
import { numbered, randomOdds, RangeOf, readCount, readRange } from './settings.js';

export const mdpGenerator = defineGenerator({
  schema: Fields({
    states: Text('How many states. They are named s1, s2 and so on'),
    actions: Text('How many actions each has: a1, a2 and so on'),
    rewards: RangeOf('The rewards'),
    outcomes: Optional(Text('How many next states each action has. Default 2')),
    ends: Optional(Flag('Each action may also lead to a terminal, named end. It always may at discount 1')),
  }),
  draw(settings, { random, reader, spec }) {
    const states = numbered('s', readCount(settings.states, 2, 1000, reader.at('states')));
    const actions = numbered('a', readCount(settings.actions, 1, 20, reader.at('actions')));
    const outcomes = readCount(settings.outcomes ?? '2', 1, Math.min(10, states.length), reader.at('outcomes'));
    const range = readRange(settings.rewards, reader.at('rewards'));
    const isUndiscounted = typeof spec.discount === 'string' && new Reader(reader.params).number(spec.discount) === 1;
    const ends = isOn(settings.ends) || isUndiscounted ? ['end'] : [];
    const byMove = (entry: () => Data) =>
      record(states.map((state) => [state, record(actions.map((action) => [action, entry()]))]));
    function odds(): Data {
      const next = [
        ...random
          .distinct(outcomes, 0, states.length - 1)
          .sort((a, b) => a - b)
          .map((s) => states[s]),
        ...ends,
      ];
      const chances = randomOdds(next.length, random);
      return record(next.map((state, i) => [state, chances[i]]));
    }
    const rewards = random.distinct(states.length * actions.length, ...range);
    return {
      transitions: byMove(odds),
      rewards: byMove(() => String(rewards.pop())),
      terminal: ends,
      ...(spec.start === undefined && { start: states[0] }),
    };
  },
});

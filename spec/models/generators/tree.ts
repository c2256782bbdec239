import type { Data } from '../../../common/data.js';
import { defineGenerator } from '../../model-type.js';
import { Fields, ListOf, Optional, Text } from '../../schema.js';
import { randomOdds, RangeOf, readCount, readRange } from './settings.js';

const MAX_LEAVES = 10_000;
const MOVERS = ['max', 'min', 'chance'] as const;

export const treeGenerator = defineGenerator({
  schema: Fields({
    branching: ListOf(Text(), 'How many children a node has, at each level from the root'),
    leaves: RangeOf('The leaves'),
    levels: Optional(
      ListOf(Text(), 'Who moves at each level: max, min, chance or a player. By default they take turns'),
    ),
  }),
  draw({ branching, leaves, levels }, { random, reader, spec }) {
    const widths = branching.map((text, i) => readCount(text, 1, 100, reader.at('branching', i)));
    const count = widths.reduce((product, width) => product * width, 1);
    if (widths.length === 0 || widths.length > 20 || count > MAX_LEAVES)
      reader.at('branching').stop(`a drawn tree has 1 to 20 levels, and at most ${MAX_LEAVES} leaves`);
    const players = Array.isArray(spec.players) ? (spec.players as string[]) : undefined;
    const turns = players ?? MOVERS.slice(0, 2);
    if (levels && levels.length !== widths.length)
      reader.at('levels').stop('"levels" needs an entry for each of "branching"');
    levels?.forEach((mover, i) => reader.at('levels', i).index({ noun: 'mover', list: [...turns, 'chance'] }, mover));
    const range = readRange(leaves, reader.at('leaves'));
    const payoffs = (players ?? ['max']).map(() => random.distinct(count, ...range).map(String));
    let leaf = 0;
    function node(level: number): Data {
      if (level === widths.length) {
        const own = payoffs.map((ofPlayer) => ofPlayer[leaf]);
        leaf++;
        return players ? own : own[0];
      }
      const mover = levels?.[level] ?? turns[level % turns.length];
      const children = Array.from({ length: widths[level] }, () => node(level + 1));
      return { [mover]: children, ...(mover === 'chance' && { probs: randomOdds(children.length, random) }) };
    }
    return { root: node(0) };
  },
});

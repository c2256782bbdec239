import { banditExperience, type Pull } from '../../reference/learning/bandit.js';
import type { Experience } from '../../reference/learning/experience.js';
import { MAX_DRAWN } from '../figures.js';
import type { Names } from '../names.js';
import { quote, tidy } from '../../common/phrases.js';
import { code, inWords } from '../../common/prose.js';
import type { Reader } from '../reader.js';
import { Fields, ListOf, MapOf, OneOf, Optional, Text } from '../schema.js';
import { readDeclared } from '../declared.js';
import { MAX_SAMPLES } from './episode-lists.js';
import { defineModel, type Provision } from '../model-type.js';

export interface BanditModel {
  readonly arms: Names;
  readonly pulls: readonly Pull[];
  readonly experience: Experience;
  /** By arm: its true mean reward. */
  readonly means?: readonly number[];
}

export const BANDIT: Provision<BanditModel> = 'bandit';

const schema = Fields({
  type: OneOf(['bandit']),
  arms: ListOf(Text(), 'All the arms, pulled or not'),
  pulls: Optional(ListOf(ListOf(Text()), 'An [arm, reward] pair for each pull, in order')),
  means: Optional(MapOf(Text(), "Each arm's true mean reward, for regret")),
});

function readPull(pair: readonly string[], arms: Names, reader: Reader): Pull[] {
  if (pair.length === 2) return [{ arm: reader.at(0).index(arms, pair[0]), reward: reader.at(1).number(pair[1]) }];
  reader.fault('a pull is a pair, [arm, reward]');
  return [];
}

function readMeans(written: Record<string, string>, arms: Names, reader: Reader): number[] {
  const means = new Map(reader.entries(written, arms).map(([arm, text, here]) => [arm, here.number(text)]));
  reader.settle();
  return arms.list.map((name, arm) => means.get(arm) ?? reader.stop(`arm ${quote(name)} has no mean`));
}

export const bandit = defineModel({
  type: 'bandit',
  schema,
  compile({ pulls: pairs = [], ...spec }, reader): BanditModel {
    const arms = readDeclared(spec.arms, 'arm', reader.at('arms'));
    if (pairs.length > MAX_SAMPLES) {
      reader.at('pulls').stop(`the bandit has ${pairs.length} pulls, and the limit is ${MAX_SAMPLES}`);
    }
    const pulls = pairs.flatMap((pair, t) => readPull(pair, arms, reader.at('pulls', t)));
    const means = spec.means && readMeans(spec.means, arms, reader.at('means'));
    return { arms, pulls, means, experience: banditExperience(arms.list.length, pulls) };
  },
  figures({ arms, pulls }) {
    if (pulls.length === 0 || pulls.length > MAX_DRAWN) return [];
    const rows = pulls.map(({ arm, reward }, t) => [String(t + 1), arms.list[arm], tidy(reward)]);
    return [{ type: 'table', title: 'Pulls', headings: ['Pull', 'Arm', 'Reward'], rows }];
  },
  conventions: ({ arms }) => [`The arms are ${inWords(arms.list.map(code))}.`],
});

import { sum } from '../../common/numbers.js';
import { isRecord, record } from '../../common/data.js';
import { fold } from '../../spec/spellings.js';
import { distribution, NUMBER, type Choice, type ChoiceShape } from '../shapes.js';
import { ROUNDED_SUM_SLACK } from '../tolerance.js';
import { Flaw, Reading, type Form, type Written } from './form.js';
import { readValue } from './index.js';
import { indexIn, nameIn, readName, someNames } from './name.js';

const sumsToOne = (chances: readonly unknown[]) =>
  chances.every((p) => typeof p === 'number' && p >= 0) && Math.abs(sum(chances as number[]) - 1) <= ROUNDED_SUM_SLACK;

/** A mixture picks all that it gives a chance. */
function choiceByChance(chances: readonly number[]): Choice {
  const picks = [...chances.keys()].filter((index) => chances[index] > 0);
  const total = sum(chances);
  return picks.length > 1 ? { picks, mixed: true, odds: picks.map((pick) => chances[pick] / total) } : { picks };
}

/** Such as `{"up": 0.5, "left": 0.5}`. */
function readMixture(shape: ChoiceShape, written: Written, reading: Reading): Choice | Flaw | undefined {
  const odds = (readValue(distribution(shape.names), written, reading) ?? []) as (number | Flaw | undefined)[];
  const flaw = odds.find((p) => p instanceof Flaw);
  if (flaw || odds.length === 0) return flaw;
  const chances = odds.map((p) => Number(p ?? 0));
  if (!sumsToOne(chances)) {
    return reading.flaw(`expected the name of one ${shape.names.noun}, or chances that sum to 1`);
  }
  return choiceByChance(chances);
}

/** In a policy, a number for each action, summing to 1, is a mixture. Actions named in quotes stay names. */
function readChances({ names }: ChoiceShape, items: Written[], reading: Reading): Choice | undefined {
  const { among, list } = names;
  if (!among || (items.length !== list.length && items.length !== among.list.length)) return undefined;
  if (items.every((item) => typeof item === 'string' && list.includes(item))) return undefined;
  const trial = new Reading(reading.params, reading.layout);
  const chances = ((readValue(distribution(names), items, trial) ?? []) as unknown[]).map((p) => p ?? 0);
  // A row that is even over all the model's actions gives a share to those that the state lacks.
  const isMixture = sumsToOne(chances) || sumsToOne(items.map((item) => readValue(NUMBER, item, trial)));
  if (!isMixture) return undefined;
  reading.understood++;
  for (const noun of trial.leeway?.reordered ?? []) reading.allow().reordered.add(noun);
  return choiceByChance(chances as number[]);
}

const BETWEEN_NAMES = /[/,|]|\s(?:or|and)\s/i;

/** The names in text such as `Roll/Stop`, `1 or 3` or `↑→`. Text that is a name itself stays whole. */
function namesIn({ names }: ChoiceShape, written: Written, reading: Reading): Written[] {
  const isName = (text: string) => indexIn(names, text, reading) >= 0;
  if (typeof written !== 'string' || isName(written)) return [written];
  // Between digits a comma may be a decimal one.
  if (/\d,\d/.test(written)) return [written];
  const parts = written.split(BETWEEN_NAMES).flatMap((part) => {
    const signs = fold(part).replace(/\s/g, '');
    return isName(part) || !/^[\p{S}v]+$/u.test(signs) ? [part.trim()] : [...signs];
  });
  return parts.length > 1 && parts.every(isName) ? parts : [written];
}

export const choiceForm: Form<ChoiceShape, Choice> = {
  read(shape, written, reading) {
    if (isRecord(written)) return readMixture(shape, written, reading);
    const several = Array.isArray(written) && nameIn(written, shape.names.spelling) === undefined;
    const mixture = several && readChances(shape, written, reading);
    if (mixture) return mixture.picks.length > 0 ? mixture : reading.flaw('no action of this state has a chance');
    const names = several ? written : namesIn(shape, written, reading);
    const picks = names.map((name) => readName(shape.names, name, reading));
    return picks.length === 0
      ? undefined
      : (picks.find((pick) => pick instanceof Flaw) ?? { picks: picks as number[] });
  },
  compare: (_, key, answer, tally) => tally.count(answer.picks.every((pick) => key.picks.includes(pick))),
  write({ names }, { picks, odds }) {
    if (odds) return record(picks.map((pick, i) => [names.list[pick], odds[i]]));
    return picks.length === 1 ? names.list[picks[0]] : picks.map((pick) => names.list[pick]);
  },
  describe: ({ names }) => `one of ${someNames(names)}`,
};

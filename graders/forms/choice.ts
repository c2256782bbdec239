import { sum } from '../../reference/numbers.js';
import { isRecord } from '../../common/data.js';
import { fold } from '../../spec/spellings.js';
import { distribution, NUMBER, type Choice, type ChoiceShape } from '../shapes.js';
import { ROUNDED_SUM_SLACK } from '../tolerance.js';
import { Flaw, Reading, type Form, type Written } from './form.js';
import { readValue } from './index.js';
import { indexIn, nameIn, readName, someNames } from './name.js';

const sumsToOne = (chances: readonly unknown[]) =>
  chances.every((p) => typeof p === 'number' && p >= 0) && Math.abs(sum(chances as number[]) - 1) <= ROUNDED_SUM_SLACK;

/** A mixture such as `{"up": 0.5, "left": 0.5}` picks all that it gives a chance. */
function picksOfMixture(shape: ChoiceShape, written: Written, reading: Reading): (number | Flaw)[] {
  const odds = (readValue(distribution(shape.names), written, reading) ?? []) as (number | Flaw | undefined)[];
  const flaw = odds.find((p) => p instanceof Flaw);
  if (flaw || odds.length === 0) return flaw ? [flaw] : [];
  const chances = odds.map((p) => Number(p ?? 0));
  if (!sumsToOne(chances)) {
    return [reading.flaw(`expected the name of one ${shape.names.noun}, or chances that sum to 1`)];
  }
  return chances.flatMap((p, index) => (p > 0 ? [index] : []));
}

/** In a policy, a number for each action, summing to 1, is a mixture. Actions named in quotes stay names. */
function picksOfChances({ names }: ChoiceShape, items: Written[], reading: Reading): number[] | undefined {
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
  return chances.flatMap((p, index) => ((p as number) > 0 ? [index] : []));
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

function choiceOf(picks: (number | Flaw)[], atRandom: boolean): Choice | Flaw | undefined {
  if (picks.length === 0) return undefined;
  const mixed = picks.length > 1 && atRandom ? { mixed: true as const } : {};
  return picks.find((pick) => pick instanceof Flaw) ?? { picks: picks as number[], ...mixed };
}

export const choiceForm: Form<ChoiceShape, Choice> = {
  read(shape, written, reading) {
    if (isRecord(written)) return choiceOf(picksOfMixture(shape, written, reading), true);
    const several = Array.isArray(written) && nameIn(written, shape.names.spelling) === undefined;
    const likely = several && picksOfChances(shape, written, reading);
    if (likely)
      return likely.length > 0 ? choiceOf(likely, true) : reading.flaw('no action of this state has a chance');
    const names = several ? written : namesIn(shape, written, reading);
    return choiceOf(
      names.map((name) => readName(shape.names, name, reading)),
      false,
    );
  },
  compare: (_, key, answer, tally) => tally.count(answer.picks.every((pick) => key.picks.includes(pick))),
  write({ names }, { picks }) {
    return picks.length === 1 ? names.list[picks[0]] : picks.map((pick) => names.list[pick]);
  },
  describe: ({ names }) => `one of ${someNames(names)}`,
};

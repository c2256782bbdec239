import { sum } from '../../reference/numbers.js';
import { isRecord } from '../../spec/data.js';
import { distribution, type Choice, type ChoiceShape } from '../shapes.js';
import { ROUNDED_SUM_SLACK } from '../tolerance.js';
import { Flaw, type Form, type Reading, type Written } from './form.js';
import { readValue } from './index.js';
import { nameIn, readName, someNames } from './name.js';

/** A mixture such as `{"up": 0.5, "left": 0.5}` picks all that it gives a chance. */
function picksOfMixture(shape: ChoiceShape, written: Written, reading: Reading): (number | Flaw)[] {
  const odds = (readValue(distribution(shape.names), written, reading) ?? []) as (number | Flaw | undefined)[];
  const flaw = odds.find((p) => p instanceof Flaw);
  if (flaw || odds.length === 0) return flaw ? [flaw] : [];
  const chances = odds.map((p) => Number(p ?? 0));
  if (Math.abs(sum(chances) - 1) > ROUNDED_SUM_SLACK || chances.some((p) => p < 0)) {
    return [reading.flaw(`expected the name of one ${shape.names.noun}, or chances that sum to 1`)];
  }
  return chances.flatMap((p, index) => (p > 0 ? [index] : []));
}

function picksIn(shape: ChoiceShape, written: Written, reading: Reading): (number | Flaw)[] {
  if (isRecord(written)) return picksOfMixture(shape, written, reading);
  const several = Array.isArray(written) && nameIn(written, shape.names.spelling) === undefined;
  return (several ? written : [written]).map((name) => readName(shape.names, name, reading));
}

export const choiceForm: Form<ChoiceShape, Choice> = {
  read(shape, written, reading) {
    const picks = picksIn(shape, written, reading);
    if (picks.length === 0) return undefined;
    const mixed = picks.length > 1 && isRecord(written) ? { mixed: true as const } : {};
    return picks.find((pick) => pick instanceof Flaw) ?? { picks: picks as number[], ...mixed };
  },
  compare: (_, key, answer, tally) => tally.count(answer.picks.every((pick) => key.picks.includes(pick))),
  write({ names }, { picks }) {
    return picks.length === 1 ? names.list[picks[0]] : picks.map((pick) => names.list[pick]);
  },
  describe: ({ names }) => `one of ${someNames(names)}`,
};

import { distinct } from '../../common/collections.js';
import { isRecord, mapRecord, record, type Data } from '../../common/data.js';
import { QuestionFields, VersionFields, type QuestionSpec, type ToleranceSpec } from '../../spec/envelope.js';
import { quote } from '../../common/phrases.js';
import { SHARE, type Reader } from '../../spec/reader.js';
import { isOn } from '../../spec/schema.js';
import { fits, missingKey } from '../../spec/validate.js';
import { versionsOf, type Question, type Version } from '../assignment.js';
import { mistakesIn } from '../mistakes/keys.js';
import type { Kind } from '../plugin/kind.js';
import { Registry } from '../plugin/registry.js';
import type { Tolerance } from '../tolerance.js';
import { readInstances } from './instances.js';
import { pluginBehind } from './plugins.js';
import { readRubric } from './rubric.js';
import { readVersion, splitOptions, type Surroundings } from './version.js';

export function readTolerance(written: ToleranceSpec | undefined, reader: Reader): Tolerance | undefined {
  if (!written) return undefined;
  const { abs, rel, decimals } = written;
  if ((abs ?? rel ?? decimals) === undefined) reader.fault('a tolerance needs abs, rel or decimals');
  if (abs !== undefined && decimals !== undefined) reader.fault('give abs or decimals, not both');
  const places =
    decimals === undefined ? undefined : reader.at('decimals').number(decimals, { whole: true, min: 0, max: 12 });
  return {
    abs: places === undefined ? reader.at('abs').number(abs ?? '0', { min: 0 }) : Number(`1e-${places}`),
    rel: reader.at('rel').number(rel ?? '0', SHARE),
  };
}

/** A mistake that cannot be made in this question is left to `lint`, so that questions can share one map. */
function readMistakeCredits(
  written: Record<string, string>,
  registry: Registry,
  reader: Reader,
): Record<string, number> {
  const names = { noun: 'mistake', list: distinct(mistakesIn(registry).map(({ code }) => code)) };
  return record(
    reader.entries(written, names).map(([i, text, here]) => [names.list[i], here.number(text, SHARE, 'credit')]),
  );
}

function readAlternatives(
  spec: QuestionSpec,
  kind: Kind,
  main: Version,
  around: Surroundings,
  root: Reader,
): Version[] {
  return (spec.alsoAccept ?? []).flatMap((written, i) => {
    const reader = root.at('alsoAccept', i);
    const { common, options } = splitOptions(written, Object.keys(VersionFields.properties), kind, reader);
    const base = { ...main, problem: { ...main.problem, answer: undefined, unprinted: true as const } };
    return (
      (fits(VersionFields, common, reader) && readVersion(kind, { ...common, options }, around, reader, base)) || []
    );
  });
}

function checkFree(spec: QuestionSpec, around: Surroundings, root: Reader): void {
  const names = { noun: 'param', list: Object.keys({ ...around.params, ...around.sample }) };
  for (const field of ['over', 'choose'] as const) {
    const ranges = spec[field];
    if (ranges && Object.keys(ranges).length === 0) root.at(field).fault(`"${field}" names no param`);
    for (const [, range, here] of root.at(field).entries(ranges ?? {}, names))
      if (range.length !== 2 && range.slice(2).join() !== 'whole')
        here.fault('a range is [from, to], or [from, to, whole] for whole numbers only');
  }
  if (spec.over && (spec.choose ?? spec.allTies))
    root.at('over').fault('"over" goes with neither "choose" nor "allTies"', true);
  if (!spec.choose !== (spec.goal === undefined)) root.fault('"choose" and "goal" go together');
}

function kindNamed(written: Record<string, Data>, { kinds }: Registry, reader: Reader): Kind | undefined {
  if (typeof written.ask !== 'string') return void reader.fault(missingKey('ask', QuestionFields.properties.ask));
  const list = [...kinds.keys()];
  return kinds.get(list[reader.at('ask').index({ noun: 'kind', list }, written.ask)]);
}

/** Undefined if it is too faulty to read. */
export function readQuestion(written: Data, around: Surroundings, reader: Reader): Question | undefined {
  if (!isRecord(written)) return void reader.fault('a question is a map, such as {id: 1a, ask: values}');
  const kind = kindNamed(written, around.registry, reader);
  if (!kind) return undefined;
  const { common: spec, options } = splitOptions(written, Object.keys(QuestionFields.properties), kind, reader);
  if (!fits(QuestionFields, spec, reader)) return undefined;
  if (isOn(spec.each) && !kind.each) reader.at('each').fault(`${kind.ask} has no steps, so it takes no "each"`, true);
  checkFree(spec, around, reader);
  const version = readVersion(kind, { ...spec, options }, around, reader);
  if (!version) return undefined;
  const over = spec.over && mapRecord(spec.over, (range) => range);
  const main = {
    ...version,
    problem: {
      ...version.problem,
      at: spec.at,
      each: isOn(spec.each),
      over,
      allTies: isOn(spec.allTies) || undefined,
      choose: spec.choose,
      goal: spec.goal,
      answer: spec.answer,
      approximate: !!(spec.tolerance ?? over ?? spec.choose),
    },
  };
  const points = reader.at('points').number(spec.points ?? '1', { min: 0, max: 1e6 });
  const question: Question = {
    ...main,
    id: spec.id,
    points,
    prompt: spec.prompt,
    tolerance: readTolerance(spec.tolerance, reader.at('tolerance')) ?? around.tolerance,
    allOrNothing: spec.credit === 'all-or-nothing',
    carries: (spec.credit ?? 'carry') === 'carry',
    partial: (spec.partial ?? []).map((entry, i) => ({
      ...entry,
      credit: reader.at('partial', i, 'credit').number(entry.credit, SHARE),
    })),
    mistakes: readMistakeCredits(spec.mistakes ?? {}, around.registry, reader.at('mistakes')),
    alsoAccept: readAlternatives(spec, kind, main, around, reader),
    bonus: isOn(spec.bonus),
    void: isOn(spec.void),
    practice: isOn(spec.practice),
    hide: spec.hide ?? [],
    instances: readInstances(spec.instances, reader.at('instances')),
    byHand: kind.byHand,
    rubric: kind.byHand && readRubric(options.rubric, points, reader.at('rubric')),
  };
  const followed = versionsOf(question).flatMap(({ follows }) => Object.values(follows));
  if (followed.some((id) => !around.earlier.get(id))) return undefined;
  const secret = followed.find((id) => question.practice && !around.earlier.get(id)!.practice);
  if (secret !== undefined) {
    reader.at('practice').fault(`a practice question would give away the answer to ${quote(secret)}, which it follows`);
  }
  const plugin = question.practice && pluginBehind(question, around.registry);
  if (plugin)
    reader.at('practice').fault(`it cannot be a practice question: it needs ${plugin}, and no kit holds your code`);
  return question;
}

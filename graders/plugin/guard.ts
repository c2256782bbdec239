import { isRecord, mapRecord } from '../../common/data.js';
import { Unsolvable } from '../../reference/budget.js';
import { SpecError, TextError } from '../../spec/faults.js';
import type { ModelType } from '../../spec/model-type.js';
import { unknownName } from '../../spec/names.js';
import { list, type Value } from '../shapes.js';
import type { Solution } from '../solve/solution.js';
import { Worked, type Kind, type Score } from './kind.js';
import { faultInFigures, faultInJudgement, faultInKey, faultInSentences, faultInShape, faultInText } from './misfit.js';
import type { ChangedKey, Mistake } from './mistake.js';
import { Misfit, Registry, type Plugin } from './registry.js';

/** A course's plug-in failed. It is no SpecError, since those are forgiven in a mistake or a student's own numbers. */
export class PluginError extends Error {}

type Check = (result: never, ...args: never[]) => string | undefined;

/** A copy whose functions, and those of its parts, name `source` when they throw or return what does not fit. */
function guarded<T extends object>(part: T, source: string, checks: Record<string, Check> = {}): T {
  const guard = (name: string, method: (...args: unknown[]) => unknown) =>
    function (...args: unknown[]) {
      let result;
      try {
        result = method.apply(part, args);
      } catch (cause) {
        if (cause instanceof SpecError || cause instanceof Unsolvable || cause instanceof TextError) throw cause;
        if (cause instanceof PluginError) throw cause;
        throw new PluginError(`${source}: ${name} threw ${String(cause)}`, { cause });
      }
      const fault = checks[name]?.(result as never, ...(args as never[]));
      if (fault) throw new PluginError(`${source}: what ${name} returned does not fit: ${fault}`);
      return result;
    };
  const entries = Object.entries(part).map(([name, value]) => [
    name,
    typeof value === 'function' ? guard(name, value) : value,
  ]);
  return Object.fromEntries(entries) as T;
}

function need(part: unknown, noun: string, types: Record<string, string>): void {
  const lacking = Object.keys(types).find((name) => !isRecord(part) || typeof part[name] !== types[name]);
  if (lacking === undefined) return;
  const article = { string: 'text', object: 'an object' }[types[lacking]] ?? 'a function';
  throw new Misfit(`each ${noun} needs "${lacking}", which is ${article}`);
}

type Solver = Pick<Kind, 'solve' | 'each' | 'judge'>;

function guardedSolver<T extends Solver>(solver: T, shapeOf: () => Kind['shape'], source: string): T {
  const fitsShape = (key: Value, given: never) => faultInKey(shapeOf()(given), key instanceof Worked ? key.value : key);
  const checks = {
    prompt: faultInText,
    conventions: faultInSentences,
    shape: faultInShape,
    solve: fitsShape,
    nearest: fitsShape,
    judge: faultInJudgement,
    score: (score: Score) =>
      score?.share >= 0 && score.share <= 1
        ? faultInText(score.reason)
        : 'expected {share, reason}, with a share from 0 to 1',
  };
  const fitsSteps = (steps: Value, given: never) => faultInKey(list(shapeOf()(given), 'step'), steps);
  return {
    ...guarded(solver, source, checks),
    each: solver.each && guarded(solver.each, source, { solve: fitsSteps }),
  };
}

function guardedKind(kind: Kind, file: string): Kind {
  need(kind, 'kind', { ask: 'string', prompt: 'function', shape: 'function', solve: 'function' });
  const source = `${file}: the kind ${kind.ask}`;
  const options = mapRecord(kind.options ?? {}, (option, name) => {
    need(option, `option, such as ${name},`, { schema: 'object', read: 'function' });
    return guarded(option, `${source}, option ${name}`);
  });
  // A generator would throw outside its guard, so its steps are taken at once.
  const explain: Kind['explain'] = kind.explain && ((...args) => [...kind.explain!(...args)]);
  const safe: Kind = { ...guardedSolver({ ...kind, explain }, () => safe.shape, source), options };
  return safe;
}

function guardedModel(model: ModelType, file: string): ModelType {
  need(model, 'model', { type: 'string', schema: 'object', compile: 'function' });
  return guarded(model, `${file}: the model type ${model.type}`, {
    figures: faultInFigures,
    conventions: faultInSentences,
  });
}

function guardedMistake(mistake: Mistake, file: string, registry: Registry): Mistake {
  need(mistake, 'mistake', { code: 'string', hint: 'string' });
  const source = `${file}: the mistake ${mistake.code}`;
  if (!mistake.changeProblem && !mistake.changeKey && !mistake.twists)
    throw new Misfit(`the mistake ${mistake.code} needs "changeProblem", "changeKey" or "twists"`);
  const twists = mistake.twists?.map((twist) =>
    'parts' in twist
      ? { ...twist, parts: guardedSolver(twist.parts, () => registry.kinds.get(twist.ask)!.shape, source) }
      : guarded(twist, source),
  );
  const changeKey = (keys: ChangedKey[], right: Solution) =>
    Array.isArray(keys)
      ? keys.map(({ shape = right.shape, value }) => faultInKey(shape, value)).find(Boolean)
      : 'expected a list of {value}';
  return { ...guarded(mistake, source, { changeKey }), twists };
}

const PARTS = ['kinds', 'models', 'mistakes', 'importers'];

/** What a course's module gave, made safe to call. Throws a Misfit. */
export function guardedPlugin(given: unknown, file: string, registry: Registry): Plugin {
  if (!isRecord(given) || Object.keys(given).length === 0)
    throw new Misfit('it must return {kinds, models, mistakes}, or some of those');
  for (const [name, parts] of Object.entries(given)) {
    if (!PARTS.includes(name)) throw new Misfit(unknownName({ noun: 'key', list: PARTS }, name));
    if (name !== 'importers' && !Array.isArray(parts)) throw new Misfit(`"${name}" must be a list`);
  }
  const { kinds, models, mistakes, importers = {} } = given as Plugin;
  return {
    kinds: kinds?.map((kind) => guardedKind(kind as Kind, file)),
    models: models?.map((model) => guardedModel(model, file)),
    mistakes: mistakes?.map((mistake) => guardedMistake(mistake, file, registry)),
    importers: guarded(importers, file),
  };
}

import { Reader } from '../../spec/reader.js';
import { versionsOf, type Question } from '../assignment.js';
import { guardedPlugin } from '../plugin/guard.js';
import { Misfit, Registry, type Plugin } from '../plugin/registry.js';

/** Runs a module that an assignment names, relative to the assignment, and gives its exports. */
export type ImportModule = (path: string) => unknown;

/** The topics that every assignment has, and what a course's plug-in is handed. */
export interface BuiltIn {
  readonly topics: readonly Plugin[];
  readonly tools: object;
}

/** The function that a module exports by default. Undefined after a fault. */
export function importFunction(path: string, reader: Reader, importModule?: ImportModule) {
  if (!importModule) return void reader.fault(`${path} cannot be run here: pass importModule to load`);
  try {
    const main = (importModule(path) as { default?: unknown } | undefined)?.default;
    if (typeof main === 'function') return main as (input: object) => unknown;
    reader.fault(`${path}: its default export must be a function`);
  } catch (error) {
    reader.fault(`${path}: ${error instanceof Error ? error.message : String(error)}`);
  }
  return undefined;
}

/** Throws a SpecError if a plug-in cannot be added, since every question that needs it would be a fault too. */
export function registryFor(
  builtIn: BuiltIn,
  paths: readonly string[],
  root: Reader,
  importModule?: ImportModule,
): Registry {
  const registry = new Registry(builtIn.topics);
  const known = root.faults.length;
  paths.forEach((path, i) => {
    const reader = root.at(i);
    const main = importFunction(path, reader, importModule);
    try {
      if (main) registry.add(guardedPlugin(main(builtIn.tools), path, registry), path);
    } catch (error) {
      reader.fault(`${path}: ${error instanceof Misfit ? error.message : `it threw ${String(error)}`}`);
    }
  });
  if (root.faults.length > known) root.settle();
  return registry;
}

/** The author's code that grading this question would need, if any. */
export function pluginBehind(question: Question, { kinds, models, mistakes, files }: Registry): string | undefined {
  const parts = [
    kinds.get(question.problem.ask)!,
    ...versionsOf(question).flatMap(({ problem }) => (problem.model ? [models.get(problem.model.type)!] : [])),
    ...mistakes.filter(({ code }) => code in question.mistakes),
  ];
  const modules = versionsOf(question).flatMap(({ problem: { model } }) =>
    [model, model?.source].filter((spec) => spec?.module),
  );
  return parts.map((part) => files.get(part)).find(Boolean) ?? (modules[0]?.file as string | undefined);
}

import { distinct } from '../../common/collections.js';
import type { Path } from '../../common/data.js';
import { quote } from '../../common/phrases.js';
import { QuestionFields } from '../../spec/envelope.js';
import type { ModelSpec } from '../../spec/model-spec.js';
import type { ModelType, Provision } from '../../spec/model-type.js';
import { suggestion } from '../../spec/names.js';
import { Params } from '../../spec/params.js';
import { Random } from '../../spec/random.js';
import { Reader } from '../../spec/reader.js';
import { CompiledModels } from './compiled-models.js';
import { factsOf, type AnyKind, type Kind, type Surround } from './kind.js';
import type { Mistake } from './mistake.js';

/** Turns a file's text into a model as an author could have typed it. Throws a TextError at a fault. */
export type Importer = (text: string) => ModelSpec;

/** What a topic adds, whether it is built in or a course's own. */
export interface Plugin {
  readonly kinds?: readonly AnyKind[];
  readonly models?: readonly ModelType[];
  /** Several may share a code, each with a hint for its own kinds. */
  readonly mistakes?: readonly Mistake[];
  /** By a file's extension, such as `.nfg`. */
  readonly importers?: Readonly<Record<string, Importer>>;
}

/** A plug-in that cannot be added. The message is its cause. */
export class Misfit extends Error {}

/** No option may hide a field of the question, or of what its kind is given. */
const RESERVED = [
  ...Object.keys(QuestionFields.properties).filter((name) => name !== 'answer'),
  ...(['budget', 'reader', 'questionId', 'approximate', 'followed', 'use'] satisfies (keyof Surround)[]),
];

/** The kinds, models and mistakes that one assignment may use, and the models that it has compiled. */
export class Registry {
  readonly kinds = new Map<string, Kind>();
  readonly models = new Map<string, ModelType>();
  readonly mistakes: Mistake[] = [];
  readonly importers = new Map<string, Importer>();
  readonly compiled = new CompiledModels();
  private readonly generated = new CompiledModels();
  /** The file that each part came from, unless it is built in. */
  readonly files = new Map<Kind | ModelType | Mistake, string>();

  constructor(builtIn: readonly Plugin[]) {
    for (const plugin of builtIn) this.add(plugin);
  }

  /** Throws a Misfit. */
  add({ kinds = [], models = [], mistakes = [], importers = {} }: Plugin, file?: string): void {
    const enter = <T>(known: Map<string, T>, noun: string, name: string, part: T) => {
      if (known.has(name)) throw new Misfit(`there is already a ${noun} named ${quote(name)}`);
      known.set(name, part);
    };
    for (const type of models) enter(this.models, 'model type', type.type, type);
    for (const kind of kinds as Kind[]) enter(this.kinds, 'kind', kind.ask, kind);
    for (const [extension, read] of Object.entries(importers)) enter(this.importers, 'file type', extension, read);
    if (file !== undefined) {
      for (const kind of kinds as Kind[]) this.checkKind(kind);
      for (const mistake of mistakes) this.checkMistake(mistake);
      for (const part of [...(kinds as Kind[]), ...models, ...mistakes]) this.files.set(part, file);
    }
    this.mistakes.push(...mistakes);
  }

  /** The names of the model types that provide this. */
  typesThatProvide(needs: Provision): string[] {
    return [...this.models.values()]
      .filter(({ type, provides }) => type === needs || provides?.includes(needs))
      .map(({ type }) => type);
  }

  /** The model for the solver. Throws a SpecError with every fault. */
  compile(spec: ModelSpec, params: Params, path: Path = []): unknown {
    return this.compiled.of(this.models.get(spec.type)!, spec, params, path);
  }

  /** The spec with what `generate` stands for drawn. Throws a SpecError. */
  generate(spec: ModelSpec, params: Params, path: Path = []): ModelSpec {
    if (spec.generate === undefined) return spec;
    const compile = (_: unknown, root: Reader): ModelSpec => {
      const { generate, draw, source: from, ...written } = spec;
      const drawn = `${draw} ${params.valueOf(draw!)}`;
      const source = from && this.compile(this.generate(from, params, path), params, path);
      const reader = root.at('generate');
      const fields = this.models
        .get(spec.type)!
        .generator!.draw(generate, { random: new Random(drawn), reader, spec, source });
      for (const name of Object.keys(fields))
        if (name in written) root.at(name).fault(`"generate" stands in place of ${quote(name)}`, true);
      return { ...written, ...fields, drawn };
    };
    return this.generated.of({ compile }, spec, params, path) as ModelSpec;
  }

  private checkKind({ ask, needs, options }: Kind): void {
    const taken = Object.keys(options).find((name) => RESERVED.includes(name));
    if (taken) throw new Misfit(`the kind ${ask} cannot have an option named ${quote(taken)}`);
    if (needs !== undefined && this.typesThatProvide(needs).length === 0)
      throw new Misfit(`the kind ${ask} needs ${quote(needs)}, which no model type provides`);
  }

  private checkMistake({ code, about = [] }: Mistake): void {
    if (this.mistakes.some((known) => known.code === code))
      throw new Misfit(`there is already a mistake named ${quote(code)}`);
    const facts = distinct([...this.kinds.values()].flatMap(factsOf));
    const unknown = about.find((fact) => !facts.includes(fact));
    if (unknown !== undefined)
      throw new Misfit(
        `the mistake ${code} is about ${quote(unknown)}, which no kind depends on${suggestion(unknown, facts)}`,
      );
  }
}

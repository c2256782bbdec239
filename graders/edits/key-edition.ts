import { cached, distinct } from '../../common/collections.js';
import { isRecord, record } from '../../common/data.js';
import { tagOf } from '../../spec/draws.js';
import { plainEquation } from '../../spec/equations/notation.js';
import type { ModelSpec } from '../../spec/model-spec.js';
import { Params, type ParamFormulas } from '../../spec/params.js';
import { Reader } from '../../spec/reader.js';
import { versionsOf, type Assignment } from '../assignment.js';
import { freeParams } from '../pose/problem.js';
import { entryShape, type Shape } from '../shapes.js';
import type { Key } from '../solve/key.js';
import { quoteParams, type QuestionKey } from '../solve/question-key.js';
import { questionView, textAbove, type QuestionView } from '../view.js';
import type { Asked, Edition } from './edition.js';
import { digest, PART, writeParts } from './fingerprint.js';

const NUMBER = /\d*\.?\d+/g;
const TOKEN = /\d*\.?\d+|[\p{L}_][\p{L}\d_]*|\S|\n/gu;
/** What stands for the default in a fingerprint, even if the default changes. */
const UNSTATED_TOLERANCE = { abs: 0.001, rel: 0 };
/** Fields of an imported model that are not its author's. */
const GENERATED = ['imported', 'note', 'drawn', 'file'];
const MAX_TAGS_TRIED = 256;

const numberText = (value: number) => String(Number(value.toPrecision(12)));
const numbersIn = (text: string) => (text.match(NUMBER) ?? []).map((number) => numberText(Number(number)));
const wordsDigest = (text = '') => digest(text.normalize('NFC').replace(/\s+/g, ' ').trim());

/** The author's data with values in place of params, and without what is only spacing or a number's spelling. */
function plain(data: unknown, values: ReadonlyMap<string, string>): string {
  if (Array.isArray(data)) return `[${data.map((item) => plain(item, values)).join()}]`;
  if (isRecord(data))
    return `{${Object.keys(data)
      .map((name) => `${name}:${plain(data[name], values)}`)
      .join()}}`;
  const tokens = String(data).trim().normalize('NFC').match(TOKEN) ?? [];
  return tokens
    .map((token) => values.get(token) ?? (/^\.?\d/.test(token) ? numberText(Number(token)) : token))
    .join(' ')
    .replaceAll('- ', '-');
}

/** A student's questions on one model come one after another, so the last digest is the one to keep. */
const lastDigests = new WeakMap<ModelSpec, { label: string; digest: string }>();

function modelDigest(model: ModelSpec, values: ReadonlyMap<string, string>): string {
  const label = [...values].join();
  if (lastDigests.get(model)?.label !== label) {
    const fields = Object.keys(model).filter((field) => !GENERATED.includes(field));
    const text = fields.sort().map((field) => `${field}:${plain(model[field], values)}`);
    lastDigests.set(model, { label, digest: digest(text.join()) });
  }
  return lastDigests.get(model)!.digest;
}

/** The author's names that an answer is written in, where no model gives them. */
function namesIn(shape: Shape): string[] {
  if (shape.form === 'equation') return [shape.left, ...shape.symbols, ...shape.given].map(plainEquation);
  if (shape.form === 'table') return shape.names.list.flatMap((name, i) => [name, ...namesIn(entryShape(shape, i))]);
  const names = shape.form === 'choice' || shape.form === 'set' ? shape.names : undefined;
  return names?.list.map((name, i) => name + (names.texts?.[i] ?? '')) ?? [];
}

/** Every part of one version's fingerprint, shown or not. `numeric` has the options that are one number. */
function partsOf(key: QuestionKey, version: number, intro?: string) {
  const { question, used } = key;
  const { problem, shape } = [key, ...key.alsoAccept][version].solution;
  const { ask, model, at, each, over, choose, goal, allTies } = problem;
  const { follows, problem: written } = versionsOf(question)[version];
  const params = new Params(problem.params);
  const free = freeParams(problem);
  const values = new Map<string, string>();
  for (const name of used) if (!free.includes(name)) values.set(name, numberText(params.valueOf(name)));
  // Without a model, the options are the key: an answer, the order of a proof, a rubric.
  const options = model ? Object.keys(written.options).sort() : [];
  const prompt = version === 0 ? key.prompt : quoteParams(question.prompt ?? '', new Reader(params), free);
  const lines = shape.form === 'proof' ? shape.lines : [];
  const { abs, rel } = question.tolerance ?? UNSTATED_TOLERANCE;

  const kind = [
    ask,
    options,
    Object.keys(follows).sort(),
    at ?? '',
    each ?? false,
    over ?? (choose ? [choose, goal] : (allTies ?? '')),
  ];
  const parts = new Map<string, string>([[PART.kind, digest(plain(kind, values))]]);
  if (model) parts.set(PART.model, modelDigest(model, values));
  else parts.set(PART.names, digest(namesIn(shape).sort().join()));
  if (lines.length > 0) parts.set(PART.labels, digest(lines.map(({ label }) => label).join()));
  const numeric = new Map<string, string[]>();
  for (const name of options) {
    const text = plain(written.options[name], values);
    parts.set(name, digest(text));
    if (typeof written.options[name] === 'string' && /\d/.test(text)) numeric.set(name, numbersIn(text));
  }
  parts.set(PART.numbers, digest(distinct(numbersIn(prompt ?? '')).join()));
  parts.set(PART.wording, wordsDigest([prompt, ...lines.map(({ text }) => text).sort()].join(' ')));
  parts.set(PART.intro, wordsDigest(intro));
  parts.set(PART.terms, [abs, rel, question.allOrNothing ? 0 : 1].join());
  return { parts, options, numeric };
}

/** Leaves out whatever `view` may not show: a hash of that could be guessed, and may be another question's key. */
export function fingerprintOf(key: QuestionKey, view: QuestionView, intro?: string): string {
  const { parts, options, numeric } = partsOf(key, 0, intro);
  const { figures, modelNotes, notes } = key.solution.posed.statement();
  const isWhole =
    !view.blankHidden &&
    view.figures.length === figures.length &&
    view.modelNotes.length === modelNotes.length &&
    notes.every((note) => view.notes.includes(note));
  if (!isWhole) for (const part of [PART.model, PART.names, ...options]) parts.delete(part);
  // The author's prompt replaces the kind's, which may be the only place that states a number of steps.
  const stated = numbersIn(notes.join(' '));
  for (const [name, numbers] of key.prompt ? numeric : []) {
    if (!numbers.every((number) => stated.includes(number))) parts.delete(name);
  }
  return writeParts(parts);
}

/** Most files need no fingerprint, or only the readings, so each is made when it is first asked for. */
class AskedInKey implements Asked {
  readonly id: string;
  private made?: string[];

  constructor(
    private readonly key: QuestionKey,
    readonly intro?: string,
  ) {
    this.id = key.question.id;
  }

  get fingerprint(): string {
    return fingerprintOf(this.key, questionView(this.key), this.intro);
  }

  get readings(): string[] {
    const { key, intro } = this;
    return (this.made ??= versionsOf(key.question).map((_, i) => writeParts(partsOf(key, i, intro).parts)));
  }
}

const asked = new WeakMap<QuestionKey, AskedInKey>();

function askedIn(key: QuestionKey, intro?: string): Asked {
  if (asked.get(key)?.intro !== intro) asked.delete(key);
  return cached(asked, key, () => new AskedInKey(key, intro));
}

/** The params that an earlier tag lacks. Those written last are tried first, and then a few from anywhere. */
function drawnSince(tag: string, drawn: ParamFormulas, seed: string): readonly string[] | undefined {
  const names = Object.keys(drawn);
  const fits = (added: readonly string[]) =>
    tagOf(record(Object.entries(drawn).filter(([name]) => !added.includes(name))), seed) === tag;
  const sets: string[][] = [[]];
  for (let i = 0; i < sets.length && sets.length < MAX_TAGS_TRIED; i++) {
    for (const name of names.slice(names.indexOf(sets[i].at(-1)!) + 1)) sets.push([...sets[i], name]);
  }
  return names.map((_, i) => names.slice(-i - 1)).find(fits) ?? sets.slice(1).find(fits);
}

export function editionOf({ seed, edits }: Assignment, key: Omit<Key, 'edition'>): Edition {
  const { assignment, variant, title, drawn } = key;
  const questions = key.questions.map((question) => askedIn(question, textAbove(key, question.question.id)));
  return { assignment, variant, title, edits, questions, drawnSince: (tag) => drawnSince(tag, drawn, seed ?? '') };
}

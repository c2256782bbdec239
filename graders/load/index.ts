import { distinct } from '../../common/collections.js';
import { isRecord, record, type Data } from '../../common/data.js';
import { firstOutcomes, LUCK, type Draws } from '../../spec/draws.js';
import { Envelope, SectionFields, type EnvelopeSpec } from '../../spec/envelope.js';
import { SpecError } from '../../spec/faults.js';
import type { ModelSpec } from '../../spec/model-spec.js';
import { Params } from '../../spec/params.js';
import { quote } from '../../common/phrases.js';
import { instancesOf, withInstanceDraws } from './instances.js';
import type { FileAccess } from './model-files.js';
import { drawNameOf, readModel } from './model.js';
import { readParams } from '../../spec/read-params.js';
import { Reader } from '../../spec/reader.js';
import { textOf } from '../../common/text.js';
import { fits } from '../../spec/validate.js';
import { isOn } from '../../spec/schema.js';
import { parseYaml } from '../../spec/yaml.js';
import { versionsOf, type Assignment, type Question, type Section } from '../assignment.js';
import { collectFaults, locatedError } from '../faults.js';
import { solveQuestions } from '../solve/key.js';
import { checkEdits } from './edits.js';
import { registryFor, type BuiltIn } from './plugins.js';
import { readQuestion, readTolerance } from './question.js';
import type { Surroundings } from './version.js';

const MAX_QUESTIONS = 1000;

export interface LoadOptions extends FileAccess {
  /** The file's name, for messages. */
  readonly file?: string;
}

/** The keys of a submission, and the other columns of a grade sheet. */
const RESERVED_IDS = ['answers', 'student', 'assignment', 'variant', 'total', 'status'];

function checkId(id: string, isTaken: boolean, reader: Reader): void {
  if (isTaken) reader.fault(`the id ${quote(id)} is used twice`);
  else if (RESERVED_IDS.includes(id.toLowerCase()))
    reader.fault(`${quote(id)} has a meaning of its own in answer files and grade sheets; use another id`);
  else if (id.trim() !== id || id === '') reader.fault('an id cannot be empty, or start or end with a space');
}

const isSection = (entry: Data) => isRecord(entry) && 'section' in entry && !('ask' in entry);

/** The questions that are sound. */
function readQuestions(
  written: readonly Data[],
  around: Omit<Surroundings, 'earlier'>,
  draws: Draws,
  root: Reader,
): Question[] {
  if (written.length === 0) root.fault('an assignment needs a question');
  const earlier = new Map<string, Question | undefined>();
  const questions = new Map<string, Question>();
  let section: Section | undefined;
  written.forEach((entry, i) => {
    if (isSection(entry)) {
      if (fits(SectionFields, entry, root.at(i))) section = { title: entry.section, text: entry.text, index: i };
      if (!written[i + 1] || isSection(written[i + 1])) root.at(i).fault('a section needs a question after it');
      return;
    }
    const known = root.faults.length;
    const id = isRecord(entry) && typeof entry.id === 'string' ? entry.id : undefined;
    const question = readQuestion(entry, { ...around, earlier }, root.at(i));
    const asked = question ? instancesOf({ ...question, section }, earlier, draws, root.at(i)) : [];
    const prefix = id === undefined ? '' : `question ${id}: `;
    for (const fault of root.faults.slice(known)) fault.message = prefix + fault.message;
    if (id === undefined) return;
    for (const own of distinct([id, ...asked.map(({ id }) => id)]))
      checkId(own, earlier.has(own) || questions.has(own), root.at(i, 'id'));
    const isSound = root.faults.length === known;
    if (!earlier.has(id)) earlier.set(id, isSound ? question : undefined);
    for (const one of isSound ? asked : []) questions.set(one.id, one);
    if (Math.max(written.length, questions.size) > MAX_QUESTIONS) root.stop(`the limit is ${MAX_QUESTIONS} questions`);
  });
  return [...questions.values()];
}

/** The params, and the luck of each generated model. Practice alone keeps no secret, so it needs no seed. */
function readDraws(envelope: EnvelopeSpec, root: Reader) {
  const { fixed, draws } = readParams(envelope, root);
  const generated = Object.entries(envelope.models ?? {}).flatMap(([name, model]) =>
    isRecord(model) && 'generate' in model ? [name] : [],
  );
  const isPractice = envelope.questions.every(
    (entry) => isSection(entry) || (isRecord(entry) && isOn(String(entry.practice))),
  );
  const [first] = [
    ...Object.keys(draws).map((name) => root.at('params', name)),
    ...generated.map((name) => root.at('models', name, 'generate')),
  ];
  if (!envelope.seed?.trim() && !isPractice)
    first?.fault('what is drawn per student needs a secret "seed" at the top level', true);
  return {
    fixed,
    draws: record([...Object.entries(draws), ...generated.map((name) => [drawNameOf(name), LUCK] as const)]),
  };
}

function readAssignment(data: Data, builtIn: BuiltIn, options: LoadOptions): Omit<Assignment, 'locate'> {
  const { file = 'assignment', importModule } = options;
  const root = new Reader(new Params());
  // An unknown key is a fault, but the rest can still be read.
  const known = isRecord(data)
    ? record(Object.entries(data).filter(([key]) => Object.hasOwn(Envelope.properties, key)))
    : data;
  fits(Envelope, data, root);
  if (!fits(Envelope, known, new Reader(root.params))) throw new SpecError(root.faults);
  const registry = registryFor(builtIn, known.plugins ?? [], root.at('plugins'), importModule);
  const faultsBefore = root.faults.length;
  const { fixed, draws } = readDraws(known, root);
  if (root.faults.length > faultsBefore) root.settle();
  const sample = firstOutcomes(draws);
  const reader = new Reader(new Params(fixed), [], root.sumSlack, root.faults);
  const earlier = new Map<string, ModelSpec | undefined>();
  const setting = { ...options, registry, sample: { ...fixed, ...sample }, earlier };
  for (const [name, model] of Object.entries(known.models ?? {}))
    earlier.set(name, readModel(name, model, setting, reader.at('models', name)));
  const models = record(earlier);
  const tolerance = readTolerance(known.tolerance, reader.at('tolerance'));
  const questions = readQuestions(
    known.questions,
    { params: fixed, sample, tolerance, models, registry },
    draws,
    reader.at('questions'),
  );

  const ids = known.questions.flatMap((entry) => (isRecord(entry) && typeof entry.id === 'string' ? [entry.id] : []));
  if (known.edits) checkEdits(known.edits, [...ids, ...questions.map(({ id }) => id)], reader.at('edits'));

  const used = new Set(questions.flatMap((question) => versionsOf(question).map(({ modelName }) => modelName)));
  for (const [name, model] of Object.entries(models)) {
    if (!model || model.generate || used.has(name)) continue;
    collectFaults(root.faults, () => registry.compile(model, new Params({ ...fixed, ...sample }), ['models', name]));
  }
  const allDraws = withInstanceDraws(draws, questions);
  // With faults to report anyway, solve what is sound, so that one run finds them all.
  if (root.faults.length > 0)
    collectFaults(root.faults, () => solveQuestions(questions, registry, firstOutcomes(allDraws)));
  root.settle();

  const title = known.title ?? known.id ?? file.replace(/^.*[\\/]|\.[^.]*$/g, '');
  return {
    name: known.id ?? title,
    title,
    intro: known.intro,
    seed: known.seed,
    groups: known.groups === undefined ? undefined : isOn(known.groups),
    params: fixed,
    draws: allDraws,
    hasVariants: Object.keys(draws).length > 0 && !!known.seed?.trim(),
    models: models as Record<string, ModelSpec>,
    questions,
    edits: known.edits,
    registry,
  };
}

/** Reads an assignment's YAML. Throws a SpecError with every fault that it finds. */
export function loadWith(builtIn: BuiltIn, source: string | Uint8Array, options: LoadOptions): Assignment {
  const { data, locate } = parseYaml(textOf(source), options.file ?? 'assignment');
  try {
    return { ...readAssignment(data, builtIn, options), locate };
  } catch (error) {
    throw locatedError(error, locate);
  }
}

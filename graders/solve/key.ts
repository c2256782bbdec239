import { cached } from '../../common/collections.js';
import { record, type Path } from '../../common/data.js';
import { drawFor, drawnIn, tagOf } from '../../spec/draws.js';
import { SpecError, type Fault } from '../../spec/faults.js';
import { Params, type ParamFormulas } from '../../spec/params.js';
import { Reader } from '../../spec/reader.js';
import { versionsOf, type Assignment, type Question, type Section } from '../assignment.js';
import type { Edition } from '../edits/edition.js';
import { editionOf } from '../edits/key-edition.js';
import { collectFaults, locatedError } from '../faults.js';
import { Registry } from '../plugin/registry.js';
import { linkByModel } from '../withheld.js';
import { quoteParams, solveQuestion, type QuestionKey } from './question-key.js';
import { printed } from './solution.js';

/** The solved questions of one variant of an assignment. */
export interface Key {
  /** The names of the assignment and the variant, as answer files give them. */
  readonly assignment: string;
  readonly variant?: string;
  /** @internal The params that were drawn for it. */
  readonly drawn: ParamFormulas;
  readonly title: string;
  readonly intro?: string;
  /** @internal By the id of each question that is in a section. */
  readonly sections: ReadonlyMap<string, Section>;
  /** @internal The params that the intro and the sections depend on. */
  readonly usedByIntro: readonly string[];
  /** @internal */
  readonly questions: readonly QuestionKey[];
  /** What a file's record of its kit is compared with. */
  readonly edition: Edition;
}

const KEPT_PER_QUESTION = 256;
const ALWAYS_KEPT = 32;

/** Keys of one question, by the values of the drawn params that it depends on. Students often share those. */
class KeyCache {
  private names: string[] = [];
  /** A key is kept from the second time that it is asked for, since holding those that never recur slows the run. */
  private readonly keys = new Map<string, QuestionKey | undefined>();

  keyFor(drawn: ParamFormulas, solve: () => QuestionKey): QuestionKey {
    const label = () => this.names.map((name) => drawn[name]).join('\n');
    const known = this.keys.get(label());
    if (known) return known;
    const key = solve();
    const uses = (name: string) => key.used.has(name) || key.usedByGuidance.includes(name);
    const unheeded = Object.keys(drawn).filter((name) => uses(name) && !this.names.includes(name));
    if (unheeded.length > 0) this.keys.clear();
    this.names.push(...unheeded);
    const isKept = this.keys.size < ALWAYS_KEPT || this.keys.has(label());
    this.keys.set(label(), isKept ? key : undefined);
    if (this.keys.size > KEPT_PER_QUESTION) this.keys.delete(this.keys.keys().next().value!);
    return key;
  }
}

const caches = new WeakMap<Question, KeyCache>();

function namingQuestion(fault: Fault, { id }: Question): Fault {
  return fault.path[0] === 'questions' ? { ...fault, message: `question ${id}: ${fault.message}` } : fault;
}

/** @internal Throws a SpecError with the faults of all the questions. */
export function solveQuestions(
  questions: readonly Question[],
  registry: Registry,
  drawn: ParamFormulas = {},
): QuestionKey[] {
  const keys = new Map<string, QuestionKey>();
  const faults: Fault[] = [];
  const shared = drawnIn(drawn);
  for (const question of questions) {
    const versions = versionsOf(question);
    if (faults.length > 0 && versions.some(({ follows }) => Object.values(follows).some((id) => !keys.has(id))))
      continue;
    const cache = cached(caches, question, () => new KeyCache());
    const own: Fault[] = [];
    const values = question.instance === undefined ? shared : drawnIn(drawn, question.instance);
    const key = collectFaults(own, () => cache.keyFor(values, () => solveQuestion(question, registry, values, keys)));
    if (key) keys.set(question.id, key);
    faults.push(...own.map((fault) => namingQuestion(fault, question)));
  }
  if (faults.length > 0) throw new SpecError(faults);
  const solved = [...keys.values()];
  linkByModel(solved);
  return solved;
}

const placeOfDraw = (name: string): Path => (name.includes('.') ? name.split(/\.(.*)/s, 2) : ['params', name]);

/** The params that a student draws. */
function drawnBy({ draws, seed, hasVariants, locate }: Assignment, student?: string): ParamFormulas {
  if (!hasVariants) return drawFor(draws, '', '');
  if (student !== undefined) return drawFor(draws, seed!, student);
  const message = 'this is drawn per student, so say whose variant is meant, as with --student ID';
  throw new SpecError([locate({ message, path: placeOfDraw(Object.keys(draws)[0]), atKey: true })]);
}

export const drawnText = (drawn: ParamFormulas): string =>
  Object.entries(drawnIn(drawn))
    .map(([param, value]) => `${param} = ${value}`)
    .join(', ');

export function variantOf(assignment: Assignment, student: string): string | undefined {
  return assignment.hasVariants ? tagOf(drawnBy(assignment, student), assignment.seed!) : undefined;
}

function quotedSections(questions: readonly Question[], root: Reader): Key['sections'] {
  const quoted = new Map<Section, Section>();
  const quote = ({ title, text, index }: Section) => ({
    title,
    text: text && quoteParams(text, root.at('questions', index, 'text')),
    index,
  });
  return new Map(
    questions.flatMap(({ id, section }) => (section ? [[id, cached(quoted, section, () => quote(section))]] : [])),
  );
}

export function solveVariant(assignment: Assignment, drawn: ParamFormulas): Key {
  const { name, title, intro, seed, hasVariants, params, locate } = assignment;
  try {
    const questions = solveQuestions(assignment.questions, assignment.registry, drawn);
    const reader = new Reader(new Params({ ...drawn, ...params }));
    const quoted = intro && quoteParams(intro, reader.at('intro'));
    const sections = quotedSections(assignment.questions, reader);
    reader.settle();
    const key = {
      assignment: name,
      variant: hasVariants ? tagOf(drawn, seed!) : undefined,
      drawn,
      title,
      intro: quoted,
      sections,
      usedByIntro: reader.params.used,
      questions,
    };
    return { ...key, edition: editionOf(assignment, key) };
  } catch (error) {
    const where = hasVariants ? ` (in the variant with ${drawnText(drawn)})` : '';
    throw locatedError(error, (fault) => locate({ ...fault, message: fault.message + where }));
  }
}

const sharedKeys = new WeakMap<Assignment, Key>();

/** The key of an assignment, or of one student's variant. Throws a SpecError if a question has none. */
export function solve(assignment: Assignment, student?: string): Key {
  if (assignment.hasVariants) return solveVariant(assignment, drawnBy(assignment, student));
  return cached(sharedKeys, assignment, () => solveVariant(assignment, drawnBy(assignment)));
}

/** The key as a submission that earns every automatic point. */
export function keyAsSubmission(key: Key) {
  const { assignment, variant, questions } = key;
  const answers = record(
    questions.map(({ question, solution }) => [question.id, printed(solution.shape, solution.value)]),
  );
  return { assignment, variant, answers };
}

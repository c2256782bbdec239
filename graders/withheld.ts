/* What a question's handout leaves out, since it would answer a graded question. */
import { cached } from '../common/collections.js';
import type { Fact, Figure } from '../spec/figures.js';
import { identityOf } from '../spec/model-spec.js';
import type { Names } from '../spec/names.js';
import { code } from '../common/prose.js';
import type { Question } from './assignment.js';
import type { Shape } from './shapes.js';
import type { QuestionKey } from './solve/question-key.js';

type Part = Question['hide'][number];

export const isSecret = (question: Question): boolean => !question.practice && !question.void;

/** Tells each key of a variant whose answers it must keep back. */
export function linkByModel(keys: readonly QuestionKey[]): void {
  const byModel = new Map<unknown, QuestionKey[]>();
  for (const key of keys) {
    const { model } = key.solution.problem;
    if (!model) continue;
    const graded = cached(byModel, identityOf(model), () => []);
    if (isSecret(key.question)) graded.push(key);
    key.gradedOnModel = graded;
  }
}

const isNeededBy = ({ neededWith = '' }: Figure, { solution }: QuestionKey) => neededWith in solution.problem.options;

/** Whether these facts hold all that a question asks for. */
export function answerIt(facts: readonly Fact[] = [], { solution }: QuestionKey): boolean {
  const { reveals = [] } = solution.posed.kind;
  return reveals.length > 0 && reveals.every((fact) => facts.includes(fact));
}

const holdsAnswer = (figure: Figure, key: QuestionKey) => answerIt(figure.shows, key);

export const figureTells = (figure: Figure, secret: QuestionKey): boolean =>
  holdsAnswer(figure, secret) && !isNeededBy(figure, secret);

/** The question, and all that it follows. */
const leadingTo = (key: QuestionKey): QuestionKey[] => [key, ...Object.values(key.earlier).flatMap(leadingTo)];

function namesInShape(shape: Shape, found = new Set<Names>()): Set<Names> {
  if ('names' in shape && shape.names) found.add(shape.names);
  if (shape.form === 'table') for (const entry of new Set([shape.entry].flat())) namesInShape(entry, found);
  if (shape.form === 'record') for (const field of Object.values(shape.fields)) namesInShape(field, found);
  return shape.form === 'list' ? namesInShape(shape.item, found) : found;
}

/** The members of a set that the student should come up with, and cannot read off a grid. */
function membersToFind({ question, solution }: QuestionKey): string[] {
  const { shape, value, posed } = solution;
  if (shape.form !== 'set' || shape.names) return [];
  const seesGrid = !question.hide.includes('figure') && posed.statement().figures.some(({ type }) => type === 'grid');
  return seesGrid ? [] : (value as string[]);
}

const membersByKey = new WeakMap<QuestionKey, string[]>();

const secretMembers = (key: QuestionKey) => cached(membersByKey, key, () => membersToFind(key));

const holdsMost = (shown: Set<string>, members: string[]) =>
  members.filter((member) => shown.has(member)).length > members.length / 2;

function blankTells(shape: Shape, secret: QuestionKey): boolean {
  const members = secretMembers(secret);
  return members.length > 0 && [...namesInShape(shape)].some(({ list }) => holdsMost(new Set(list), members));
}

/** The graded questions whose answers the names in this one's blank would give. */
const toldByBlank = ({ question, solution, gradedOnModel = [] }: QuestionKey) =>
  question.hide.includes('blank') ? [] : gradedOnModel.filter((secret) => blankTells(solution.shape, secret));

const hiddenBlanks = new WeakMap<QuestionKey, boolean>();

export const hidesBlank = (key: QuestionKey): boolean =>
  cached(hiddenBlanks, key, () => key.question.hide.includes('blank') || toldByBlank(key).length > 0);

const namesIn = (note: string): string[] => note.match(/`[^`]+`/g) ?? [];

export const notesTell = (notes: readonly string[], secret: QuestionKey): boolean =>
  holdsMost(new Set(notes.flatMap(namesIn)), secretMembers(secret).map(code));

interface Shown {
  readonly prompt: string;
  readonly figures: readonly Figure[];
  readonly modelNotes: readonly string[];
  readonly conventions: readonly string[];
  readonly blankHidden: boolean;
  /** What the author did not hide, and the questions that it would answer. */
  readonly withheld: Readonly<Record<Part, readonly QuestionKey[]>>;
}

function findShown(key: QuestionKey): Shown {
  const { question, solution, gradedOnModel: secrets = [] } = key;
  const statement = solution.posed.statement();
  const unlessHidden = <T>(part: Part, all: readonly T[]) => (question.hide.includes(part) ? [] : all);

  const answersThis = (figure: Figure) => leadingTo(key).some((own) => holdsAnswer(figure, own));
  const offered = unlessHidden('figure', statement.figures).filter(
    (figure) => !answersThis(figure) || isNeededBy(figure, key),
  );
  const telling = offered.filter(
    (figure) => !answersThis(figure) && secrets.some((secret) => figureTells(figure, secret)),
  );

  const modelNotes = unlessHidden('conventions', statement.modelNotes);
  const conventions = unlessHidden('conventions', statement.notes);
  const noted = secrets.filter((secret) => notesTell([...modelNotes, ...conventions], secret));
  const secretNames = new Set(noted.flatMap(secretMembers).map(code));
  const harmlessNotes = modelNotes.filter((note) => !namesIn(note).some((name) => secretNames.has(name)));

  return {
    prompt: statement.prompt,
    figures: offered.filter((figure) => !telling.includes(figure)),
    modelNotes: harmlessNotes,
    conventions,
    blankHidden: hidesBlank(key),
    withheld: {
      figure: secrets.filter((secret) => telling.some((figure) => figureTells(figure, secret))),
      conventions: harmlessNotes.length < modelNotes.length ? noted : [],
      blank: toldByBlank(key),
    },
  };
}

const shownByKey = new WeakMap<QuestionKey, Shown>();

/**
 * What is left once the author's `hide` and the other questions' answers are taken out.
 * The question's own inputs stay, since nobody could answer without them.
 */
export const shownOf = (key: QuestionKey): Shown => cached(shownByKey, key, () => findShown(key));

import { record } from '../../common/data.js';
import type { Question, Section, Version } from '../assignment.js';
import type { Edits } from '../edits/edition.js';
import { fingerprintOf } from '../edits/key-edition.js';
import { describeShape } from '../forms/index.js';
import { askingOf, freeParams } from '../pose/problem.js';
import type { Key } from '../solve/key.js';
import { askedEntries, entryShape, type DataShape, type Shape, type TableShape } from '../shapes.js';
import type { QuestionKey, SolvedVersion } from '../solve/question-key.js';
import { questionView, sectionsOpened, textAbove, type AssignmentView, type QuestionView } from '../view.js';
import { mapLeafShapes } from '../walk.js';

/*
 * Everything here goes to students. Each field is copied by name, never by a spread,
 * so that a field added elsewhere stays out of the kit until it is allowed here.
 */

export interface Kit extends AssignmentView {
  /** The practice questions, whole, for the kit to solve and grade. */
  readonly practice: readonly Question[];
  readonly edits?: Edits;
}

const described = (description: string): DataShape => ({ form: 'data', description, example: '' });

/** The shape that all of a table's entries have, if that is a plain one. A choice is typed, as text. */
function plainEntry(shape: TableShape): Shape | undefined {
  const entries = askedEntries(shape).map((index) => entryShape(shape, index));
  if (entries.some(({ form }) => form !== entries[0].form)) return undefined;
  if (entries[0]?.form === 'choice') return { form: 'text' };
  return entries[0]?.form === 'number' || entries[0]?.form === 'formula' ? entries[0] : undefined;
}

/** Says how to write an answer, and lists none of the shape's names. */
function withoutNames(shape: Shape): Shape {
  if (shape.form === 'set') {
    const { noun, spelling } = shape.names ?? shape;
    // A cell may allow an action that is no move, which that spelling would refuse.
    return { form: 'set', noun, spelling: spelling === 'move' ? undefined : spelling };
  }
  const nameless = mapLeafShapes(shape, (leaf) => {
    if (leaf.form === 'choice') return described(`the name of one ${leaf.names.noun}`);
    return leaf.form === 'ranges' ? described(`a map from each ${leaf.names.noun} to its [[from, to], ...]`) : leaf;
  });
  const whole = described(describeShape(nameless));
  const value = shape.form === 'table' && !shape.optional && plainEntry(shape);
  return value ? { ...whole, entries: { noun: shape.names.noun, spelling: shape.names.spelling, value } } : whole;
}

const FORMS_WITH_NAMES: readonly Shape['form'][] = ['choice', 'set', 'table', 'record', 'list', 'ranges'];

function kitQuestion(key: QuestionKey, above?: string, section?: Section): QuestionView {
  const view = questionView(key);
  const { id, points, bonus, practice, prompt, figures, modelNotes, notes } = view;
  const blankHidden = view.blankHidden && FORMS_WITH_NAMES.includes(view.shape.form);
  const shape = blankHidden ? withoutNames(view.shape) : view.shape;
  const fingerprint = fingerprintOf(key, view, above);
  const opens = section && { title: section.title, text: section.text };
  const { kind } = key.solution.posed;
  const checkedAs = kind.flawIn && !key.solution.solving.registry.files.has(kind) ? kind.ask : undefined;
  return {
    id,
    points,
    bonus,
    practice,
    prompt,
    shape,
    blankHidden,
    figures,
    modelNotes,
    notes,
    fingerprint,
    opens,
    checkedAs,
  };
}

/** Params that it does not use stay out, since one may be another question's answer. */
function practiceVersion(version: Version, solved: SolvedVersion, used: ReadonlySet<string>): Version {
  const params = Object.entries(solved.solution.problem.params).filter(
    ([name]) => used.has(name) || freeParams(version.problem).includes(name),
  );
  const options = record(Object.entries(version.problem.options).filter(([name]) => name !== 'rubric'));
  return {
    problem: { ...askingOf(version.problem), params: record(params), model: version.problem.model, options, path: [] },
    follows: version.follows,
  };
}

export function practiceQuestion(key: QuestionKey): Question {
  const { question, used } = key;
  const { id, points, tolerance, allOrNothing, carries, partial, mistakes, bonus } = question;
  const { problem, follows } = practiceVersion(question, key, used);
  const alsoAccept = question.alsoAccept.map((version, i) => practiceVersion(version, key.alsoAccept[i], used));
  const scoring = { points, tolerance, allOrNothing, carries, partial, mistakes, bonus, void: question.void };
  return { id, problem, follows, alsoAccept, ...scoring, practice: true, hide: [] };
}

export function kitOf(key: Key): Kit {
  const { assignment, variant, title, intro, questions, edition } = key;
  const opened = sectionsOpened(key);
  const practice = questions.filter(({ question }) => question.practice).map(practiceQuestion);
  return {
    assignment,
    variant,
    title,
    intro,
    questions: questions.map((one, i) => kitQuestion(one, textAbove(key, one.question.id), opened[i])),
    practice,
    edits: edition.edits,
  };
}

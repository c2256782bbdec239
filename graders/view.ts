import { cached } from '../common/collections.js';
import { tidy } from '../common/phrases.js';
import type { Question, Section } from './assignment.js';
import { orderNote } from './order-note.js';
import type { Shape } from './shapes.js';
import type { Statement } from './pose/pose.js';
import type { Key } from './solve/key.js';
import type { QuestionKey } from './solve/question-key.js';
import { DEFAULT_TOLERANCE } from './tolerance.js';
import { mapLeafShapes, someLeafShape } from './walk.js';
import { hidesBlank, shownOf } from './withheld.js';

/** A question as students may see it: plain data, with nothing of the key. Text is Markdown with `$maths$`. */
export interface QuestionView extends Statement {
  readonly id: string;
  readonly points: number;
  readonly bonus: boolean;
  readonly practice: boolean;
  readonly shape: Shape;
  /** The shape's names are not shown, since they would give another answer away. */
  readonly blankHidden: boolean;
  /** In a kit: what a saved file keeps of this question, to notice an edit by. */
  readonly fingerprint?: string;
  /** In a kit: the section that starts here. */
  readonly opens?: { readonly title: string; readonly text?: string };
  /** In a kit: the kind whose `flawIn` tests the answer. */
  readonly checkedAs?: string;
}

export interface AssignmentView {
  readonly assignment: string;
  readonly variant?: string;
  readonly title: string;
  readonly intro?: string;
  readonly questions: readonly QuestionView[];
}

function publicShape(shape: Shape): Shape {
  return mapLeafShapes(shape, (leaf) => {
    if (leaf.form === 'proof') return { form: 'proof', lines: leaf.lines, formerLabels: leaf.formerLabels };
    return leaf.form === 'number' && leaf.exact ? { form: 'number' } : leaf;
  });
}

export function hasInexactNumbers(shape: Shape): boolean {
  return someLeafShape(
    shape,
    (leaf) => (leaf.form === 'number' && !leaf.count) || ['formula', 'ranges'].includes(leaf.form),
  );
}

const hasChoices = (shape: Shape) => someLeafShape(shape, ({ form }) => form === 'choice');

/** The stated tolerance only: the narrowed default would tell the size of the key. */
function toleranceNote({ question, solution }: QuestionKey): string[] {
  if (solution.posed.slack?.() || (solution.problem.choose && !hasInexactNumbers(solution.posed.whole))) return [];
  if (!hasInexactNumbers(solution.shape)) {
    const isCareful =
      question.tolerance && question.tolerance.abs > 0 && question.tolerance.abs < DEFAULT_TOLERANCE.abs;
    return isCareful && hasChoices(solution.shape) ? [`Work to within ${tidy(question.tolerance.abs)}.`] : [];
  }
  if (!question.tolerance) {
    return [`Numbers must be within ${DEFAULT_TOLERANCE.abs}, or within 5% of the largest right one if that is less.`];
  }
  const { abs, rel } = question.tolerance;
  const bounds = [...(abs > 0 ? [tidy(abs)] : []), ...(rel > 0 ? [`${tidy(rel * 100)}%`] : [])];
  return [bounds.length > 0 ? `Numbers must be within ${bounds.join(' or ')}.` : 'Numbers must be exact.'];
}

const earnsPart = ({ partial, mistakes }: Question) => partial.length + Object.keys(mistakes).length > 0;

function questionNotes(key: QuestionKey, conventions: readonly string[]): string[] {
  const { question, solution } = key;
  const { at, each } = solution.problem;
  return [
    ...conventions,
    ...Object.entries(question.follows).map(
      ([option, id]) => `Take the ${solution.posed.kind.options[option].noun ?? option} from your answer to ${id}.`,
    ),
    ...(at === undefined
      ? []
      : [
          `Answer only for ${[at]
            .flat()
            .map((entry) => [entry].flat().join(' with '))
            .join(', ')}.`,
        ]),
    ...(each ? ['Give the answer for each step.'] : []),
    ...orderNote(solution.shape, hidesBlank(key)),
    ...toleranceNote(key),
    ...(question.allOrNothing
      ? [earnsPart(question) ? 'Credit does not go by entry.' : 'There is no partial credit.']
      : []),
  ];
}

function makeView(key: QuestionKey): QuestionView {
  const { id, points, bonus, practice } = key.question;
  const { prompt, figures, modelNotes, conventions, blankHidden } = shownOf(key);
  return {
    id,
    points,
    bonus,
    practice,
    prompt: key.prompt ?? prompt,
    shape: publicShape(key.solution.shape),
    blankHidden,
    figures,
    modelNotes,
    notes: questionNotes(key, conventions),
  };
}

const views = new WeakMap<QuestionKey, QuestionView>();

/** The same key always gives the same object, so reports may cache what they make of it. */
export function questionView(key: QuestionKey): QuestionView {
  return cached(views, key, () => makeView(key));
}

/** All that a student reads above a question, which may state a part of its problem. */
export function textAbove({ intro, sections }: Pick<Key, 'intro' | 'sections'>, id: string): string | undefined {
  const text = sections.get(id)?.text;
  return text ? `${intro ?? ''} ${text}` : intro;
}

/** The section that each question opens, if it opens one. */
export function sectionsOpened({ sections, questions }: Key): (Section | undefined)[] {
  const all = questions.map(({ question }) => sections.get(question.id));
  return all.map((section, i) => (section === all[i - 1] ? undefined : section));
}

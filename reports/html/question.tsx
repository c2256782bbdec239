import { renderToString } from 'preact-render-to-string';
import { sameShape } from '../../graders/answer.js';
import type { Mark } from '../../graders/forms/form.js';
import type { Value } from '../../graders/shapes.js';
import type { QuestionKey } from '../../graders/solve/question-key.js';
import { shownKey } from '../../graders/solve/shown-key.js';
import { accepts, type Solution } from '../../graders/solve/solution.js';
import { questionView } from '../../graders/view.js';
import type { Working } from '../../graders/working/index.js';
import type { Figure } from '../../spec/figures.js';
import { rubricLine, tickedLines, toleranceText, withinTolerance } from '../wording.js';
import { drawAnswer } from './answer/answer.js';
import { inlineHtml, markdownHtml, remembering } from './markdown.js';
import { Notes, Prose } from './parts.js';
import { WorkingView } from './working.js';

/* The parts of a question that are the same for every student, as HTML. */

const noteHtml = remembering(inlineHtml);
export const proseHtml = remembering((text) => renderToString(<Prose html={markdownHtml(text)} />));
export const notesHtml = (notes: readonly string[]) => renderToString(<Notes notes={notes.map(noteHtml)} />);

/** The expected answer, with about `most` entries of a long one. */
export function keyHtml(key: QuestionKey, most: number, focus?: Mark): string {
  const { shape, tolerance } = key.solution;
  if (shape.form === 'text') {
    const { modelAnswer, rubric } = key.guidance;
    const answer = modelAnswer ? proseHtml(modelAnswer) : '';
    return answer + notesHtml(rubric.map(rubricLine)) || '<p class="soft">A person marks this.</p>';
  }
  const { value, notes } = shownKey(key.solution);
  const view = questionView(key);
  const drawing = { figures: view.figures, most, number: withinTolerance(tolerance.abs) };
  const within = toleranceText(key);
  return renderToString(
    <>
      {drawAnswer({ shape: view.shape, value, focus }, drawing)}
      {notes.map((note) => (
        <p class="listed">{note}</p>
      ))}
      {(key.solution.posed.judge ?? key.solution.posed.score) && (
        <p class="listed">This is one right answer. There may be others.</p>
      )}
      {within.startsWith('±') && <p class="listed">Tolerance: {within}</p>}
    </>,
  );
}

export function workingHtml(working: Working): string {
  return working.steps.length > 0
    ? `<h3>Working</h3>${renderToString(<WorkingView working={working} typeset={noteHtml} />)}`
    : '';
}

const writtenBriefly = ({ shape, tolerance }: Solution, value: Value, figures: readonly Figure[]) =>
  renderToString(
    <>{drawAnswer({ shape, value }, { figures, most: MOST_OTHER_ENTRIES, number: withinTolerance(tolerance.abs) })}</>,
  );

const MOST_OTHER_ENTRIES = 60;

/** What else earns points, under the key. */
export function otherAnswersHtml(key: QuestionKey): string {
  const { solution, alsoAccept, partial } = key;
  const { figures } = questionView(key);
  const others = [
    ...alsoAccept
      .filter((other) => !sameShape(solution.shape, other.solution.shape) || !accepts(solution, other.solution.value))
      .map((other) => ['Also accepted', writtenBriefly(other.solution, shownKey(other.solution).value, figures)]),
    ...partial.map(({ value, credit }) => [
      `Earns ${Math.round(100 * credit)}%`,
      writtenBriefly(solution, value, figures),
    ]),
  ];
  return others.map(([title, drawn]) => `<div><h3>${title}</h3>${drawn}</div>`).join('');
}

/** Which items of the rubric a marker ticked. */
export const tickedHtml = ({ guidance }: QuestionKey, ticked?: readonly number[]): string =>
  ticked ? notesHtml(tickedLines(guidance.rubric, ticked)) : '';

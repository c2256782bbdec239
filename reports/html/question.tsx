import { renderToString } from 'preact-render-to-string';
import type { QuestionKey } from '../../graders/solve/question-key.js';
import { shownKey } from '../../graders/solve/shown-key.js';
import { questionView } from '../../graders/view.js';
import { rubricLine, toleranceText, withinTolerance } from '../wording.js';
import { drawAnswer } from './answer/answer.js';
import { inlineHtml, markdownHtml } from './markdown.js';
import { Notes, Prose } from './parts.js';

/* The parts of a question that are the same for every student, as HTML. */

const MOST_TEXTS_KEPT = 2000;

/** Variants share most of their sentences, and typesetting is slow. */
function remembering(typeset: (text: string) => string): (text: string) => string {
  const kept = new Map<string, string>();
  return (text) => {
    if (kept.size >= MOST_TEXTS_KEPT) kept.clear();
    if (!kept.has(text)) kept.set(text, typeset(text));
    return kept.get(text)!;
  };
}

const noteHtml = remembering(inlineHtml);
export const proseHtml = remembering((text) => renderToString(<Prose html={markdownHtml(text)} />));
export const notesHtml = (notes: readonly string[]) => renderToString(<Notes notes={notes.map(noteHtml)} />);

/** The expected answer, with about `most` entries of a long one. */
export function keyHtml(key: QuestionKey, most: number): string {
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
      {drawAnswer({ shape: view.shape, value }, drawing)}
      {notes.map((note) => (
        <p class="listed">{note}</p>
      ))}
      {within.startsWith('±') && <p class="listed">Tolerance: {within}</p>}
    </>,
  );
}

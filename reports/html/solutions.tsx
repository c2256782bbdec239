import { renderToString } from 'preact-render-to-string';
import { collectFaults } from '../../graders/faults.js';
import { LIST_LEAD } from '../../graders/order-note.js';
import { pose, relatedTo } from '../../graders/pose/pose.js';
import { freeParams } from '../../graders/pose/problem.js';
import type { Key } from '../../graders/solve/key.js';
import type { QuestionKey } from '../../graders/solve/question-key.js';
import { questionView, sectionsOpened } from '../../graders/view.js';
import { workingOf, type Working } from '../../graders/working/index.js';
import { worthOf } from '../wording.js';
import style from './answer/answer.css?inline';
import { PlainFigure } from './figures/figure.js';
import { markdownHtml, type Pictures } from './markdown.js';
import { pageHtml } from './page.js';
import { Prose } from './parts.js';
import { keyHtml, notesHtml, otherAnswersHtml, workingHtml } from './question.js';

const MOST_ENTRIES_DRAWN = 2000;

/** What the key took from earlier solutions, which students are told only to take from their own. */
function takenAsGiven({ solution: { problem, posed, solving }, earlier }: QuestionKey): string[] {
  if (Object.keys(earlier).length === 0 || freeParams(problem).length > 0) return [];
  const stated = posed.statement().notes;
  const whole = collectFaults([], () => pose({ ...problem, followed: [] }, relatedTo(solving)).statement().notes) ?? [];
  return whole.filter((note) => !stated.includes(note)).map((note) => `In this solution: ${note}`);
}

/** Working that only restates an answer would repeat the solution. */
const saysMore = ({ steps }: Working) => steps.some(({ formula }) => formula !== undefined) || steps.length > 1;

/** The solutions. A model is drawn at the first question about it, and its conventions are open there. */
export function solutionsHtml(whole: Key, pictures?: Pictures): string {
  const { title, variant, intro, questions } = whole;
  const proseHtml = (text: string) => renderToString(<Prose html={markdownHtml(text, pictures)} />);
  const opened = sectionsOpened(whole).map(
    (section) => section && renderToString(<h2 class="section">{section.title}</h2>) + proseHtml(section.text ?? ''),
  );
  const shown = new Set<string>();
  const isNew = (html: string) => !shown.has(html) && Boolean(shown.add(html));

  const sections = questions.map((key, i) => {
    const { id, points, bonus, prompt, notes } = questionView(key);
    const heading = (
      <header>
        <h2>{id}</h2>
        <span class="end soft">{worthOf({ points, bonus })}</span>
      </header>
    );
    // Here no figure gives anything away, and one that a kit leaves out may be what the prompt speaks of.
    const { figures, modelNotes } = key.solution.posed.statement();
    const drawn = figures.map((figure) => renderToString(<PlainFigure figure={figure} />)).filter(isNew);
    const model = notesHtml(modelNotes);
    const conventions = model && (isNew(model) ? model : `<details><summary>The model</summary>${model}</details>`);
    return (
      `${opened[i] ?? ''}<section class="card">${renderToString(heading)}${proseHtml(prompt)}` +
      (drawn.length > 0 ? `<div class="beside">${drawn.join('')}</div>` : '') +
      `${conventions}${notesHtml([...notes.filter((note) => !note.startsWith(LIST_LEAD)), ...takenAsGiven(key)])}` +
      `<div class="beside"><div><h3>Solution</h3>${keyHtml(key, MOST_ENTRIES_DRAWN)}</div>${otherAnswersHtml(key)}</div>` +
      `${key.question.byHand || !saysMore(workingOf(key)) ? '' : workingHtml(workingOf(key))}</section>`
    );
  });

  const heading = (
    <header>
      <p class="eyebrow">Solutions</p>
      <h1>{title}</h1>
      {variant && <p class="soft">Variant {variant}</p>}
    </header>
  );
  const body = `${renderToString(heading)}<main>${intro ? proseHtml(intro) : ''}${sections.join('')}</main>`;
  return pageHtml({ title: `${title}: solutions`, body, style });
}

import { renderToString } from 'preact-render-to-string';
import type { Key } from '../../graders/solve/key.js';
import { questionView } from '../../graders/view.js';
import { worthOf } from '../wording.js';
import style from './answer/answer.css?inline';
import { PlainFigure } from './figures/figure.js';
import { pageHtml } from './page.js';
import { keyHtml, notesHtml, proseHtml } from './question.js';

const MOST_ENTRIES_DRAWN = 2000;

/** The solutions. A model is drawn at the first question about it, and its conventions are open there. */
export function solutionsHtml({ title, variant, intro, questions }: Key): string {
  const shown = new Set<string>();
  const isNew = (html: string) => !shown.has(html) && Boolean(shown.add(html));

  const sections = questions.map((key) => {
    const { id, points, bonus, prompt, figures, modelNotes, notes } = questionView(key);
    const heading = (
      <header>
        <h2>{id}</h2>
        <span class="end soft">{worthOf({ points, bonus })}</span>
      </header>
    );
    const drawn = figures.map((figure) => renderToString(<PlainFigure figure={figure} />)).filter(isNew);
    const model = notesHtml(modelNotes);
    const conventions = model && (isNew(model) ? model : `<details><summary>The model</summary>${model}</details>`);
    return (
      `<section class="card">${renderToString(heading)}${proseHtml(prompt)}` +
      (drawn.length > 0 ? `<div class="beside">${drawn.join('')}</div>` : '') +
      `${conventions}${notesHtml(notes)}` +
      `<div class="beside"><div><h3>Solution</h3>${keyHtml(key, MOST_ENTRIES_DRAWN)}</div></div></section>`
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

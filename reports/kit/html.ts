import type { Kit } from '../../graders/kit/kit.js';
import { pack } from '../../graders/kit/pack.js';
import type { QuestionView } from '../../graders/view.js';
import { hashOf } from '../../common/hash.js';
import { inlineHtml, markdownHtml } from '../html/markdown.js';
import { pageHtml } from '../html/page.js';
import type { PageData } from './app.js';
import style from './kit.css?inline';
import scriptWithSolver from './main-with-solver.ts?script';
import script from './main.ts?script';

/** Tells a kit's page from any other `index.html`. */
export const PAGE_MARK = '<div id="sheet" data-bellmark-kit>';

const NO_SCRIPT = '<noscript>This answer sheet needs JavaScript. Open the file in a web browser.</noscript>';

function typeset(question: QuestionView): QuestionView {
  const { prompt, modelNotes, notes, shape } = question;
  const lines = shape.form === 'proof' && shape.lines.map(({ label, text }) => ({ label, text: inlineHtml(text) }));
  return {
    ...question,
    prompt: markdownHtml(prompt),
    modelNotes: modelNotes.map(inlineHtml),
    notes: notes.map(inlineHtml),
    shape: lines ? { ...shape, lines } : shape,
  };
}

/** The kit's `index.html`. It holds the solver only if there is a practice question. */
export function kitPage(kit: Kit): string {
  const packed = pack({ ...kit, intro: kit.intro && markdownHtml(kit.intro), questions: kit.questions.map(typeset) });
  const data: PageData = { kit: packed, edition: hashOf(JSON.stringify(packed)).slice(0, 16) };
  const body = `${PAGE_MARK}</div>${NO_SCRIPT}`;
  return pageHtml({ title: kit.title, body, style, data, script: kit.practice.length > 0 ? scriptWithSolver : script });
}

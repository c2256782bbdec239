import { render } from 'preact';
import { maxScoreOf } from '../../graders/assignment.js';
import type { Kit } from '../../graders/kit/kit.js';
import { unpack, type Packed } from '../../graders/kit/pack.js';
import type { PracticeGrader } from '../../graders/kit/practice.js';
import { shownScore } from '../../graders/result.js';
import type { QuestionView } from '../../graders/view.js';
import { plural } from '../../common/phrases.js';
import { embeddedData } from '../html/browser.js';
import { Prose } from '../html/parts.js';
import { Draft } from './draft.js';
import { QuestionCard } from './question.js';
import { Sheet } from './sheet.js';
import { Toolbar } from './toolbar.js';

export interface PageData {
  /** A kit whose Markdown has been turned into HTML. */
  readonly kit: Packed;
  /** Differs whenever anything in the kit does. */
  readonly edition: string;
}

/** For each question, the earlier one that starts its run of questions on the same model. */
function modelsShownAt(questions: readonly QuestionView[]): (string | undefined)[] {
  let shown = { id: '', model: '' };
  return questions.map(({ id, figures, modelNotes }) => {
    if (figures.length === 0 && modelNotes.length === 0) return undefined;
    const model = JSON.stringify([figures, modelNotes]);
    if (model === shown.model) return shown.id;
    shown = { id, model };
    return undefined;
  });
}

function App({ sheet, draft }: { sheet: Sheet; draft: Draft }) {
  const { title, variant, intro, questions } = sheet.kit;
  const points = maxScoreOf(questions);
  const facts = [plural(questions.length, 'question'), plural(shownScore(points), 'point')];
  const shownAt = modelsShownAt(questions);
  return (
    <>
      <header>
        <p class="eyebrow">{[...facts, ...(variant ? [`variant ${variant}`] : [])].join(' · ')}</p>
        <h1>{title}</h1>
        {intro && <Prose html={intro} />}
        <p class="soft screen-only">
          Fill in your answers, save them, and hand in the saved file. A number may be a fraction, such as 1/3.
          “Well-formed” says that an answer can be read, not that it is right.
          {sheet.kit.practice.length > 0 && ' Only practice questions are graded here.'}
        </p>
      </header>
      <Toolbar sheet={sheet} draft={draft} />
      <main>
        {sheet.entries.map((entry, i) => (
          <QuestionCard entry={entry} sheet={sheet} modelShownAt={shownAt[i]} />
        ))}
      </main>
    </>
  );
}

export function start(practiceGraderFor?: (kit: Kit) => PracticeGrader): void {
  const data = embeddedData() as PageData;
  const kit = unpack(data.kit) as Kit;
  const sheet = new Sheet(kit, practiceGraderFor?.(kit));
  render(<App sheet={sheet} draft={new Draft(sheet, data.edition)} />, document.getElementById('sheet')!);
}

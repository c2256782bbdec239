import { render } from 'preact';
import type { ComponentChildren } from 'preact';
import { cached } from '../../common/collections.js';
import { plural } from '../../common/phrases.js';
import { maxScoreOf } from '../../graders/assignment.js';
import type { Kit } from '../../graders/kit/kit.js';
import { unpack } from '../../graders/kit/pack.js';
import type { PracticeGrader } from '../../graders/kit/practice.js';
import type { Renewable } from '../../graders/kit/renewal.js';
import { Registry } from '../../graders/plugin/registry.js';
import { shownScore } from '../../graders/result.js';
import type { QuestionView } from '../../graders/view.js';
import { embeddedData, saveFile } from '../html/browser.js';
import { Prose } from '../html/parts.js';
import { Draft } from './draft.js';
import { tagOfId, type Handout, type PageData } from './page-data.js';
import { QuestionCard, type EntryProps } from './question.js';
import { Sheet } from './sheet.js';
import { SignIn } from './sign-in.js';
import { Toolbar } from './toolbar.js';

/** What a page with the solver adds. */
export interface Solver {
  readonly registry: Registry;
  graderFor(kit: Kit, registry: Registry): PracticeGrader;
  /** Stands for the card of a question that can be drawn again. */
  RenewableCard?(props: EntryProps & { renewable: Renewable; registry: Registry }): ComponentChildren;
}

/** For each question, the first one in its section that shows the same model. */
function modelsShownAt(questions: readonly QuestionView[]): (string | undefined)[] {
  const shown = new Map<string, string>();
  return questions.map(({ id, figures, modelNotes, opens }) => {
    if (opens) shown.clear();
    if (figures.length === 0 && modelNotes.length === 0) return undefined;
    const first = cached(shown, JSON.stringify([figures, modelNotes]), () => id);
    return first === id ? undefined : first;
  });
}

function Heading({ handout: { kit, problems }, student }: { handout: Handout; student?: string }) {
  const { title, variant, intro, questions } = kit;
  const facts = [plural(questions.length, 'question'), plural(shownScore(maxScoreOf(questions)), 'point')];
  return (
    <header>
      <p class="eyebrow">{[...facts, variant && `variant ${variant}`, student].filter(Boolean).join(' · ')}</p>
      <h1>{title}</h1>
      {intro && <Prose html={intro} />}
      <p class="soft screen-only">
        Fill in your answers, save them, and hand in the saved file. A number may be a fraction, such as 1/3, and a
        table may be pasted into any of its boxes. “Well-formed” says that an answer can be read, not that it is right.
        {kit.practice.length > 0 && ' Only practice questions are graded here.'}
      </p>
      {problems && (
        <button class="screen-only" onClick={() => saveFile('problems.json', problems, 'application/json')}>
          Save problems.json, for your program
        </button>
      )}
    </header>
  );
}

function Questions({ sheet, handout, solver }: { sheet: Sheet; handout: Handout; solver?: Solver }) {
  const shownAt = modelsShownAt(sheet.kit.questions);
  const RenewableCard = solver?.RenewableCard;
  return (
    <main>
      {sheet.entries.map((entry, i) => {
        const { id, opens } = entry.question;
        const renewable = handout.renewables.find(({ question }) => question.id === id);
        return (
          <>
            {opens && <h2 class="section">{opens.title}</h2>}
            {opens?.text && <Prose html={opens.text} />}
            {renewable && RenewableCard ? (
              <RenewableCard entry={entry} sheet={sheet} renewable={renewable} registry={solver.registry} />
            ) : (
              <QuestionCard entry={entry} sheet={sheet} modelShownAt={shownAt[i]} />
            )}
          </>
        );
      })}
    </main>
  );
}

/** Once a button such as × has acted, the next may slide under the pointer, so a double-click's second click is dropped. */
function dropSecondClicks(): void {
  let actsOnce = false;
  const watch = (event: MouseEvent) => {
    if (event.detail <= 1) actsOnce = (event.target as Element).closest('[data-once]') !== null;
    else if (actsOnce) event.stopPropagation();
  };
  addEventListener('click', watch, { capture: true });
}

export function start(solver?: Solver): void {
  const root = document.getElementById('sheet')!;
  const open = (handout: Handout, owner?: string, student?: string) => {
    const sheet = new Sheet(handout.kit, solver?.registry.kinds, solver?.graderFor(handout.kit, solver.registry));
    const draft = new Draft(sheet, owner);
    const page = (
      <>
        <Heading handout={handout} student={student} />
        <Toolbar sheet={sheet} draft={draft} />
        <Questions sheet={sheet} handout={handout} solver={solver} />
      </>
    );
    render(page, root);
  };
  dropSecondClicks();
  const data = embeddedData() as PageData;
  if ('handout' in data) open(unpack(data.handout) as Handout, data.owner);
  else
    render(<SignIn data={data} open={(handout, id) => open(handout, tagOfId(handout.kit.assignment, id), id)} />, root);
}

import { useRef, useState } from 'preact/hooks';
import { gradeQuestion } from '../../graders/grade/question.js';
import { renewed, type Renewable } from '../../graders/kit/renewal.js';
import { Registry } from '../../graders/plugin/registry.js';
import { solveQuestions } from '../../graders/solve/key.js';
import type { QuestionKey } from '../../graders/solve/question-key.js';
import { questionView } from '../../graders/view.js';
import { workingOf, type Working } from '../../graders/working/index.js';
import { inlineHtml, markdownHtml } from '../html/markdown.js';
import { WorkingView } from '../html/working.js';
import { anchorOf, QuestionCard, type EntryProps } from './question.js';
import { Sheet } from './sheet.js';
import { typesetQuestion } from './typeset.js';

interface Problem extends EntryProps {
  readonly key: QuestionKey;
}

/** A problem on a sheet of its own, which no draft and no saved file holds. */
function problemOf(key: QuestionKey, { kit }: Sheet): Problem {
  const view = typesetQuestion(questionView(key), (text) => markdownHtml(text), inlineHtml);
  const context = { hasOtherFiles: false, answerTo: () => undefined };
  const sheet = new Sheet({ ...kit, questions: [view] }, key.solution.solving.registry.kinds, (id, writtenFor) =>
    gradeQuestion(key, writtenFor(id), context),
  );
  return { key, sheet, entry: sheet.entries[0] };
}

/** A practice question with "Another one" and "Show the working". */
export function RenewableCard({
  entry,
  sheet,
  renewable,
  registry,
}: EntryProps & { renewable: Renewable; registry: Registry }) {
  const [fresh, setFresh] = useState<Problem & { count: number }>();
  const [working, setWorking] = useState<Working>();
  const [isSpent, setSpent] = useState(false);
  const seen = useRef(new Set<string>());
  const turnTo = (key?: QuestionKey) => {
    setFresh(key && { ...problemOf(key, sheet), count: (fresh?.count ?? 0) + 1 });
    setWorking(undefined);
  };
  const another = () => {
    const key = renewed(renewable, registry, String(Math.random()), seen.current);
    setSpent(!key);
    if (key) turnTo(key);
    queueMicrotask(() =>
      document
        .getElementById(anchorOf(entry.question.id))
        ?.querySelector<HTMLElement>('.answer :is(input, select, button)')
        ?.focus(),
    );
  };
  const ownKey = () =>
    solveQuestions(sheet.kit.practice, registry).find(({ question }) => question.id === entry.question.id)!;
  const shown = fresh ?? { entry, sheet };
  return (
    <div class={fresh && 'renewed'}>
      <QuestionCard key={fresh?.count ?? 0} entry={shown.entry} sheet={shown.sheet}>
        <div class="row screen-only">
          <button onClick={another}>Another one</button>
          <button
            aria-expanded={!!working}
            onClick={() => setWorking(working ? undefined : workingOf(fresh?.key ?? ownKey()))}
          >
            {working ? 'Hide the working' : 'Show the working'}
          </button>
          {fresh && (
            <button class="quiet" onClick={() => turnTo()}>
              Back to the first one
            </button>
          )}
          {isSpent && (
            <span role="status" class="soft">
              No fair problem came up. Try again.
            </span>
          )}
        </div>
        {working && <WorkingView working={working} typeset={inlineHtml} />}
      </QuestionCard>
    </div>
  );
}

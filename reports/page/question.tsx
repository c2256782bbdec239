import { useState } from 'preact/hooks';
import { describeShape, writeValue } from '../../graders/forms/index.js';
import { WELL_FORMED } from '../../graders/kit/check-form.js';
import { shownScore } from '../../graders/result.js';
import type { QuestionView } from '../../graders/view.js';
import { plural } from '../../spec/faults.js';

import { Notes, Prose, StatusBadge } from '../html/parts.js';
import { useWatched } from './blank.js';
import type { Entry } from './entry.js';
import { inputHints } from './hints.js';
import { AnswerInput } from './inputs/answer.js';
import { inputPlacement } from './inputs/table.js';
import { TextArea } from './inputs/typed.js';
import { typedFrom } from './json-text.js';
import { Model } from './model.js';
import type { Sheet } from './sheet.js';

interface EntryProps {
  entry: Entry;
  sheet: Sheet;
}

export const anchorOf = (id: string) => `question-${encodeURIComponent(id)}`;

function Status({ entry, sheet }: EntryProps) {
  return <StatusBadge status={useWatched(sheet.checked, () => entry.result.status)} />;
}

const TONES = { correct: 'good', invalid: 'bad', incorrect: 'bad' } as Record<string, string | undefined>;

function Feedback({ entry, sheet }: EntryProps) {
  const { status, feedback, score, maxScore } = useWatched(sheet.checked, () => entry.result);
  const isGraded = ['correct', 'partial', 'incorrect'].includes(status);
  const text = status === 'missing' ? '' : feedback.replace(WELL_FORMED, '');
  return (
    <div role="status" class="screen-only">
      {entry.jsonFault ? (
        <pre class="callout bad">{entry.jsonFault}</pre>
      ) : (
        text && (
          <p class={`callout ${TONES[status] ?? (isGraded ? 'warn' : '')}`}>
            {isGraded && <b>{`${shownScore(score)} / ${shownScore(maxScore)} `}</b>}
            {text}
          </p>
        )
      )}
    </div>
  );
}

function JsonInput({ entry: { question, blank } }: { entry: Entry }) {
  const { shape } = question;
  return (
    <>
      <p class="hint">Write JSON: {describeShape(shape)}.</p>
      {shape.form === 'data' && shape.example !== '' && (
        <details>
          <summary>An example of the form, which is not a right answer</summary>
          <pre>{typedFrom(writeValue(shape, shape.example))}</pre>
        </details>
      )}
      <TextArea blank={blank} isCode />
    </>
  );
}

const HAS_PARTS = ['table', 'list', 'record', 'ranges', 'set'];

function JsonSwitch({ entry, sheet }: EntryProps) {
  const [refused, setRefused] = useState(false);
  const { form } = entry.question.shape;
  if (form === 'data' || !(entry.asJson || HAS_PARTS.includes(form))) return null;
  const flip = () => {
    sheet.settle();
    if (entry.asJson) setRefused(!entry.showInputs());
    else entry.showJson();
  };
  return (
    <div class="switch screen-only">
      {refused && entry.asJson && (
        <span role="status">The inputs cannot hold this answer. Mend it or delete it first. </span>
      )}
      <button class="quiet" onClick={flip}>
        {entry.asJson ? 'Use the inputs' : 'Edit as JSON'}
      </button>
    </div>
  );
}

function worthOf({ points, bonus, practice }: QuestionView): string {
  return plural(points, bonus ? 'bonus point' : 'point') + (practice ? ' · practice' : '');
}

/** `modelShownAt` is the earlier question that shows the same model. */
export function QuestionCard({ entry, sheet, modelShownAt }: EntryProps & { modelShownAt?: string }) {
  const { question, blank } = entry;
  const { id, prompt, shape, figures, modelNotes, notes } = question;
  const asJson = useWatched(blank.changed, () => entry.asJson);
  const filledIn = asJson
    ? undefined
    : inputPlacement(shape.form === 'list' && shape.length ? shape.item : shape, figures)?.figure;
  const hints = asJson ? '' : inputHints(question);
  return (
    <section class="card" id={anchorOf(id)} aria-label={`Question ${id}`}>
      <header>
        <h2>{id}</h2>
        <span class="soft">{worthOf(question)}</span>
        <span class="end screen-only">
          <Status entry={entry} sheet={sheet} />
        </span>
      </header>
      <Prose html={prompt} />
      <Model figures={figures.filter((figure) => figure !== filledIn)} notes={modelNotes} shownAt={modelShownAt} />
      <Notes notes={notes} />
      <div class="answer">
        {hints && <p class="hint screen-only">{hints}</p>}
        {asJson ? <JsonInput entry={entry} /> : <AnswerInput shape={shape} blank={blank} figures={figures} />}
      </div>
      <Feedback entry={entry} sheet={sheet} />
      <JsonSwitch entry={entry} sheet={sheet} />
    </section>
  );
}

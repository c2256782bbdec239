import { useState } from 'preact/hooks';

import { WELL_FORMED } from '../../graders/kit/check-form.js';
import { shownScore } from '../../graders/result.js';
import type { Shape } from '../../graders/shapes.js';

import { BADGES, Notes, Prose, StatusBadge } from '../html/parts.js';
import { worthOf } from '../wording.js';
import { useWatched } from './blank.js';
import type { Entry } from './entry.js';
import { inputHints } from './hints.js';
import { AnswerInput } from './inputs/answer.js';
import { inputPlacement } from './inputs/table.js';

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

function Feedback({ entry, sheet }: EntryProps) {
  const { status, feedback, score, maxScore } = useWatched(sheet.checked, () => entry.result);
  const isGraded = ['correct', 'partial', 'incorrect'].includes(status);
  const text = status === 'missing' ? '' : feedback.replace(WELL_FORMED, '');
  return (
    <div role="status" class="screen-only">
      {text && (
        <p class={`callout ${status === 'well-formed' ? '' : BADGES[status].tone}`}>
          {isGraded && <b>{`${shownScore(score)} / ${shownScore(maxScore)} `}</b>}
          {text}
        </p>
      )}
    </div>
  );
}

const hasParts = (shape: Shape) =>
  ['table', 'list', 'record', 'ranges', 'set'].includes(shape.form) || 'entries' in shape;

function JsonSwitch({ entry, sheet }: EntryProps) {
  const [refused, setRefused] = useState(false);
  if (!entry.asJson && !hasParts(entry.question.shape)) return null;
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

/** `modelShownAt` is the earlier question that shows the same model. */
export function QuestionCard({ entry, sheet, modelShownAt }: EntryProps & { modelShownAt?: string }) {
  const { question, blank } = entry;
  const { id, prompt, figures, modelNotes, notes } = question;
  const shape = useWatched(blank.changed, () => entry.shape);
  const filledIn = inputPlacement(shape.form === 'list' && shape.length ? shape.item : shape, figures)?.figure;
  const hints = inputHints({ ...question, shape });
  return (
    <section class="card" id={anchorOf(id)} aria-label={`Question ${id}`}>
      <header>
        <h2>{id}</h2>
        <span class="soft">{worthOf(question) + (question.practice ? ' · practice' : '')}</span>
        <span class="end screen-only">
          <Status entry={entry} sheet={sheet} />
        </span>
      </header>
      <Prose html={prompt} />
      <Model figures={figures.filter((figure) => figure !== filledIn)} notes={modelNotes} shownAt={modelShownAt} />
      <Notes notes={notes} />
      <div class="answer">
        {hints && <p class="hint screen-only">{hints}</p>}
        <AnswerInput shape={shape} blank={blank} figures={figures} />
      </div>
      <Feedback entry={entry} sheet={sheet} />
      <JsonSwitch entry={entry} sheet={sheet} />
    </section>
  );
}

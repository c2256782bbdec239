import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

import { WELL_FORMED } from '../../graders/kit/check-form.js';
import { shownScore } from '../../graders/result.js';
import type { Shape } from '../../graders/shapes.js';

import { BADGES, Notes, Prose, shownStatus, StatusBadge } from '../html/parts.js';
import { useWatched } from '../html/signal.js';
import { worthOf } from '../wording.js';
import { EarlierNames, earlierNamesFor } from './earlier-names.js';
import type { Entry } from './entry.js';
import { inputHints } from './hints.js';
import { AnswerInput } from './inputs/answer.js';
import { inputPlacement } from './inputs/table.js';

import { Model } from './model.js';
import { pasteTable } from './paste.js';
import { Preview } from './preview.js';
import type { Sheet } from './sheet.js';

export interface EntryProps {
  entry: Entry;
  sheet: Sheet;
}

export const anchorOf = (id: string) => `question-${encodeURIComponent(id)}`;

function Status({ entry, sheet }: EntryProps) {
  return <StatusBadge status={useWatched(sheet.checked, () => shownStatus(entry.result))} />;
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

function Earlier({ entry, sheet }: EntryProps) {
  const { note, offer } = useWatched(sheet.checked, () => entry.earlier) ?? {};
  if (!note) return null;
  return (
    <p class="callout info notice screen-only">
      <span>{note}</span>
      {offer !== undefined && (
        <button data-once onClick={() => sheet.put(new Map([[entry, offer]]))}>
          Use that answer
        </button>
      )}
    </p>
  );
}

const hasParts = (shape: Shape) =>
  ['table', 'list', 'record', 'ranges', 'set'].includes(shape.form) || 'entries' in shape || 'inputs' in shape;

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

interface CardProps extends EntryProps {
  /** The earlier question that shows the same model. */
  modelShownAt?: string;
  /** Stands at the foot of the card. */
  children?: ComponentChildren;
}

export function QuestionCard({ entry, sheet, modelShownAt, children }: CardProps) {
  const [refusal, setRefusal] = useState<string>();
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
      <Earlier entry={entry} sheet={sheet} />
      <div
        class="answer"
        onPaste={(event) => setRefusal(pasteTable(event, entry, sheet))}
        onInput={() => setRefusal(undefined)}
      >
        {hints && <p class="hint screen-only">{hints}</p>}
        <EarlierNames.Provider value={earlierNamesFor(entry, sheet)}>
          <AnswerInput shape={shape} blank={blank} figures={figures} />
        </EarlierNames.Provider>
      </div>
      {refusal && (
        <p role="alert" class="callout bad screen-only">
          {refusal}
        </p>
      )}
      <Preview entry={entry} sheet={sheet} />
      <Feedback entry={entry} sheet={sheet} />
      <JsonSwitch entry={entry} sheet={sheet} />
      {children}
    </section>
  );
}

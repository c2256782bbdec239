import { renderToString } from 'preact-render-to-string';
import type { Key } from '../../graders/solve/key.js';
import { MISTAKE_LEAD, shownScore, type QuestionResult, type Result } from '../../graders/result.js';
import type { Shape } from '../../graders/shapes.js';
import type { QuestionKey } from '../../graders/solve/question-key.js';
import { questionView } from '../../graders/view.js';
import { cached } from '../../common/collections.js';
import { mapRecord } from '../../common/data.js';
import { workingFor } from '../../graders/working/index.js';
import type { FeedbackOptions } from '../text/feedback.js';
import { asGiven } from '../wording.js';
import style from './answer/answer.css?inline';
import { drawAnswer } from './answer/answer.js';
import { entriesShown } from './answer/drawing.js';
import { MOST_SERIES } from './answer/plot.js';
import { compacted, pageHtml } from './page.js';
import { BADGES, Comment, StatusBadge } from './parts.js';
import { keyHtml, notesHtml, proseHtml, tickedHtml, workingHtml } from './question.js';

/** Of one long answer. It keeps a feedback file small. */
const MOST_ENTRIES_DRAWN = 40;
/** A right answer has nothing to point at, so it is repeated only if it is short or a plot. */
const MOST_RIGHT_ENTRIES = 25;
/** The badge says as much. */
const BARE_VERDICT = /^(?:Right|Partly right|Not right|No answer|A person will mark this)\.\s*/;

/** Where the blank is hidden, the names that a student left out would tell another question's answer. */
function givenEntriesOnly(shape: Shape): Shape {
  if (shape.form === 'list') return { ...shape, item: givenEntriesOnly(shape.item) };
  if (shape.form === 'record') return { ...shape, fields: mapRecord(shape.fields, givenEntriesOnly) };
  if (shape.form !== 'table') return shape;
  const entry = 'form' in shape.entry ? givenEntriesOnly(shape.entry) : shape.entry.map(givenEntriesOnly);
  return { ...shape, entry, optional: true };
}

/** What all students with one key share. The expected answer is drawn only if it is asked for. */
const shared = new WeakMap<QuestionKey, { shape: Shape; prompt: string; notes: string; expected?: string }>();

function sharedParts(key: QuestionKey) {
  return cached(shared, key, () => {
    const { shape, blankHidden, prompt, notes } = questionView(key);
    const details = `<details><summary>Conventions</summary>${notesHtml(notes)}</details>`;
    return {
      shape: blankHidden ? givenEntriesOnly(shape) : shape,
      prompt: proseHtml(prompt),
      notes: notes.length > 0 ? details : '',
    };
  });
}

function Heading({ result: { id, status, score, maxScore, bonus } }: { result: QuestionResult }) {
  return (
    <header>
      <h2>{id}</h2>
      <StatusBadge status={status} />
      <b class="end">{`${status === 'pending' ? '–' : shownScore(score)} / ${shownScore(maxScore)}${bonus ? ' bonus' : ''}`}</b>
    </header>
  );
}

function Remarks({ result: { feedback, status, followed, comment } }: { result: QuestionResult }) {
  const [verdict, ...hints] = feedback.replace(BARE_VERDICT, '').split(MISTAKE_LEAD);
  return (
    <>
      {verdict && <p class={`callout ${followed ? 'info' : status === 'invalid' ? 'bad' : ''}`}>{verdict}</p>}
      {hints.map((hint) => (
        <p class="callout warn">
          <b>{MISTAKE_LEAD}</b>
          {hint}
        </p>
      ))}
      <Comment text={comment} />
    </>
  );
}

function answerHtml({ answer, mark, status, followed }: QuestionResult, key: QuestionKey): string {
  if (answer === undefined) return '';
  const { shape } = sharedParts(key);
  const { figures } = questionView(key);
  const isSeries = shape.form === 'list' && entriesShown(shape.item) <= MOST_SERIES;
  if (status === 'correct' && !followed && !isSeries && entriesShown(shape) > MOST_RIGHT_ENTRIES) return '';
  const drawn = drawAnswer({ shape, value: answer, mark }, { figures, most: MOST_ENTRIES_DRAWN, number: asGiven });
  return `<div><h3>Your answer</h3>${renderToString(<>{drawn}</>)}</div>`;
}

function expectedHtml({ mark }: QuestionResult, key: QuestionKey): string {
  const drawn = () => `<div><h3>Expected</h3>${keyHtml(key, MOST_ENTRIES_DRAWN, mark)}</div>`;
  return Array.isArray(mark) ? drawn() : (sharedParts(key).expected ??= drawn());
}

/** All that is said of one answer. */
export function questionHtml(result: QuestionResult, key: QuestionKey, reveal?: boolean): string {
  const { prompt, notes } = sharedParts(key);
  const answers = answerHtml(result, key) + (reveal ? expectedHtml(result, key) : '');
  return (
    renderToString(<Heading result={result} />) +
    prompt +
    (result.status === 'partial' || result.status === 'incorrect' ? notes : '') +
    (answers && `<div class="beside">${answers}</div>`) +
    tickedHtml(key, result.ticked) +
    renderToString(<Remarks result={result} />) +
    (reveal ? workingHtml(workingFor(key, result)) : '')
  );
}

function Summary({ result: { score, maxScore, questions, notes } }: { result: Result }) {
  const waiting = questions.filter(({ status }) => status === 'pending').map(({ id }) => id);
  return (
    <>
      <p class="total">
        {shownScore(score)} <small>/ {shownScore(maxScore)}</small>
      </p>
      {waiting.length > 0 && <p class="soft">Still to be marked: {waiting.join(', ')}.</p>}
      {notes.map((note) => (
        <p class="callout info comment">{note}</p>
      ))}
      <nav class="screen-only">
        {questions.map(({ id, status }, index) => (
          <a class={`badge ${BADGES[status].tone}`} href={`#q${index + 1}`}>{`${BADGES[status].sign} ${id}`}</a>
        ))}
      </nav>
    </>
  );
}

function feedbackPage(title: string, student: string | undefined, content: string): string {
  const heading = (
    <header>
      <p class="eyebrow">Feedback</p>
      <h1>{title}</h1>
      {student !== undefined && <p class="soft">{student}</p>}
    </header>
  );
  const body = `${renderToString(heading)}<main>${content}</main>`;
  return pageHtml({ title: student === undefined ? title : `${title}: ${student}`, body, style });
}

/** Students who wrote the same answer share its result, and so its HTML. One map has the key revealed. */
const drawnResults = [new WeakMap<QuestionResult, string>(), new WeakMap<QuestionResult, string>()];

export function feedbackHtml(result: Result, key: Key, { student, reveal }: FeedbackOptions = {}): string {
  const sections = result.questions.map((question, i) =>
    cached(drawnResults[Number(!!reveal)], question, () =>
      compacted(`<section class="card" id="q${i + 1}">${questionHtml(question, key.questions[i], reveal)}</section>`),
    ),
  );
  return feedbackPage(key.title, student, renderToString(<Summary result={result} />) + sections.join(''));
}

/** For a student who has no score. */
export function ungradedHtml(title: string, student: string, why: string): string {
  const reason = (
    <section class="card">
      <h2>No score</h2>
      <pre>{why}</pre>
    </section>
  );
  return feedbackPage(title, student, renderToString(reason));
}

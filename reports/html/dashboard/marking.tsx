import { useEffect, useState } from 'preact/hooks';
import { plural } from '../../../common/phrases.js';
import { readStored, saveFile, store } from '../browser.js';
import { Prose } from '../parts.js';
import { AnswerCard } from './answer-card.js';
import { begunMarks, marksFileName, marksSheet, NO_MARK, scoreOf, type Draft } from './draft.js';
import { Guide } from './guide.js';
import type { MarkingData, MarkingQuestion } from './marking-data.js';

const ANSWERS_PER_PAGE = 20;
const UNFINISHED_NAMED = 5;

/** Follows the stored draft, so that two tabs never undo each other's marks. */
function useDraft(name: string) {
  const stored = (): Draft => ({ marker: '', marks: {}, ...(readStored(name) as Draft | undefined) });
  const [{ draft, isKept }, setState] = useState(() => ({ draft: stored(), isKept: true }));
  useEffect(() => {
    const follow = () => setState((state) => (state.isKept ? { ...state, draft: stored() } : state));
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);
  function change(edit: (draft: Draft) => Draft) {
    const next = edit(isKept ? stored() : draft);
    setState({ draft: next, isKept: store(name, next) });
  }
  return { draft, isKept, change };
}

function Guidance({ question: { prompts, guides } }: { question: MarkingQuestion }) {
  return (
    <>
      {prompts.length === 1 && <Prose html={prompts[0]} />}
      {guides.length === 1 && <Guide {...guides[0]} />}
    </>
  );
}

function Pages({ count, page, onTurn }: { count: number; page: number; onTurn(page: number): void }) {
  if (count <= ANSWERS_PER_PAGE) return null;
  const last = Math.ceil(count / ANSWERS_PER_PAGE) - 1;
  const span = (at: number) => `${at * ANSWERS_PER_PAGE + 1} to ${Math.min(count, (at + 1) * ANSWERS_PER_PAGE)}`;
  return (
    <p class="row screen-only">
      <button disabled={page === 0} onClick={() => onTurn(page - 1)}>
        Previous
      </button>
      <select aria-label="Answers" value={page} onChange={({ currentTarget }) => onTurn(Number(currentTarget.value))}>
        {Array.from({ length: last + 1 }, (_, at) => (
          <option value={at}>{`${span(at)} of ${count}`}</option>
        ))}
      </select>
      <button disabled={page === last} onClick={() => onTurn(page + 1)}>
        Next
      </button>
    </p>
  );
}

export function Marking({ data }: { data: MarkingData }) {
  const { draft, isKept, change } = useDraft(`bellmark marks ${data.assignment}`);
  const [saved, setSaved] = useState<string>();
  const markOf = (ref: string) => draft.marks[ref] ?? NO_MARK;
  const areMarked = ({ answers, points }: MarkingQuestion) =>
    answers.map(({ ref }) => scoreOf(markOf(ref), points) !== undefined);
  const whereLeftOff = (question: MarkingQuestion) => ({
    question,
    page: Math.floor(Math.max(0, areMarked(question).indexOf(false)) / ANSWERS_PER_PAGE),
  });
  const [{ question, page }, setPlace] = useState(() =>
    whereLeftOff(data.questions.find((one) => areMarked(one).includes(false)) ?? data.questions[0]),
  );

  const begun = begunMarks(data, draft);
  const unfinished = begun.filter(({ score }) => score === undefined);
  const finished = begun.length - unfinished.length;

  function turnTo(page: number) {
    setPlace({ question, page });
    document.getElementById('marking')!.scrollIntoView();
  }

  function save(event: Event) {
    event.preventDefault();
    const name = marksFileName(data, draft);
    saveFile(name, marksSheet(data, draft), 'text/csv');
    setSaved(name);
  }

  return (
    <>
      <p class="row">
        {data.questions.map((one) => (
          <button aria-pressed={one === question} onClick={() => setPlace(whereLeftOff(one))}>
            <b>{one.id}</b> {areMarked(one).filter(Boolean).length} of {one.answers.length}
          </button>
        ))}
      </p>
      <Guidance question={question} />
      {question.answers.slice(page * ANSWERS_PER_PAGE, (page + 1) * ANSWERS_PER_PAGE).map((answer) => (
        <AnswerCard
          key={answer.ref}
          question={question}
          answer={answer}
          mark={markOf(answer.ref)}
          onChange={(mark) => {
            change((draft) => ({ ...draft, marks: { ...draft.marks, [answer.ref]: mark } }));
            setSaved(undefined);
          }}
        />
      ))}
      <Pages count={question.answers.length} page={page} onTurn={turnTo} />
      <form class="saving screen-only" onSubmit={save}>
        <div class="row">
          <input
            required
            size={10}
            maxLength={40}
            aria-label="Your name"
            placeholder="Your name"
            value={draft.marker}
            onInput={({ currentTarget }) => change((draft) => ({ ...draft, marker: currentTarget.value }))}
          />
          <button class="primary" disabled={finished === 0}>
            Save {plural(finished, 'mark')}
          </button>
        </div>
        <div role="status">
          {!isKept && <p class="callout bad">This browser keeps no draft, so save before you leave the page.</p>}
          {saved && (
            <p class="callout good">
              Put <code>{saved}</code> in this page's folder, in place of any earlier copy, and grade again.
            </p>
          )}
          {saved && unfinished.length > 0 && (
            <p class="callout warn">
              Left out for want of a valid score:{' '}
              {unfinished
                .slice(0, UNFINISHED_NAMED)
                .map(({ student, question }) => `${student} (${question})`)
                .join(', ')}
              {unfinished.length > UNFINISHED_NAMED && ' and more'}.
            </p>
          )}
        </div>
      </form>
    </>
  );
}

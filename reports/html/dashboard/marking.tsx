import { useLayoutEffect, useState } from 'preact/hooks';
import type { PendingAnswer } from '../../../classroom/report.js';
import { Prose } from '../parts.js';
import { useWatched } from '../signal.js';
import { Guide } from './guide.js';
import { type Marker, MarkForm } from './mark-form.js';
import type { DashboardData, MarkingAnswer, MarkingQuestion, MarkingTarget } from './marking-data.js';
import { isSettled } from './store.js';

const FRAMED = /\.(?:pdf|png|jpe?g|gif|webp)$/i;

export const targetOf = ({ points, tags, guides }: MarkingQuestion, answer: MarkingAnswer): MarkingTarget => ({
  ...answer,
  points,
  tags,
  rubric: guides[answer.guide].rubric,
});

/** `at` is where a server keeps them. It can show one in a frame. */
export function Files({ files, at, hidesNames }: { files: PendingAnswer['files']; at?: string; hidesNames?: boolean }) {
  const linkTo = (href: string) => (at ? `${at}/${href}` : href);
  const framed = at && files.find(({ href }) => FRAMED.test(href));
  return (
    <>
      <p class="row">
        {files.map(({ name, href }, i) => (
          <a href={linkTo(href)} target="_blank" rel="noopener noreferrer">
            {hidesNames ? `File ${i + 1}` : name}
          </a>
        ))}
      </p>
      {framed && (
        <iframe
          title="The student's file"
          referrerpolicy="no-referrer"
          src={`${linkTo(framed.href)}#toolbar=${hidesNames ? 0 : 1}&navpanes=0&view=FitH`}
        />
      )}
    </>
  );
}

/** A key works the control that has it as its `data-key`. Escape, or Enter in the score, leaves a box. */
function pressControl(event: KeyboardEvent): void {
  const typing = (event.target as Element).closest<HTMLElement>('textarea, select, input:not([type=checkbox])');
  if (typing && (event.key === 'Escape' || (event.key === 'Enter' && typing.dataset.key === 's'))) return typing.blur();
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = document.querySelector<HTMLElement>(`[data-key="${CSS.escape(event.key)}"]`);
  if (!control) return;
  event.preventDefault();
  if (control.matches('button, [type=checkbox]')) control.click();
  else control.focus();
}

/** One answer at a time, by keyboard. */
export function Marking({ data, marker }: { data: DashboardData; marker: Marker }) {
  const { name, store } = marker;
  const areMarked = ({ answers }: MarkingQuestion) => answers.map((answer) => isSettled(store.now(answer, name)));
  const firstOpen = (question: MarkingQuestion) => ({
    question,
    place: Math.max(0, areMarked(question).indexOf(false)),
  });
  const [{ question, place }, moveTo] = useState(() =>
    firstOpen(data.questions.find((one) => areMarked(one).includes(false)) ?? data.questions[0]),
  );
  const [hidesNames, setHidesNames] = useState(false);
  const counts = useWatched(store.changed, () =>
    data.questions.map((one) => areMarked(one).filter(Boolean).length).join(),
  ).split(',');
  useLayoutEffect(() => {
    addEventListener('keydown', pressControl);
    return () => removeEventListener('keydown', pressControl);
  }, []);

  const { answers, prompts, guides } = question;
  /** A mark that was not kept holds the page, so that it is not lost unseen. */
  const turn = async (to: () => number) => {
    await store.settled();
    if (!document.querySelector('.mark [role=alert]')) moveTo({ question, place: to() });
  };
  const nextOpen = () => {
    const marked = areMarked(question);
    return [marked.indexOf(false, place + 1), marked.indexOf(false), place].find((index) => index >= 0)!;
  };
  const answer = answers[place];
  const student = data.students.find(({ id }) => id === answer.student)!;
  const who = hidesNames ? `Answer ${place + 1}` : [student.id, student.name].filter(Boolean).join(' · ');
  return (
    <section class="card" id="answers">
      <p class="row">
        {data.questions.map((one, i) => (
          <button aria-pressed={one === question} onClick={() => moveTo(firstOpen(one))}>
            <b>{one.id}</b> {counts[i]} of {one.answers.length}
          </button>
        ))}
        <label class="end">
          <input type="checkbox" checked={hidesNames} onChange={() => setHidesNames(!hidesNames)} /> Hide names
        </label>
      </p>
      <Prose html={prompts[answer.prompt]} />
      <article class="marking" aria-label={who} key={answer.ref}>
        <div>
          <p class="row">
            <b>{who}</b>
            {answer.params && <span class="soft">{answer.params}</span>}
          </p>
          {answer.answer ? <div class="typed">{answer.answer}</div> : <p class="soft">No text was typed.</p>}
          <Files files={answer.files} at={data.served?.filesAt} hidesNames={hidesNames} />
        </div>
        <div>
          <Guide {...guides[answer.guide]} />
          <MarkForm target={targetOf(question, answer)} marker={marker} />
          <p class="row">
            <button
              data-key="ArrowLeft"
              aria-label="Previous"
              disabled={place === 0}
              onClick={() => turn(() => place - 1)}
            >
              ←
            </button>
            <button
              data-key="ArrowRight"
              aria-label="Next"
              disabled={place === answers.length - 1}
              onClick={() => turn(() => place + 1)}
            >
              →
            </button>
            <button data-key="n" class="primary" onClick={() => turn(nextOpen)}>
              Next unmarked
            </button>
          </p>
          <p class="soft">
            Digits tick, and <kbd>0</kbd> gives no points. <kbd>s</kbd> score, <kbd>c</kbd> comment, <kbd>Esc</kbd>{' '}
            leave a box, <kbd>n</kbd> next unmarked.
          </p>
        </div>
      </article>
    </section>
  );
}

import { useEffect, useState } from 'preact/hooks';
import type { Markable } from '../../../classroom/report.js';
import { shownScore } from '../../../graders/result.js';
import { firstFew } from '../../wording.js';
import { type Marker, MarkForm } from './mark-form.js';
import type { MarkingTarget, StudentData } from './marking-data.js';
import { Files } from './marking.js';
import { call } from './server.js';
import { ServerStore } from './store.js';

interface Props {
  id: string;
  /** The one to scroll to. */
  question?: string;
  marker: Marker & { store: ServerStore };
  filesAt: string;
}

function Answer({
  answer,
  marker,
  onSaved,
}: {
  answer: StudentData['answers'][number];
  marker: Props['marker'];
  onSaved(): void;
}) {
  const [along, setAlong] = useState<MarkingTarget[]>();
  const { student, question } = answer;
  const findSame = async () => {
    const same = await call<Markable[]>(`same?${new URLSearchParams({ id: student, question })}`);
    marker.store.learn(same);
    setAlong(same.filter((other) => other.student !== student).map((other) => ({ ...answer, ...other })));
  };
  const marked = along?.filter(({ marks }) => marks.length > 0).length;
  return (
    <section class="card marking" aria-label={`Question ${question}`}>
      <div dangerouslySetInnerHTML={{ __html: answer.html }} />
      <div>
        <MarkForm target={answer} marker={marker} along={along} onSaved={onSaved} />
        {(answer.isWrong || answer.marks.length > 0) && (
          <label class="tick">
            <input type="checkbox" checked={!!along} onChange={() => (along ? setAlong(undefined) : findSame())} />
            Mark all who gave this wrong answer
          </label>
        )}
        {along && (
          <p class="soft">
            {along.length > 0
              ? `Also ${firstFew(
                  along.map((other) => other.student),
                  30,
                )}.`
              : 'No one else gave it.'}
            {marked ? ` This replaces the marks of ${marked}.` : ''}
          </p>
        )}
      </div>
    </section>
  );
}

/** One student's answers beside the key and the working, each with a mark to change. */
export function Student({ id, question, marker, filesAt }: Props) {
  const [data, setData] = useState<StudentData | Error>();
  const load = async () => {
    const next = await marker.store
      .inTurn(() => call<StudentData>(`student?${new URLSearchParams({ id })}`))
      .catch((error: Error) => error);
    if (!(next instanceof Error)) marker.store.learn([next.total, ...next.answers], [next.row]);
    setData((shown) => (next instanceof Error ? (shown ?? next) : next));
  };
  useEffect(() => void load(), []);
  useEffect(
    () => document.querySelector(`[aria-label="Question ${CSS.escape(question ?? '')}"]`)?.scrollIntoView(),
    [!data],
  );
  if (!data) return null;
  if (data instanceof Error) return <pre class="callout bad">{data.message}</pre>;
  const { row, concerns, files, total, answers } = data;
  return (
    <>
      <section class="card marking" aria-label="Total">
        <div>
          <h2>{[row.id, row.name].filter(Boolean).join(' · ')}</h2>
          <p class="total">
            {row.total ?? row.status} <small>/ {shownScore(total.points)}</small>
          </p>
          {concerns.map((why) => (
            <pre class="callout warn">{why}</pre>
          ))}
          <Files files={files} at={filesAt} />
        </div>
        <div>
          <MarkForm target={total} marker={marker} onSaved={load} />
          <p class="soft">A number sets the total. -2 or -10% is a penalty, and EX excuses.</p>
        </div>
      </section>
      {answers.map((answer) => (
        <Answer key={answer.ref} answer={answer} marker={marker} onSaved={load} />
      ))}
    </>
  );
}

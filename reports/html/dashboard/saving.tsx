import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { GIVEN_HEADER, marksFileName } from '../../../classroom/marks/given-mark.js';
import { plural } from '../../../common/phrases.js';
import { saveFile } from '../browser.js';
import { useWatched } from '../signal.js';
import { DraftStore } from './draft.js';
import type { DashboardData } from './marking-data.js';
import { targetOf } from './marking.js';
import { call, watchFiles } from './server.js';
import { ServerStore } from './store.js';

/* The two ways in which work leaves the dashboard. */

export function Download({ data, store, marker }: { data: DashboardData; store: DraftStore; marker: string }) {
  const [saved, setSaved] = useState<string>();
  const rows = () =>
    store.rowsFor(
      data.questions.flatMap((question) => question.answers.map((answer) => targetOf(question, answer))),
      marker,
    );
  const count = useWatched(store.changed, () => rows().length);
  const isKept = useWatched(store.changed, () => store.isKept);
  useLayoutEffect(() => store.changed.listen(() => setSaved(undefined)), []);
  const save = () => {
    const name = marksFileName(marker, Date.now());
    saveFile(name, GIVEN_HEADER + rows().join(''), 'text/csv');
    setSaved(name);
  };
  return (
    <>
      <button class="primary" disabled={!marker} onClick={save}>
        Save {plural(count, 'mark')}
      </button>
      <div role="status">
        {!isKept && <p class="callout bad">This browser keeps no draft, so save before you leave the page.</p>}
        {saved && (
          <p class="callout good">
            Put <code>{saved}</code> in this page's folder, beside any earlier files, and grade again.
          </p>
        )}
      </div>
    </>
  );
}

function NewsOfFiles({ served: { version, news: first } }: { served: NonNullable<DashboardData['served']> }) {
  const [{ fault, changes, isNew }, setNews] = useState({ ...first, isNew: false });
  useEffect(() => watchFiles(version, (news) => setNews({ ...news, isNew: true })), []);
  if (fault) return <pre class="callout bad">{`${fault}\nNothing can be saved until this is mended.`}</pre>;
  if (!isNew && !changes) return null;
  return (
    <div class="callout info">
      {isNew && (
        <p class="row">
          The assignment or the marks have changed on the disk.{' '}
          <button onClick={() => location.reload()}>Show them</button>
        </p>
      )}
      {changes && (
        <details>
          <summary>The last edit of the assignment changes {plural(changes.length, 'grade')}</summary>
          <pre>{changes.join('\n')}</pre>
        </details>
      )}
    </div>
  );
}

export function Publish({ data, store }: { data: DashboardData; store: ServerStore }) {
  const [outcome, setOutcome] = useState<{ tone: string; text: string }>();
  useLayoutEffect(() => store.changed.listen(() => setOutcome(undefined)), []);
  const publish = async () => {
    setOutcome({ tone: '', text: 'Writing…' });
    try {
      setOutcome({ tone: 'good', text: await store.inTurn(() => call<string>('publish', {})) });
    } catch (error) {
      setOutcome({ tone: 'bad', text: `Nothing was written. ${(error as Error).message}` });
    }
  };
  return (
    <>
      <button class="primary" onClick={publish}>
        Write grades and feedback
      </button>
      <div role="status">
        <NewsOfFiles served={data.served!} />
        {outcome && <pre class={`callout ${outcome.tone}`}>{outcome.text}</pre>}
      </div>
    </>
  );
}

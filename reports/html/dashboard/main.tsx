import { render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { embeddedData } from '../browser.js';
import { DraftStore } from './draft.js';
import type { DashboardData } from './marking-data.js';
import { Marking } from './marking.js';
import { overview, sortQuestions } from './overview.js';
import { Download, Publish } from './saving.js';
import { call } from './server.js';
import { ServerStore } from './store.js';
import { Student } from './student.js';
import { Students } from './students.js';

const data = embeddedData() as DashboardData;
const store = data.served ? new ServerStore() : new DraftStore(data.assignment);
const MARKER = 'bellmark marker';

/** By tab, not by browser, since TAs may share one. */
function useMarker(): [string, (name: string) => void] {
  const [name, setName] = useState(String(history.state?.[MARKER] ?? ''));
  const place = location.hash;
  useLayoutEffect(() => history.replaceState({ [MARKER]: name }, ''), [name, place]);
  return [name, setName];
}

function useView(): URLSearchParams {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => addEventListener('hashchange', () => setHash(location.hash)), []);
  return new URLSearchParams(hash.slice(1));
}

function Dashboard() {
  const view = useView();
  const [name, setName] = useMarker();
  const id = view.get('student') ?? undefined;
  const tab =
    id !== undefined || view.has('students')
      ? 'students'
      : view.has('marking') && data.questions.length > 0
        ? 'marking'
        : 'overview';
  const server = store instanceof ServerStore ? store : undefined;
  useLayoutEffect(() => {
    overview.hidden = tab !== 'overview';
    if (!overview.hidden && server?.rows.size)
      server
        .inTurn(() => call<string>('overview'))
        .then(
          (html) => (overview.innerHTML = html),
          () => {},
        );
  }, [tab]);
  const tabs = { overview: 'Overview', students: 'Students', ...(data.questions.length > 0 && { marking: 'Marking' }) };
  const isStudent = server && id !== undefined;
  return (
    <>
      <nav class="row bar-of-tabs screen-only">
        {Object.entries(tabs).map(([to, title]) => (
          <a href={`#${to}`} aria-current={to === tab && 'page'}>
            {title}
          </a>
        ))}
        {(server || data.questions.length > 0) && (
          <input
            class="end"
            size={12}
            maxLength={40}
            aria-label="Your name"
            placeholder="Your name"
            defaultValue={name}
            onChange={({ currentTarget }) => setName(currentTarget.value.trim())}
            onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
          />
        )}
        {store instanceof ServerStore ? (
          <Publish data={data} store={store} />
        ) : (
          data.questions.length > 0 && <Download data={data} store={store} marker={name} />
        )}
      </nav>
      {!name && (isStudent || tab === 'marking') && (
        <p class="callout info">Type your name above and press Enter, to start marking.</p>
      )}
      {isStudent && (
        <Student
          key={id}
          id={id}
          question={view.get('question') ?? undefined}
          marker={{ name, store: server }}
          filesAt={data.served!.filesAt}
        />
      )}
      {tab === 'students' && !isStudent && (
        <Students
          key={id}
          rows={data.students.map((row) => server?.rows.get(row.id) ?? row)}
          isServed={!!server}
          searched={id}
        />
      )}
      {tab === 'marking' && <Marking key={name} data={data} marker={{ name, store }} />}
    </>
  );
}

overview.addEventListener('click', sortQuestions);
addEventListener('beforeunload', (event) => document.querySelector('[data-unsaved]') && event.preventDefault());
render(<Dashboard />, document.getElementById('desk')!);

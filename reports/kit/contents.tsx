import { useState } from 'preact/hooks';
import { BADGES, shownStatus } from '../html/parts.js';
import { useWatched } from '../html/signal.js';
import { Entry } from './entry.js';
import { anchorOf } from './question.js';
import { Sheet } from './sheet.js';

function Link({ entry, sheet }: { entry: Entry; sheet: Sheet }) {
  const { tone, sign, text } = BADGES[useWatched(sheet.checked, () => shownStatus(entry.result))];
  const { id } = entry.question;
  return <a class={`badge ${tone}`} href={`#${anchorOf(id)}`} title={text}>{`${sign} ${id}`}</a>;
}

function Part({ entries, sheet }: { entries: Entry[]; sheet: Sheet }) {
  const answered = useWatched(sheet.checked, () => entries.filter(({ isAnswered }) => isAnswered).length);
  const title = entries[0].question.opens?.title;
  return (
    <div>
      {title && (
        <p>
          <b>{title}</b> <span class="soft">{`${answered} of ${entries.length}`}</span>
        </p>
      )}
      <div class="row">
        {entries.map((entry) => (
          <Link entry={entry} sheet={sheet} />
        ))}
      </div>
    </div>
  );
}

/** Each section, with the state of each of its questions. */
export function Contents({ sheet }: { sheet: Sheet }) {
  const [isOpen, setOpen] = useState(false);
  const parts: Entry[][] = [];
  for (const entry of sheet.entries) {
    if (entry.question.opens || parts.length === 0) parts.push([]);
    parts.at(-1)!.push(entry);
  }
  return (
    <>
      <button
        class="quiet"
        aria-label="Contents"
        title="Contents"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        ☰
      </button>
      {isOpen && (
        <nav class="contents" aria-label="Contents" onClick={() => setOpen(false)}>
          {parts.map((entries) => (
            <Part entries={entries} sheet={sheet} />
          ))}
        </nav>
      )}
    </>
  );
}

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { answersText } from '../../graders/kit/answers-file.js';
import { readReturned, type Returned } from '../../graders/kit/returned.js';
import { MAX_SUBMISSION_BYTES, Unreadable, type Submission } from '../../graders/submission/index.js';
import { plural } from '../../common/phrases.js';
import { saveFile } from '../html/browser.js';
import { firstFew } from '../wording.js';
import { useWatched } from './blank.js';
import type { Draft } from './draft.js';
import { anchorOf } from './question.js';
import { ReturnedFeedback } from './returned.js';
import type { Sheet } from './sheet.js';

interface Notice {
  readonly tone: 'good' | 'warn' | 'bad' | 'info';
  readonly text: string;
  /** A button that puts these answers on the sheet. */
  readonly offer?: readonly [label: string, answers: Submission];
}

const IDS_TOLD = 8;

const idsWith = (sheet: Sheet, status: string) =>
  sheet.entries.filter(({ result }) => result.status === status).map(({ question }) => question.id);

function Progress({ sheet }: { sheet: Sheet }) {
  const count = sheet.entries.length;
  const answered = useWatched(sheet.checked, () => count - idsWith(sheet, 'missing').length);
  const unreadable = useWatched(sheet.checked, () => idsWith(sheet, 'invalid').at(0));
  return (
    <span class="progress">
      {answered} of {count} answered{' '}
      {unreadable !== undefined && <a href={`#${anchorOf(unreadable)}`}>! Check {unreadable}</a>}
    </span>
  );
}

function savedNotice(sheet: Sheet): Notice {
  const faults = Object.entries({ missing: 'No answer', invalid: 'Cannot be read' }).flatMap(([status, fault]) => {
    const ids = idsWith(sheet, status);
    return ids.length > 0 ? [`${fault}: ${firstFew(ids, IDS_TOLD)}.`] : [];
  });
  const text = ['Saved to your downloads. Hand in that file; this page sends nothing.', ...faults].join(' ');
  return { tone: faults.length > 0 ? 'warn' : 'good', text };
}

async function loadedNotice(sheet: Sheet, file: File, show: (returned?: Returned) => void): Promise<Notice> {
  try {
    // One byte past the limit is enough to be refused.
    const bytes = new Uint8Array(await file.slice(0, MAX_SUBMISSION_BYTES + 1).arrayBuffer());
    const sentBack = readReturned(bytes);
    show(sentBack?.returned);
    if (sentBack && !sentBack.rest) return { tone: 'info', text: `${file.name} holds feedback, and no answers.` };
    const before = sheet.submission();
    const { answers, notes } = sheet.load(sentBack?.rest ?? bytes, file.name);
    const text = [`Loaded ${plural(answers, 'answer')} from ${file.name}.`, ...notes].join(' ');
    return { tone: notes.length > 0 ? 'warn' : 'good', text, offer: ['Undo', before] };
  } catch (error) {
    if (!(error instanceof Unreadable || error instanceof DOMException)) throw error;
    return { tone: 'bad', text: `Nothing was loaded, and your answers are as they were.\n${error.message}` };
  }
}

function firstNotice({ ofOtherEdition }: Draft): Notice | undefined {
  const text = 'This browser has a draft from another edition of a sheet with this name.';
  return ofOtherEdition && { tone: 'info', text, offer: ['Use that draft', ofOtherEdition] };
}

export function Toolbar({ sheet, draft }: { sheet: Sheet; draft: Draft }) {
  const [notice, setNotice] = useState(firstNotice(draft));
  const [returned, setReturned] = useState<Returned>();
  const chooser = useRef<HTMLInputElement>(null);
  const isKept = useWatched(sheet.changed, () => draft.isKept);
  // A notice is out of date after the next edit, and its offer would wipe that edit.
  useLayoutEffect(() => notice && sheet.changed.listen(() => setNotice(undefined)), [notice]);
  const save = () => {
    saveFile('answers.json', answersText(sheet.submission()), 'application/json');
    draft.noteSaved();
    setNotice(savedNotice(sheet));
  };
  const load = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) setNotice(await loadedNotice(sheet, file, setReturned));
    input.value = '';
  };
  const accept = (answers: Submission) => {
    sheet.restore(answers);
    sheet.changed.send();
  };
  return (
    <>
      <div class="toolbar screen-only">
        <div class="row">
          <Progress sheet={sheet} />
          <input type="file" hidden ref={chooser} onChange={(event) => load(event.currentTarget)} />
          <button class="end" onClick={() => chooser.current!.click()}>
            Load
          </button>
          <button class="primary" onClick={save}>
            Save answers
          </button>
        </div>
        <div role="alert">
          {!isKept && <p class="callout warn">This browser is keeping no draft. Save before you close the page.</p>}
          {notice && (
            <div class={`callout notice ${notice.tone}`}>
              <span>{notice.text}</span>
              {notice.offer && <button onClick={() => accept(notice.offer![1])}>{notice.offer[0]}</button>}
              <button class="quiet" aria-label="Dismiss" onClick={() => setNotice(undefined)}>
                ×
              </button>
            </div>
          )}
        </div>
      </div>
      {returned && <ReturnedFeedback returned={returned} />}
    </>
  );
}

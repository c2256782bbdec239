import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Written } from '../../graders/forms/form.js';
import { answersText } from '../../graders/kit/answers-file.js';
import { readReturned, type Returned } from '../../graders/kit/returned.js';
import { MAX_SUBMISSION_BYTES, Unreadable } from '../../graders/submission/index.js';
import { plural } from '../../common/phrases.js';
import { saveFile } from '../html/browser.js';
import { shownStatus } from '../html/parts.js';
import { useWatched } from '../html/signal.js';
import { firstFew } from '../wording.js';
import { Contents } from './contents.js';
import type { Draft } from './draft.js';
import { Entry } from './entry.js';
import { anchorOf } from './question.js';
import { ReturnedFeedback } from './returned.js';
import type { Sheet } from './sheet.js';

interface Notice {
  readonly tone: 'good' | 'warn' | 'bad' | 'info';
  readonly text: string;
  /** A button that puts these answers on the sheet. */
  readonly offer?: readonly [label: string, answers: () => ReadonlyMap<Entry, Written>];
}

const IDS_TOLD = 8;

const idsWith = (sheet: Sheet, status: string) =>
  sheet.entries.filter(({ result }) => shownStatus(result) === status).map(({ question }) => question.id);

function Progress({ sheet }: { sheet: Sheet }) {
  const answered = useWatched(sheet.checked, () => sheet.entries.filter(({ isAnswered }) => isAnswered).length);
  const unreadable = useWatched(sheet.checked, () => idsWith(sheet, 'invalid').at(0));
  return (
    <span class="progress">
      {answered} of {sheet.entries.length} answered{' '}
      {unreadable !== undefined && <a href={`#${anchorOf(unreadable)}`}>! Check {unreadable}</a>}
    </span>
  );
}

function travel(sheet: Sheet, way: 'undo' | 'redo'): void {
  const entry = sheet.travel(way);
  if (entry) document.getElementById(anchorOf(entry.question.id))?.scrollIntoView({ block: 'nearest' });
}

function Travel({ sheet, way }: { sheet: Sheet; way: 'undo' | 'redo' }) {
  const [label, sign, steps] = way === 'undo' ? ['Undo', '↶', sheet.history.done] : ['Redo', '↷', sheet.history.undone];
  const isEmpty = useWatched(sheet.changed, () => steps.length === 0);
  return (
    <button class="quiet" aria-label={label} title={label} disabled={isEmpty} onClick={() => travel(sheet, way)}>
      {sign}
    </button>
  );
}

function useShortcuts(sheet: Sheet, save: () => void): void {
  useLayoutEffect(() => {
    const actions: Record<string, (shifted: boolean) => void> = {
      s: save,
      z: (shifted) => travel(sheet, shifted ? 'redo' : 'undo'),
      y: () => travel(sheet, 'redo'),
    };
    const press = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      // Prose and a fresh practice problem keep the browser's own undo.
      const isOwn = key === 's' || !(event.target as Element).closest('textarea, .renewed');
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !isOwn || !Object.hasOwn(actions, key)) return;
      event.preventDefault();
      actions[key](event.shiftKey);
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}

function savedNotice(sheet: Sheet): Notice {
  const faults = Object.entries({ missing: 'No answer', unfinished: 'Unfinished', invalid: 'Cannot be read' }).flatMap(
    ([status, fault]) => {
      const ids = idsWith(sheet, status);
      return ids.length > 0 ? [`${fault}: ${firstFew(ids, IDS_TOLD)}.`] : [];
    },
  );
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

    const { answers, notes } = sheet.load(sentBack?.rest ?? bytes, file.name);
    const text = [`Loaded ${plural(answers, 'answer')} from ${file.name}.`, ...notes].join(' ');
    return { tone: notes.length > 0 ? 'warn' : 'good', text };
  } catch (error) {
    if (!(error instanceof Unreadable || error instanceof DOMException)) throw error;
    return { tone: 'bad', text: `Nothing was loaded, and your answers are as they were.\n${error.message}` };
  }
}

function firstNotice(sheet: Sheet, draft: Draft): Notice | undefined {
  const whole = draft.wholeSheet();
  const forBlanks = () => new Map([...sheet.answersIn(whole!)].filter(([{ result }]) => result.status === 'missing'));
  if (whole && forBlanks().size > 0) {
    const text =
      'This browser has a draft from another edition of this sheet. It can fill the questions that are blank.';
    return { tone: 'info', text, offer: ['Use that draft', forBlanks] };
  }
  const text = `This sheet does not ask ${firstFew(draft.gone, IDS_TOLD)}. Your work on that stays with the sheet that did.`;
  return draft.gone.length > 0 ? { tone: 'info', text } : undefined;
}

export function Toolbar({ sheet, draft }: { sheet: Sheet; draft: Draft }) {
  const [notice, setNotice] = useState(() => firstNotice(sheet, draft));
  const [returned, setReturned] = useState<Returned>();
  const chooser = useRef<HTMLInputElement>(null);
  const isKept = useWatched(sheet.changed, () => draft.isKept);
  // A notice is out of date after the next edit.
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
  useShortcuts(sheet, save);
  return (
    <>
      <div class="toolbar screen-only" role="region" aria-label="Progress and saving">
        <div class="row">
          <Contents sheet={sheet} />
          <Progress sheet={sheet} />
          <input type="file" hidden ref={chooser} onChange={(event) => load(event.currentTarget)} />
          <span class="end" />
          <Travel sheet={sheet} way="undo" />
          <Travel sheet={sheet} way="redo" />
          <button onClick={() => chooser.current!.click()}>Load</button>
          <button class="primary" title="Ctrl+S or ⌘S" aria-keyshortcuts="Control+S Meta+S" onClick={save}>
            Save answers
          </button>
        </div>
        <div role="alert">
          {!isKept && <p class="callout warn">This browser is keeping no draft. Save before you close the page.</p>}
          {notice && (
            <div class={`callout notice ${notice.tone}`}>
              <span>{notice.text}</span>
              {notice.offer && <button onClick={() => sheet.put(notice.offer![1]())}>{notice.offer[0]}</button>}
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

import type { Submission } from '../../graders/submission/index.js';
import { isRecord } from '../../common/data.js';
import { readStored, store } from '../html/browser.js';
import type { Sheet } from './sheet.js';

function storedAnswers(name: unknown): Submission | undefined {
  const draft = typeof name === 'string' && readStored(name);
  return isRecord(draft) && isRecord(draft.answers) ? (draft as unknown as Submission) : undefined;
}

/**
 * Keeps the sheet in the browser's storage. All pages on a disk may share that, and two courses may each have a
 * "Homework 1", so a draft belongs to one edition: the very same questions. Another edition's is only offered.
 */
export class Draft {
  /** False once the browser has refused to keep it. */
  isKept: boolean;
  /** The last draft of an assignment with this name and variant, if this edition has none. */
  readonly ofOtherEdition?: Submission;
  private isSaved = true;

  constructor(sheet: Sheet, edition: string) {
    const latest = JSON.stringify(['bellmark', sheet.kit.assignment, sheet.kit.variant]);
    const name = latest + edition;
    const restore = () => {
      const draft = storedAnswers(name);
      if (draft) sheet.restore(draft);
      return draft !== undefined;
    };
    if (!restore()) this.ofOtherEdition = storedAnswers(readStored(latest));
    this.isKept = store('bellmark', true);

    sheet.changed.listen(() => {
      this.isSaved = false;
      this.isKept = store(name, sheet.submission()) && store(latest, name);
    });
    // The same page may be open in another tab.
    addEventListener('storage', ({ key }) => key === name && restore());
    document.addEventListener('visibilitychange', () => sheet.settle());
    addEventListener('beforeunload', (event) => {
      sheet.settle();
      if (!this.isKept && !this.isSaved) event.preventDefault();
    });
  }

  noteSaved(): void {
    this.isSaved = true;
  }
}

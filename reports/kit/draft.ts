import { isRecord } from '../../common/data.js';
import type { Written } from '../../graders/forms/form.js';
import { isBlank } from '../../graders/forms/index.js';
import type { Submission } from '../../graders/submission/index.js';
import { readStored, store, storedNames } from '../html/browser.js';
import { Entry } from './entry.js';
import { foundAfter, type Found } from './found.js';
import { Sheet, type Extras } from './sheet.js';

/** One answer in the browser's storage, under the id and the fingerprint that its question had. */
interface Item {
  readonly id: string;
  readonly fingerprint: string;
  readonly time: number;
  readonly written: Written;
}

/**
 * Keeps each answer by itself, so no edition of a sheet and no tab writes over another's work. A question shows the
 * newest answer to the same problem. A newer one to a problem that has changed since is only offered.
 */
export class Draft {
  /** False once the browser has refused to keep it. */
  isKept = store('bellmark', true);
  /** The ids of answered questions that this edition does not ask. */
  gone: string[] = [];
  private isSaved = true;
  private readonly prefix: string;
  private latest = 0;

  constructor(
    private readonly sheet: Sheet,
    owner = '',
  ) {
    this.prefix = JSON.stringify(['bellmark answers', sheet.kit.assignment, owner]);
    this.restore();
    sheet.keep = (entries) => this.keep(entries);
    addEventListener('storage', ({ key }) => key?.startsWith(this.prefix) && this.restore());
    document.addEventListener('visibilitychange', () => sheet.settle());
    addEventListener('beforeunload', (event) => {
      sheet.settle();
      if (!this.isKept && !this.isSaved) event.preventDefault();
    });
  }

  noteSaved(): void {
    this.isSaved = true;
  }

  /** A draft of format 1, which is a whole sheet that does not say what its questions were. */
  wholeSheet(): Submission | undefined {
    const { assignment, variant } = this.sheet.kit;
    const name = readStored(JSON.stringify(['bellmark', assignment, variant]));
    const draft = typeof name === 'string' && readStored(name);
    return isRecord(draft) && isRecord(draft.answers) ? (draft as unknown as Submission) : undefined;
  }

  private keep(entries: readonly Entry[]): void {
    // A clock that was set back must not make new work look old.
    const time = (this.latest = Math.max(Date.now(), this.latest + 1));
    const kept = entries.map(({ question: { id, fingerprint = '' }, written }) =>
      store(this.prefix + JSON.stringify([id, fingerprint]), { id, fingerprint, time, written } satisfies Item),
    );
    this.isSaved = false;
    this.isKept = store(this.prefix, this.sheet.extras) && kept.every(Boolean);
  }

  private restore(): void {
    const { sheet, prefix } = this;
    sheet.settle();
    const names = storedNames().filter((name) => name.startsWith(prefix) && name !== prefix);
    const items = names.map(readStored).filter(isRecord) as unknown as Item[];
    const found = new Map<Entry, Found>();
    const gone = new Set<string>();
    for (const item of items.sort((a, b) => a.time - b.time)) {
      this.latest = Math.max(this.latest, item.time);
      const place = sheet.placeOf(item.id, item.fingerprint);
      if (place) found.set(place.entry, foundAfter(found.get(place.entry), place, item.written));
      else if (!isBlank(item.written)) gone.add(item.id);
    }
    this.gone = [...gone];
    sheet.extras = (readStored(prefix) as Extras | undefined) ?? sheet.extras;
    sheet.show(found);
  }
}

import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { RECORDS } from '../files/list.js';
import { InputError } from '../input-error.js';
import { GIT_IGNORE, IGNORE_ALL } from './git-ignore.js';
import { Replacement } from './replacement.js';

const OWNED = `${RECORDS}/files.txt`;
const DRAFTS = 'drafts-';
const OWNABLE = /^(?:students|staff|staff\/files)\/[^/\\]+$/;
const FLUSH_AT = 1 << 16;

/** The text of a file in an output folder, if it is there. */
export const recordIn = (root: string, path: string): string =>
  fs.existsSync(join(root, path)) ? fs.readFileSync(join(root, path), 'utf8') : '';

/** The process that made a folder of drafts, if it is another and still runs. */
function writerOf(drafts: string): number | undefined {
  const pid = Number(/^drafts-(\d+)-/.exec(drafts)?.[1]);
  try {
    return pid && pid !== process.pid && process.kill(pid, 0) ? pid : undefined;
  } catch {
    return undefined;
  }
}

/** Appends to a file in large pieces. */
export class LineWriter {
  private waiting = '';

  constructor(private readonly descriptor: number) {}

  add(line: string): void {
    this.waiting += `${line}\n`;
    if (this.waiting.length >= FLUSH_AT) this.flush();
  }

  close(): void {
    this.flush();
    fs.fsyncSync(this.descriptor);
    fs.closeSync(this.descriptor);
  }

  private flush(): void {
    fs.writeFileSync(this.descriptor, this.waiting);
    this.waiting = '';
  }
}

/**
 * The folder that `grade` writes. A run's files are drafted out of sight and then renamed into place, so each is whole
 * whenever the run stops. A list of the files that Bellmark made says which it may replace or remove.
 * Paths are relative to the folder, with `/`.
 */
export class OutputFolder {
  private readonly drafts: string;
  /** The outermost folder that this run had to make. */
  private readonly created?: string;
  private readonly owned: Set<string>;
  private readonly feedback: string[] = [];
  private readonly others: string[] = [];
  private readonly editable: string[] = [];

  constructor(readonly root: string) {
    this.owned = new Set(
      this.previous(OWNED)
        .split('\n')
        .filter((path) => OWNABLE.test(path)),
    );
    const records = resolve(root, RECORDS);
    this.created = fs.mkdirSync(records, { recursive: true });
    for (const name of fs.readdirSync(records).filter((name) => name.startsWith(DRAFTS))) {
      const writer = writerOf(name);
      if (writer)
        throw new InputError(
          `${root}: another run, process ${writer}, is writing here. Wait for it or, if there is none, delete ${join(records, name)}`,
        );
      fs.rmSync(join(records, name), { recursive: true, force: true, maxRetries: 3 });
    }
    this.drafts = fs.mkdtempSync(join(records, `${DRAFTS}${process.pid}-`));
    for (const folder of ['students', 'staff/files', RECORDS]) fs.mkdirSync(this.at(folder), { recursive: true });
    // A killed run leaves its drafts behind.
    fs.writeFileSync(join(this.drafts, GIT_IGNORE), IGNORE_ALL);
  }

  /** The text of a file as the last run left it. */
  previous(path: string): string {
    return recordIn(this.root, path);
  }

  /** Where a file lies, if the last run wrote it. */
  ownedAt(path: string): string | undefined {
    return this.owned.has(path) ? `${this.root}/${path}` : undefined;
  }

  /** Where a draft lies until it is published. */
  private at(path: string): string {
    return `${this.drafts}/${path}`;
  }

  /** Lists a file for publishing, and says where to draft it. */
  reserve(path: string): string {
    (path.startsWith('students/') ? this.feedback : this.others).push(path);
    return this.at(path);
  }

  write(path: string, data: string): void {
    fs.writeFileSync(this.reserve(path), data, { flush: true });
  }

  lines(path: string): LineWriter {
    return new LineWriter(fs.openSync(this.reserve(path), 'w'));
  }

  /** A file that people edit. It is replaced, but never removed or counted as Bellmark's. */
  writeForPeople(path: string, data: string | Uint8Array): void {
    fs.writeFileSync(this.at(path), data, { flush: true });
    this.editable.push(path);
  }

  /** This run's version of a file, if it has written one. */
  drafted(path: string): Buffer | undefined {
    return this.others.includes(path) ? fs.readFileSync(this.at(path)) : undefined;
  }

  /**
   * If any file cannot be replaced, all are put back.
   * Bellmark's own records go last, so a run that is killed counts as not having happened.
   */
  publish(): void {
    // A record may be worked out from the last run's version of one that was drafted before it.
    const records = this.others.filter((path) => path.startsWith(RECORDS)).reverse();
    const staff = this.others.filter((path) => !path.startsWith(RECORDS));
    const { owned } = this;
    const swapsFolder = this.ownsFeedbackFolder();
    const oneByOne = swapsFolder ? staff : [...this.feedback, ...staff];
    const replaced = new Set(oneByOne);
    const stale = [...owned].filter((path) => !replaced.has(path) && !(swapsFolder && path.startsWith('students/')));
    this.refuseForeign(
      oneByOne.filter((path) => !owned.has(path)),
      stale,
    );

    fs.writeFileSync(this.at(OWNED), [...this.feedback, ...staff].join('\n'), { flush: true });

    const change = new Replacement(this.drafts);
    const target = (path: string) => join(this.root, path);
    for (const path of this.editable) {
      const isLink = fs.lstatSync(target(path), { throwIfNoEntry: false })?.isSymbolicLink();
      if (isLink) change.putThroughLink(this.at(path), target(path));
      else change.put(this.at(path), target(path));
    }
    for (const path of swapsFolder ? [...stale, 'students'] : stale) change.remove(target(path));
    for (const path of [OWNED, ...(swapsFolder ? ['students'] : []), ...oneByOne, ...records]) {
      change.put(this.at(path), target(path));
    }
  }

  /** If so, it can be replaced whole, which is far quicker than file by file. */
  private ownsFeedbackFolder(): boolean {
    const folder = join(this.root, 'students');
    const stats = fs.lstatSync(folder, { throwIfNoEntry: false });
    return (
      !stats || (stats.isDirectory() && fs.readdirSync(folder).every((name) => this.owned.has(`students/${name}`)))
    );
  }

  private refuseForeign(newPaths: string[], stale: string[]): void {
    // On a disk that ignores case, a stale file can answer to a new name.
    const going = new Set(stale.map((path) => path.toLowerCase()));
    const foreign = newPaths.find((path) => !going.has(path.toLowerCase()) && fs.existsSync(join(this.root, path)));
    if (foreign) {
      throw new InputError(`${join(this.root, foreign)}: Bellmark did not write this file; move it, or change --out`);
    }
  }

  /** Removes the drafts, and the folders made for them if nothing was published. */
  discard(): void {
    fs.rmSync(this.drafts, { recursive: true, force: true });
    let folder = dirname(this.drafts);
    while (this.created && folder.length >= this.created.length && fs.readdirSync(folder).length === 0) {
      fs.rmdirSync(folder);
      folder = dirname(folder);
    }
  }
}

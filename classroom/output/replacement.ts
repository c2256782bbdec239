import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError, messageOf } from '../input-error.js';

/** How Windows, and shared drives, refuse to touch a file that a program has open. */
const IN_USE = ['EPERM', 'EBUSY', 'EACCES'];

/** Changes to a folder that happen all or not at all. What they displace is kept in `spare`, on the same disk. */
export class Replacement {
  private readonly undo: (() => void)[] = [];
  private readonly folders = new Set<string>();

  constructor(private readonly spare: string) {}

  /** The target is never absent, even for a moment. */
  put(draft: string, target: string): void {
    this.attempt(target, () => {
      this.makeFolder(dirname(target));
      const old = fs.existsSync(target) ? this.copyOf(target) : undefined;
      fs.renameSync(draft, target);
      this.undo.push(() => fs.renameSync(old ?? target, old ? target : draft));
    });
  }

  /** Takes away a file or a folder, if it is there. */
  remove(target: string): void {
    if (!fs.lstatSync(target, { throwIfNoEntry: false })) return;
    this.attempt(target, () => {
      const old = this.sparePath();
      fs.renameSync(target, old);
      this.undo.push(() => fs.renameSync(old, target));
    });
  }

  /** A sheet may be a link into a shared folder, on another disk. */
  putThroughLink(draft: string, link: string): void {
    this.attempt(link, () => {
      const real = fs.realpathSync(link);
      const old = this.copyOf(real);
      const copyOver = (source: string) => {
        try {
          fs.copyFileSync(source, `${real}.draft`);
          fs.renameSync(`${real}.draft`, real);
        } finally {
          fs.rmSync(`${real}.draft`, { force: true });
        }
      };
      copyOver(draft);
      this.undo.push(() => copyOver(old));
    });
  }

  private sparePath(): string {
    return join(this.spare, `old-${this.undo.length}`);
  }

  private copyOf(file: string): string {
    const copy = this.sparePath();
    try {
      fs.linkSync(file, copy);
    } catch {
      // The disk has no links.
      fs.copyFileSync(file, copy);
    }
    return copy;
  }

  private makeFolder(folder: string): void {
    if (this.folders.has(folder) || fs.existsSync(folder)) return void this.folders.add(folder);
    this.makeFolder(dirname(folder));
    fs.mkdirSync(folder);
    this.undo.push(() => fs.rmdirSync(folder));
  }

  private attempt(target: string, change: () => void): void {
    try {
      change();
    } catch (cause) {
      const why = IN_USE.includes((cause as NodeJS.ErrnoException).code ?? '')
        ? 'it is read-only, or open in Excel or another program; close it and grade again'
        : messageOf(cause);
      const outcome = this.rollBack() ? 'Nothing was changed' : 'Use none of the output until a run succeeds';
      throw new InputError(`${target}: cannot be replaced: ${why}. ${outcome}`, { cause });
    }
  }

  /** Whether everything could be put back. */
  private rollBack(): boolean {
    let isWhole = true;
    for (const step of this.undo.splice(0).reverse()) {
      try {
        step();
      } catch {
        isWhole = false;
      }
    }
    return isWhole;
  }
}

import type fs from 'node:fs';
import { Worker, type MessagePort } from 'node:worker_threads';

/** `previous` is where the last run's version of the file lies, if there was a last run. */
export type Draft = [path: string, data: string, previous: string | undefined];
type Batch = Draft[];

const BATCH_CHARACTERS = 1 << 17;
/** Bounds the memory that a slow disk can take up. */
const MAX_BATCHES_WAITING = 32;

/* These two run in the other thread from their source text, so they may use nothing but their arguments. */

/** An unchanged file is linked, since a regrade would spend most of its time freeing the old copies. */
export function writeDraft(files: typeof fs, [path, data, previous]: Draft): void {
  try {
    if (previous !== undefined && files.readFileSync(previous, 'utf8') === data) return files.linkSync(previous, path);
  } catch {
    // The student is new, or the disk has no links.
  }
  files.writeFileSync(path, data);
}

function serve(files: typeof fs, port: MessagePort, write: typeof writeDraft): void {
  port.on('message', (batch: Batch) => {
    for (const draft of batch) write(files, draft);
    port.postMessage(null);
  });
}

/** Writes files in another thread. Making a small file takes a fifth of the time spent on a student. */
export class FileWriter {
  private readonly worker = new Worker(
    `(${serve})(require('node:fs'), require('node:worker_threads').parentPort, ${writeDraft})`,
    {
      eval: true,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 3 },
    },
  );
  private batch: Batch = [];
  private characters = 0;
  private waiting = 0;
  private failure?: unknown;
  private wake = () => {};

  constructor() {
    this.worker.on('message', () => {
      this.waiting--;
      this.wake();
    });
    this.worker.on('error', (error) => {
      this.failure = error;
      this.wake();
    });
  }

  /** While this holds, wait for `catchUp` before writing more. */
  get isBehind(): boolean {
    return this.waiting >= MAX_BATCHES_WAITING;
  }

  write(draft: Draft): void {
    this.batch.push(draft);
    this.characters += draft[1].length;
    if (this.characters >= BATCH_CHARACTERS) this.send();
  }

  /** Waits until no more than `batches` are unwritten. Throws what the other thread threw. */
  async catchUp(batches = MAX_BATCHES_WAITING / 2): Promise<void> {
    this.send();
    while (this.waiting > batches && !this.failure) await new Promise<void>((resolve) => (this.wake = resolve));
    if (this.failure) throw this.failure;
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }

  private send(): void {
    this.worker.postMessage(this.batch);
    this.waiting++;
    this.batch = [];
    this.characters = 0;
  }
}

import { Worker } from 'node:worker_threads';
import type { Draft } from './draft.js';

type Batch = Draft[];

const BATCH_CHARACTERS = 1 << 17;
/** Bounds the memory that a slow disk can take up. */
const MAX_BATCHES_WAITING = 32;

/** Writes files in another thread. Making a small file takes a fifth of the time spent on a student. */
export class FileWriter {
  private readonly worker: Worker;
  private batch: Batch = [];
  private characters = 0;
  private waiting = 0;
  private failure?: unknown;
  private wake = () => {};

  /** `file` is the built `writer-thread.ts`. */
  constructor(file: string) {
    this.worker = new Worker(file, { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 3 } });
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

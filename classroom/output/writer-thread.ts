/* The thread behind a FileWriter. */
import { parentPort } from 'node:worker_threads';
import { writeDraft, type Draft } from './draft.js';

parentPort!.on('message', (batch: Draft[]) => {
  for (const draft of batch) writeDraft(draft);
  parentPort!.postMessage(null);
});

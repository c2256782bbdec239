import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { contentsOf, folderWith } from '../files.testing.js';
import { FileWriter } from './file-writer.js';

function started(): FileWriter {
  const writer = new FileWriter(resolve('dist/writer-thread.js'));
  onTestFinished(() => writer.stop());
  return writer;
}

test('says when it is behind, and has written every file once it has caught up', async () => {
  const [writer, folder] = [started(), folderWith()];
  const text = 'x'.repeat(100_000);
  let count = 0;
  while (!writer.isBehind && count < 1000) writer.write([join(folder, `${count++}`), text, undefined]);
  expect(count).toBeLessThan(1000);
  await writer.catchUp(0);
  expect(Object.values(contentsOf(folder)).filter((written) => written === text)).toHaveLength(count);
});

test('passes on the cause of a failed write', async () => {
  const writer = started();
  writer.write([join(folderWith(), 'absent', 'file'), 'text', undefined]);
  await expect(writer.catchUp(0)).rejects.toMatchObject({ code: 'ENOENT', syscall: 'open' });
});

import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fileWith, folderWith, zipOf } from '../files.testing.js';
import { InputError, messageOf } from '../input-error.js';
import { MB } from './handed-file.js';
import { listFiles } from './list.js';
import { safeNames, stemOf } from './names.js';

/** Each file's text, or why it cannot be read. */
async function textsIn(path: string) {
  const entries = (await listFiles(path)).files.map((file) => {
    try {
      return [file.path, file.read(MB).toString()];
    } catch (error) {
      return [file.path, `refused: ${messageOf(error)}`];
    }
  });
  return Object.fromEntries(entries);
}

const textsInZip = (zip: Buffer) => textsIn(fileWith('class.zip', zip));
const patched = (zip: Buffer, from: string, to: string) =>
  Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');

describe('a folder or a zip', () => {
  const junk = ['__MACOSX/a.json', '._a.json', '.DS_Store', '.git/b.json', 's001/node_modules/c.json'];
  const files = { 'a.json': 'A', 'é/b.json': 'B'.repeat(100_000), 'empty.json': '' };
  const withJunk = { ...files, ...Object.fromEntries(junk.map((path) => [path, 'junk'])) };

  test('gives the same files, without the junk', async () => {
    expect(await textsIn(folderWith(withJunk))).toEqual(files);
    expect(await textsInZip(await zipOf(withJunk))).toEqual(files);
    expect(await textsInZip(await zipOf(withJunk, { compress: false, forceZip64Format: true }))).toEqual(files);
  });

  test('opens zips within it', async () => {
    const [a, b] = await Promise.all([zipOf({ 'x.json': 'A' }), zipOf({ 'x.json': 'B' })]);
    const inner = await zipOf({ 'a.zip': a, 'b.ZIP': b });
    const expected = { 'in.zip/a.zip/x.json': 'A', 'in.zip/b.ZIP/x.json': 'B' };
    expect(await textsInZip(await zipOf({ 'in.zip': inner }))).toEqual(expected);
    expect(await textsIn(folderWith({ 'in.zip': inner }))).toEqual(expected);
  });

  test('passes over earlier output', async () => {
    const folder = folderWith({
      'a.json': 'A',
      'out/.bellmark/files.txt': '',
      'out/staff/x.json': '',
      'out/students/a.txt': '',
    });
    expect(await textsIn(folder)).toEqual({ 'a.json': 'A' });
  });

  test('is an error if it is absent or no zip', async () => {
    await expect(listFiles(join(folderWith(), 'absent'))).rejects.toThrow(/absent: no such file or folder/);
    await expect(listFiles(fileWith('cut.zip', 'PK'))).rejects.toThrow(InputError);
  });
});

describe('an entry is refused, and the rest are read', () => {
  test('a link, a pipe or a huge file in a folder', async () => {
    const folder = folderWith({ 'a.json': 'A', 'huge.json': '' });
    symlinkSync(fileWith('outside.json', 'outside'), join(folder, 'link.json'));
    execFileSync('mkfifo', [join(folder, 'pipe.json')]);
    truncateSync(join(folder, 'huge.json'), 200 * MB);
    expect(await textsIn(folder)).toEqual({
      'a.json': 'A',
      'huge.json': 'refused: it is larger than the limit of 1 MB',
      'link.json': 'refused: it is a symbolic link',
      'pipe.json': 'refused: it is not an ordinary file',
    });
  });

  test('a path that leads out of a zip', async () => {
    const zip = await zipOf({ 'UP/a.json': '', 'ROOTb.json': '', 'c.json': 'C' });
    const { files, escaping } = await listFiles(
      fileWith('class.zip', patched(patched(zip, 'UP/', '../'), 'ROOT', '/ab/')),
    );
    expect(escaping).toEqual(['../a.json', '/ab/b.json']);
    expect(files.map(({ path }) => path)).toEqual(['c.json']);
  });

  test('a link in a zip', async () => {
    expect(await textsInZip(await zipOf({ 'a.json': 'b.json' }, { mode: 0o120777 }))).toEqual({
      'a.json': 'refused: it is a symbolic link',
    });
  });

  test('a changed byte', async () => {
    const zip = patched(await zipOf({ 'a.json': '0.705' }, { compress: false }), '0.705', '0.905');
    expect(await textsInZip(zip)).toEqual({ 'a.json': 'refused: it is damaged in the zip' });
  });

  test('a bomb, whether or not it states its size', async () => {
    const zip = await zipOf({ 'a.json': Buffer.alloc(4 * MB), 'b.zip': Buffer.alloc(4 * MB), 'c.json': 'C' });
    expect(await textsInZip(zip)).toMatchObject({
      'a.json': expect.stringMatching(/limit of 1 MB/),
      'b.zip': expect.stringMatching(/100 times its size/),
      'c.json': 'C',
    });
    zip.writeUInt32LE(10, zip.indexOf('PK\x01\x02') + 24);
    expect((await textsInZip(zip))['a.json']).toMatch(/damaged/);
  });

  test('zips nested without end, broken or empty', async () => {
    let deep = await zipOf({ 'a.json': 'A' });
    for (let depth = 0; depth < 5; depth++) deep = await zipOf({ 'z.zip': deep });
    const texts = await textsIn(folderWith({ 'broken.zip': 'PK', 'deep.zip': deep, 'empty.zip': await zipOf({}) }));
    expect(Object.values(texts)).toEqual(
      [/not a zip/, /nested past/, /holds no files/].map((cause) => expect.stringMatching(cause)),
    );
  });

  test('a damaged entry among those that are read ahead', async () => {
    const zip = await zipOf({ 'a.json': 'A', 'b.json': 'B'.repeat(99), 'c.json': 'C' });
    const readAll = async () => {
      const { files } = await listFiles(fileWith('class.zip', zip));
      return files.map((file) => () => file.read(MB).toString());
    };
    expect((await readAll()).map((read) => read())).toEqual(['A', 'B'.repeat(99), 'C']);
    zip[zip.indexOf('b.json') + 'b.json'.length + 1] ^= 1;
    const [a, b, c] = await readAll();
    expect(a() + c()).toBe('AC');
    expect(b).toThrow('damaged');
  });

  test('any damage to a zip gives the true text or a refusal', async () => {
    const zip = await zipOf({ 'a.json': 'the true text', 'b.zip': await zipOf({ 'c.json': 'the true text' }) });
    const damage = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
      const texts = await textsInZip(Buffer.from(zip).fill(byte, at, at + 1)).catch((error: unknown) => {
        expect(error).toBeInstanceOf(InputError);
        return {};
      });
      const named = Object.entries(texts).filter(([path]) => path.endsWith('.json'));
      for (const [, text] of named) expect(text).toMatch(/^the true text$|^refused/);
    });
    await fc.assert(damage);
  });
});

test.each([
  ['s001.json', 's001'],
  ['s001 (2).JSON.txt', 's001'],
  ['a.b@example.edu.json', 'a.b@example.edu'],
  ['17.10.json', '17.10'],
])('the stem of %s is %s', (name, stem) => expect(stemOf(name)).toBe(stem));

test('file names are safe, and differ on any disk', async () => {
  expect(safeNames(['00123', '123', 'S001', 's001', '../x', 'CON'])).toEqual([
    '00123',
    '123',
    'S001',
    's001~2',
    '_._x',
    '_CON',
  ]);
  const piece = fc.constantFrom('a', 'A', 'é', 'e\u0301', '/', '\\', '.', '~2', '_', ' ', '\n', '😀', 'x'.repeat(300));
  const ids = fc.array(fc.string({ unit: piece, maxLength: 3 }), { maxLength: 30 });
  await fc.assert(
    fc.property(ids, (texts) => {
      const names = safeNames(texts);
      expect(new Set(names.map((name) => name.normalize().toLowerCase())).size).toBe(texts.length);
      for (const name of names) expect(name).toMatch(/^(?!\.)[^/\\\s]{1,50}$/);
    }),
  );
});

import { expect, test } from 'vitest';
import { listClass } from '../class-list.js';
import { fileWith, folderWith, zipOf } from '../files.testing.js';
import { listFiles } from './list.js';
import { safeNames } from './names.js';

async function textsIn(zip: Buffer) {
  const { files } = await listFiles(fileWith('class.zip', zip));
  return files.map((file) => [file.path, file.read(100).toString()]);
}

test.each([1, 10_240, 200_000])('a zip padded with %i zeros is read', async (zeros) => {
  const zip = Buffer.concat([await zipOf({ 's1.json': '{}' }), Buffer.alloc(zeros)]);
  expect(await textsIn(zip)).toEqual([['s1.json', '{}']]);
});

test.each(['', 'PK', 'Some words that are no zip at all.'])('"%s" is refused as no zip', async (text) => {
  await expect(textsIn(Buffer.from(text))).rejects.toThrow(/class.zip: it is not a zip, or was cut short/);
});

test('a backslash parts folders, but not as the second byte of a Shift-JIS letter', async () => {
  const text = (await zipOf({ 's1/XX.json': '{}' })).toString('latin1');
  const unflagged = text.replace(/(PK\x01\x02.{5})\x08/s, '$1\0'); // eslint-disable-line no-control-regex
  const zip = Buffer.from(unflagged.replaceAll('s1/XX', 's1\\\x95\\'), 'latin1');
  expect(await textsIn(zip)).toEqual([['s1/ò_.json', '{}']]);
});

test("Windows' device names are avoided with raised digits too", () => {
  expect(safeNames(['COM¹', 'lpt³.x', 'com¹a'])).toEqual(['_COM¹', '_lpt³.x', 'com¹a']);
});

test('with no roster, any file that is named as the students are shows a student', async () => {
  const files = { 's001.json': '{}', 's002.xlsx': '', 's003.py': '', 'kim.ods': '', 'roster.xlsx': '', 'hw3.yaml': '' };
  const { students, strays } = await listClass([folderWith(files)]);
  expect(students.map(({ id }) => id)).toEqual(['s001', 's002', 's003']);
  expect(strays.filter(({ mayBeWork }) => mayBeWork).map(({ path }) => path.split('/').at(-1))).toEqual([
    'kim.ods',
    'roster.xlsx',
  ]);
});

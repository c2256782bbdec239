import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { folderWith } from '../../classroom/files.testing.js';
import { bellmark } from '../../cli/command.testing.js';
import { onPath } from '../../scripts/chromium.js';
import { labelled, Profile } from './profile.testing.js';
import { madeKit } from './student.testing.js';

const world = { type: 'gridworld', grid: '. 1', rewardOn: 'state', discount: 0.9 };
const sum = (id: string, steps: number, prompt?: string) => ({ id, ask: 'values', at: '(1,1)', steps, prompt });
const valueOf = (page, label: string) => page.$eval(labelled(label), (box) => box.value);
const textOf = (page) => page.$eval('body', (body) => body.innerText);
const shows = (page, text) => expect.poll(() => textOf(page), { timeout: 10_000 }).toMatch(text);

async function type(page, label: string, text: string) {
  await page.bringToFront();
  await page.type(labelled(label), text);
  await page.keyboard.press('Tab');
}

/** Each edition takes the place of the last, as a corrected download does. Firefox keeps its storage by path. */
function editions(title: string) {
  const file = join(folderWith(), 'index.html');
  return (...questions: object[]) => {
    copyFileSync(madeKit({ title, models: { world }, questions }).html, file);
    return file;
  };
}

for (const program of ['chromium', 'firefox-esr']) {
  describe.skipIf(!onPath(program) && !process.env.CI)(`drafts in ${program}`, { timeout: 90_000 }, () => {
    const folder = mkdtempSync(join(tmpdir(), 'bellmark-profile-'));
    const profile = new Profile(program, folder);
    beforeAll(() => profile.start(), 90_000);
    afterAll(async () => {
      await profile.stop();
      rmSync(folder, { recursive: true, force: true });
    });

    test('a corrected kit keeps the old answers, through typing and a restart', async () => {
      const edition = editions('Corrected');
      await type(await profile.open(edition(sum('a', 1), sum('b', 2))), 'a', '11');
      const file = edition(sum('a', 1, 'Find it.'), sum('b', 2), sum('c', 3));
      await type(await profile.open(file), 'c', '3');
      await profile.stop();
      await profile.start();
      expect((await profile.saved(await profile.open(file))).answers).toEqual({ a: 11, b: null, c: 3 });
    });

    test('the newest work stands, whichever edition it was done in', async () => {
      const edition = editions('Newest');
      const old = await profile.open(edition(sum('a', 1), sum('b', 2)));
      const corrected = await profile.open(edition(sum('a', 1), sum('b', 2), sum('c', 3)));
      await type(corrected, 'b', '2');
      await type(old, 'a', '1');
      await corrected.reload();
      await expect
        .poll(async () => [await valueOf(corrected, 'a'), await valueOf(corrected, 'b')], { timeout: 10_000 })
        .toEqual(['1', '2']);
    });

    test('a renamed question keeps its answer, and a changed one only offers it', async () => {
      const edition = editions('Edited');
      const old = await profile.open(edition(sum('a', 1), sum('b', 2)));
      await type(old, 'a', '1');
      await type(old, 'b', '2');
      const page = await profile.open(edition(sum('first', 1), sum('b', 5)));
      await shows(page, /This was question a[^]*It has changed/);
      expect([await valueOf(page, 'first'), await valueOf(page, 'b')]).toEqual(['1', '']);
      await page.click('[data-once]');
      expect(await valueOf(page, 'b')).toBe('2');
    });

    test('two students with the same numbers have separate sheets', async () => {
      const spec = {
        title: 'Twins',
        seed: 'a long and secret seed',
        params: { n: { choose: [1] } },
        models: { world },
        questions: [sum('a', 1)],
      };
      const home = folderWith({ 'hw.yaml': JSON.stringify(spec), 'roster.csv': 'id\ns1\ns2\n' });
      bellmark('kit', `${home}/hw.yaml`, '--roster', `${home}/roster.csv`, '--out', `${home}/kits`);
      const openAs = (id: string) => {
        copyFileSync(`${home}/kits/${id}/index.html`, `${home}/index.html`);
        return profile.open(`${home}/index.html`);
      };
      await type(await openAs('s1'), 'a', '7');
      expect([await valueOf(await openAs('s2'), 'a'), await valueOf(await openAs('s1'), 'a')]).toEqual(['', '7']);
    });

    test('loading twice is one step, which Undo takes back', async () => {
      const page = await profile.open(editions('Loaded')(sum('a', 1)));
      await type(page, 'a', '1');
      const file = join(folder, 'mine.json');
      writeFileSync(file, '{"a": 5}');
      for (let time = 0; time < 2; time++) {
        await (await page.$('input[type=file]')).uploadFile(file);
        await shows(page, 'Loaded 1 answer');
        await page.click(labelled('Dismiss'));
      }
      await page.click(labelled('Undo'));
      expect(await valueOf(page, 'a')).toBe('1');
      await page.click(labelled('Redo'));
      expect((await profile.saved(page)).answers).toEqual({ a: 5 });
    });
  });
}

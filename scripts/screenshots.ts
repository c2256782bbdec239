import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from 'playwright-core';
import { chromiumOptions } from './chromium.js';

/* Makes the pictures in docs/images/ from the built command. */

const SPEC = 'spec/assignments/four-by-three.yaml';
const CLASS = 'submissions-example/four-by-three';
const STUDENT = 's004';

function bellmark(...args: string[]): void {
  const { status, stderr } = spawnSync(process.execPath, ['dist/bellmark.js', ...args], { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
}

/** Takes the page with only the sections that have these headings. */
async function shoot(page: Page, name: string, headings: string[]): Promise<void> {
  const sections = page.locator('main section:has(> h2, > header h2)');
  const titles = await sections.locator('h2').allTextContents();
  const missing = headings.filter((heading) => !titles.includes(heading));
  if (missing.length > 0) throw new Error(`the ${name} has no section ${missing.join(' or ')}`);
  const hidden = titles.map((title) => !headings.includes(title));
  await sections.evaluateAll((all: HTMLElement[], hidden) => all.forEach((one, i) => (one.hidden = hidden[i])), hidden);
  await page.screenshot({ path: `docs/images/${name}.png`, fullPage: true, style: 'body { padding-block: 1rem 0 }' });
}

const options = chromiumOptions();
if (!options) throw new Error('there is no chromium on the PATH');
const browser = await chromium.launch(options);
const folder = mkdtempSync(join(tmpdir(), 'bellmark-'));
try {
  bellmark('kit', SPEC, '--out', join(folder, 'kit'));
  bellmark('grade', SPEC, CLASS, '--out', join(folder, 'graded'));
  const page = await browser.newPage({ viewport: { width: 820, height: 400 }, offline: true });
  const open = (path: string) => page.goto(pathToFileURL(join(folder, path)).href);

  await open('kit/index.html');
  await page.locator('input[type=file]').setInputFiles(join(CLASS, `${STUDENT}.json`));
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await shoot(page, 'kit', ['policy']);

  await open(`graded/students/${STUDENT}.html`);
  await shoot(page, 'feedback', ['utilities']);

  await open('graded/staff/index.html');
  await shoot(page, 'dashboard', ['Scores', 'Questions']);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}

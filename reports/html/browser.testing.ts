import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { chromiumOptions } from '../../scripts/chromium.js';

/** Opens a file, or a link of `serve`, in a fresh profile. The test fails if the page makes another request, breaks its policy or throws. */
export type OpenPage = (file: string, options?: BrowserContextOptions) => Promise<Page>;

async function openWatched(browser: Browser, file: string, options?: BrowserContextOptions): Promise<Page> {
  const isServed = file.startsWith('http://127.0.0.1:');
  const context = await browser.newContext({ ...options, offline: !isServed });
  const faults: string[] = [];
  context.on(
    'request',
    (request) =>
      /^(file|data|blob):/.test(request.url()) ||
      (isServed && request.url().startsWith(new URL(file).origin)) ||
      faults.push(request.url()),
  );
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(error.error().message));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(isServed ? file : pathToFileURL(file).href);
  return page;
}

/** A suite that needs Chromium. Without one it is skipped, except in CI. */
export function describeInBrowser(name: string, suite: (open: OpenPage) => void): void {
  const options = chromiumOptions();
  const skipped = !options && !process.env.CI;
  if (skipped) console.warn(`Skipped "${name}": there is no chromium on the PATH.`);
  describe.skipIf(skipped)(name, () => {
    let browser: Browser;
    beforeAll(async () => {
      if (!options) throw new Error('there is no chromium on the PATH');
      browser = await chromium.launch(options);
    });
    afterAll(() => browser?.close());
    suite((file, options) => openWatched(browser, file, options));
  });
}

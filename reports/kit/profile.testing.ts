import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from 'puppeteer-core';
import { expect } from 'vitest';
import { chromiumOptions, onPath } from '../../scripts/chromium.js';

export const labelled = (label: string) => `[aria-label=${JSON.stringify(label)}]`;

/** A browser with a profile on disk, which outlives a restart. */
export class Profile {
  private browser;

  constructor(
    private readonly program: string,
    private readonly folder: string,
  ) {}

  async start() {
    const shared = { executablePath: onPath(this.program), userDataDir: join(this.folder, 'profile') };
    const extraPrefsFirefox = {
      'browser.download.folderList': 2,
      'browser.download.dir': this.folder,
      'browser.download.alwaysOpenPanel': false,
      'network.dns.disabled': true,
      'network.proxy.type': 0,
    };
    this.browser = await launch(
      this.program === 'chromium'
        ? {
            ...shared,
            args: [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...chromiumOptions()!.args!],
            downloadBehavior: { policy: 'allow', downloadPath: this.folder },
          }
        : { ...shared, browser: 'firefox', extraPrefsFirefox },
    );
  }

  /** A driver's own close skips what a person's does: telling each page that it is being left. */
  async stop() {
    for (const page of (await this.browser?.pages()) ?? []) await page.goto('about:blank');
    await this.browser?.close();
  }

  async open(file: string) {
    const page = await this.browser.newPage();
    await page.goto(pathToFileURL(file).href);
    return page;
  }

  async saved(page) {
    const file = join(this.folder, 'answers.json');
    await page.bringToFront();
    await page.click('button.primary');
    await expect.poll(() => existsSync(file) && readFileSync(file, 'utf8'), { timeout: 10_000 }).toMatch(/}\n$/);
    const json = JSON.parse(readFileSync(file, 'utf8'));
    rmSync(file);
    return json;
  }
}

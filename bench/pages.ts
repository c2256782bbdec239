import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from 'playwright-core';
import { chromiumOptions } from '../scripts/chromium.js';
import { bellmark, median, output, type Bench } from './measure.js';

const kilobytes = (file: string) => Math.round(statSync(file).size / 1000);

/** Types a digit into each box. Each time runs from the input event until the page is laid out again. */
function keystrokes(page: Page): Promise<number[]> {
  return page.locator('main input[type=text]').evaluateAll(async (boxes: HTMLInputElement[]) => {
    const { port1, port2 } = new MessageChannel();
    const milliseconds: number[] = [];
    for (const box of boxes.slice(0, 300)) {
      const start = performance.now();
      box.value = '1';
      box.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((rendered) => {
        port1.addEventListener('message', rendered, { once: true });
        port1.start();
        port2.postMessage(null);
      });
      document.body.getBoundingClientRect();
      milliseconds.push(performance.now() - start);
      await new Promise(requestAnimationFrame);
    }
    return milliseconds;
  });
}

export async function pages({ work }: Bench): Promise<void> {
  const browser = await chromium.launch(chromiumOptions());
  try {
    for (const file of readdirSync('spec/assignments').filter((name) => name !== 'practice.yaml')) {
      const name = file.replace('.yaml', '');
      const [spec, kit, graded] = [`spec/assignments/${file}`, join(work, `${name}-kit`), join(work, name)];
      output(bellmark('kit', spec, '--out', kit));
      output(bellmark('grade', spec, `submissions-example/${name}`, '--out', graded));
      const feedback = readdirSync(join(graded, 'students')).map((student) =>
        kilobytes(join(graded, 'students', student)),
      );
      const page = await browser.newPage({ offline: true });
      await page.goto(pathToFileURL(join(kit, 'index.html')).href);
      const times = (await keystrokes(page)).sort((a, b) => a - b);
      const [usual, slow] = [median(times), times[Math.floor(times.length * 0.95)]].map((ms) => ms.toFixed(1));
      const sizes = `the page ${kilobytes(join(kit, 'index.html'))} kB, the largest feedback ${Math.max(...feedback)} kB`;
      console.log(`${name}: ${sizes}, a keystroke ${usual} ms (95% of ${times.length} within ${slow} ms)`);
    }
  } finally {
    await browser.close();
  }
}

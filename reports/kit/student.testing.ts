import { flattened } from '../../graders/forms/data.js';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { folderWith } from '../../classroom/files.testing.js';
import { bellmark } from '../../cli/command.testing.js';
import { readKit } from '../../graders/kit/index.js';
import { askedEntries, entryShape } from '../../graders/shapes.js';
import { rangesAsTable } from './filling.js';

/** Runs `bellmark kit` on an assignment's file, or on a plain object. */
export function madeKit(assignment: string | object) {
  const folder = folderWith(typeof assignment === 'string' ? {} : { 'hw.yaml': JSON.stringify(assignment) });
  const spec = typeof assignment === 'string' ? assignment : join(folder, 'hw.yaml');
  const out = join(folder, 'kit');
  const { status, stderr } = bellmark('kit', spec, '--out', out);
  if (status !== 0) throw new Error(stderr);
  return { spec, out, html: join(out, 'index.html'), kit: readKit(readFileSync(join(out, 'kit.json'))) };
}

export const cardOf = (page: Page, id: string) => page.locator(`[aria-label=${JSON.stringify(`Question ${id}`)}]`);

export const control = (within: Page | Locator, label: string) =>
  within.locator(`[aria-label=${JSON.stringify(label)}]`).first();

/** Clicks Save, and gives the path of the download. */
export async function saved(page: Page): Promise<string> {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save answers' }).click();
  return (await download).path();
}

export const savedJson = async (page: Page) => JSON.parse(readFileSync(await saved(page), 'utf8'));

export async function loadFile(page: Page, text: string): Promise<Locator> {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Load' }).click();
  await (await chooser).setFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  return page.getByRole('alert');
}

/** Puts an answer, as `solve` prints it, into a question's inputs by clicks and keys. */
export class Student {
  readonly formsUsed = new Set<string>();

  private card!: Locator;

  constructor(private readonly page: Page) {}

  private at = (label: string) => control(this.card, label);
  private has = (label: string) => this.finds(`[aria-label=${JSON.stringify(label)}]`);
  private finds = (selector: string) => this.page.evaluate((css) => document.querySelector(css) !== null, selector);

  /** Whether there is a control for this place, or for a part of it. */
  private shows(label: string): Promise<boolean> {
    const matches = Object.entries({ '=': label, '^=': `${label} `, '$=': ` to ${label}` });
    return this.finds(matches.map(([how, text]) => `[aria-label${how}${JSON.stringify(text)}]`).join());
  }

  async answer({ id, shape }, written): Promise<void> {
    this.card = cardOf(this.page, id);
    await this.fill(shape, id, shape.form === 'text' ? 'Because it contracts.' : written);
  }

  private async fill(shape, label: string, written): Promise<void> {
    this.formsUsed.add(shape.form);
    const isNone = typeof written === 'object' && Object.keys(written).length === 0;
    if (isNone && (shape.form === 'set' || shape.anyOrder || shape.optional))
      return this.at(`${label}: there are none`).click();
    switch (shape.form) {
      case 'number':
      case 'formula':
      case 'equation':
      case 'text':
        return this.at(label).fill(String(written));
      case 'data':
        if (shape.inputs) return this.fill(shape.inputs, label, written);
        if (shape.rows) return this.fillRows(shape.rows, label, written);
        if (shape.entries) return this.fillPairs(shape.entries, label, written);
        return this.at(label).fill(JSON.stringify(written));
      case 'boolean':
        return this.at(`${label} ${written}`).click();
      case 'choice':
        return this.choose(label, written);
      case 'set':
        return this.pickAll(shape, label, written);
      case 'table':
        return this.fillTable(shape, label, written);
      case 'ranges':
        return this.fillTable(rangesAsTable(shape), label, written);
      case 'list':
        if (shape.item.form === 'list' && !shape.length) return this.fillGrid(shape, label, written);
        return this.fillList(shape, label, written);
      case 'record':
        for (const [i, [name, field]] of Object.entries(shape.fields).entries())
          await this.fill(field, `${label} ${name}`, shape.tuple ? written[i] : written[name]);
        return;
      case 'proof':
        for (const line of written) await this.at(`Use ${label} ${line}`).press('Enter');
    }
  }

  private async choose(label: string, name: string): Promise<void> {
    if (await this.has(label)) await this.at(label).selectOption({ label: name });
    else if (await this.has(`${label} ${name}`)) await this.at(`${label} ${name}`).click();
    else await this.at(`${label} blank`).press(`Arrow${name[0].toUpperCase()}${name.slice(1)}`);
  }

  private async pickName({ noun }, label: string, name: string): Promise<void> {
    const add = `Add ${noun} to ${label}`;
    await this.at(add).click();
    if (await this.has(`${add}: search`)) await this.page.keyboard.insertText(name);
    await this.at(`${add}: ${name}`).click();
  }

  private async pickAll({ names, noun }, label: string, members: string[]): Promise<void> {
    for (const [i, member] of members.entries()) {
      if (await this.has(`${label} ${member}`)) await this.at(`${label} ${member}`).click();
      else if (names) await this.pickName(names, label, member);
      else {
        if (i > 0) await this.at(`Add ${noun} to ${label}`).click();
        await this.writeName(`${label} ${noun} ${i + 1}`, member);
      }
    }
  }

  private async fillPairs({ noun }, label: string, written): Promise<void> {
    for (const [i, [name, value]] of Object.entries(written).entries()) {
      if (i > 0) await this.at(`Add ${noun} to ${label}`).click();
      await this.writeName(`${label} ${noun} ${i + 1} name`, name);
      await this.at(`${label} ${noun} ${i + 1} value`).fill(String(value));
    }
  }

  private async fillRows({ noun, names, value }, label: string, written): Promise<void> {
    for (const [i, row] of flattened(written).entries()) {
      if (i > 0) await this.at(`Add ${noun} to ${label}`).click();
      for (const [j, text] of row.entries())
        await this.at(`${label} ${noun} ${i + 1} ${j < row.length - 1 ? names[j] : value}`).fill(String(text));
    }
  }

  private async fillGrid({ noun, item }, label: string, rows): Promise<void> {
    for (const [i, row] of rows.entries())
      for (const [j, cell] of row.entries())
        await this.fill(item.item, `${label} ${noun} ${i + 1} ${item.noun} ${j + 1}`, cell);
  }

  private async writeName(label: string, name: string): Promise<void> {
    if (await this.has(label)) return this.at(label).fill(name);
    for (const [at, mark] of [...name].entries()) {
      const square = this.at(`${label} row ${(at >> 2) + 1} column ${(at % 4) + 1} empty`);
      if (mark === 'X' || mark === 'O') await square.click({ clickCount: mark === 'X' ? 1 : 2 });
    }
  }

  private async fillTable(shape, label: string, written): Promise<void> {
    const isPaged = await this.has(`Page of ${label}`);
    for (const index of askedEntries(shape)) {
      const name = shape.names.list[index];
      const part = `${label} ${name}`;
      if (written[name] === undefined) continue;
      if (shape.optional && (await this.has(`Add ${part}`))) await this.at(`Add ${part}`).click();
      else if ((shape.optional || shape.sparse) && !(await this.shows(part)))
        await this.pickName(shape.names, label, name);
      else if (isPaged) await this.turnTo(label, part);
      await this.fill(entryShape(shape, index), part, written[name]);
    }
  }

  private async turnTo(label: string, part: string): Promise<void> {
    if (!(await this.shows(part))) await this.at(`Later page of ${label}`).click();
  }

  private async fillList({ item, noun, length }, label: string, items): Promise<void> {
    const add = `Add ${noun} to ${label}`;
    for (const [i, written] of items.entries()) {
      const part = `${label} ${noun} ${i + 1}`;
      if (length !== undefined) await this.turnTo(label, part);
      else if (!(await this.has(add))) {
        await this.at(`${label} ${written.join(' ')}`).click();
        continue;
      } else if (i > 0) await this.at(add).click();
      await this.fill(item, part, written);
    }
  }
}

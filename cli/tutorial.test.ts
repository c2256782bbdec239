import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, writeFiles } from '../classroom/files.testing.js';
import { bellmarkIn } from './command.testing.js';
import { blocksIn, type Block } from './markdown.testing.js';

/** Does what the page tells its reader to do. */
class Reader {
  private folder = folderWith();
  private printed = '';
  readonly commands = new Set<string>();

  follow({ place, language, text, lead }: Block): void {
    const [, verb, file] = /(Save this as|Add this to the end of) `(.+?)`:$/.exec(lead) ?? [];
    if (verb === 'Save this as') writeFiles(this.folder, { [file]: text });
    else if (verb) appendFileSync(join(this.folder, file), text);
    else if (language === 'sh') for (const line of text.trim().split('\n')) this.run(line, place);
    else this.expectPrinted(text, place);
  }

  private run(line: string, place: string): void {
    const [call, exitCode = '0'] = line.split(/\s+# exits /);
    const [program, ...args] = call.split(' ');
    if (program === 'cd') return void (this.folder = join(this.folder, args[0]));
    expect(program, place).toBe('bellmark');
    const { status, stdout, stderr } = bellmarkIn(this.folder, ...args);
    expect(status, `${place}\n${stdout}${stderr}`).toBe(Number(exitCode));
    this.printed = stdout;
    this.commands.add(args[0]);
  }

  /** A line of three dots stands for lines that the page leaves out. */
  private expectPrinted(text: string, place: string): void {
    for (const part of text.trimEnd().split(/\n *\.\.\.\n/)) expect.soft(this.printed, place).toContain(part);
  }
}

test('the tutorial does what it says', () => {
  const reader = new Reader();
  for (const block of blocksIn('docs/tutorial.md')) reader.follow(block);
  expect([...reader.commands]).toEqual(['init', 'solve', 'lint', 'kit', 'check', 'grade']);
});

import { readdirSync, readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';

export const DOCS = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

export interface Block {
  /** `file:line`. */
  readonly place: string;
  readonly language: string;
  readonly text: string;
  /** The words just before it. */
  readonly lead: string;
}

/** The fenced blocks of a page. */
export function blocksIn(file: string): Block[] {
  const tokens = new MarkdownIt().parse(readFileSync(file, 'utf8'), {});
  return tokens.flatMap(({ type, info, content, map }, i) => {
    if (type !== 'fence') return [];
    const lead = tokens[i - 1]?.type === 'paragraph_close' ? tokens[i - 2].content.replaceAll('\n', ' ') : '';
    return [{ place: `${file}:${map![0] + 1}`, language: info, text: content, lead }];
  });
}

import { tex } from '@mdit/plugin-tex';
import MarkdownIt from 'markdown-it';
import temml from 'temml';

interface BrokenMaths {
  readonly tex: string;
  readonly message: string;
}

const markdown = new MarkdownIt({ html: false });
const { escapeHtml } = markdown.utils;

/** A browser knows what a bracket is, and Temml's attributes that say so are much of a page's maths. */
const BRACKET = /<mo(?: fence="true")? form="\w+"(?= stretchy="false">[()[\]{}])/g;

function typeset(source: string, displayMode: boolean, { broken }: { broken?: BrokenMaths[] }): string {
  try {
    return temml.renderToString(source, { displayMode, throwOnError: true }).replace(BRACKET, '<mo');
  } catch (error) {
    const message = (error as Error).message.replace(/ at (position \d+|end of input):[^]*/, '').trim();
    broken?.push({ tex: source.trim(), message });
    return `<code>${escapeHtml(source)}</code>`;
  }
}

markdown.use(tex, { delimiters: 'all', render: typeset });

// A page makes no request, so a picture that is not embedded becomes a link.
const embeddedImage = markdown.renderer.rules.image!;
markdown.renderer.rules.image = (tokens, index, ...rest) => {
  const source = tokens[index].attrGet('src') ?? '';
  if (source.startsWith('data:')) return embeddedImage(tokens, index, ...rest);
  return `<a href="${escapeHtml(source)}">${escapeHtml(tokens[index].content || source)}</a>`;
};

/** Markdown with `$maths$` as HTML. Raw HTML stays text, and broken maths is shown as it was typed. */
export function markdownHtml(text: string): string {
  return markdown.render(text);
}

/** The same for one line, with no paragraph around it. */
export function inlineHtml(text: string): string {
  return markdown.renderInline(text);
}

export function brokenMaths(text: string): BrokenMaths[] {
  const broken: BrokenMaths[] = [];
  markdown.render(text, { broken });
  return broken;
}

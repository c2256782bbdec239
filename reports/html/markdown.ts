import { tex } from '@mdit/plugin-tex';
import MarkdownIt from 'markdown-it';
import temml from 'temml';
import { cached } from '../../common/collections.js';

interface BrokenMaths {
  readonly tex: string;
  readonly message: string;
}

interface Surroundings {
  readonly broken?: BrokenMaths[];
  readonly pictures?: Pictures;
}

const markdown = new MarkdownIt({ html: false });
const { escapeHtml } = markdown.utils;

/** A browser knows what a bracket is, and Temml's attributes that say so are much of a page's maths. */
const BRACKET = /<mo(?: fence="true")? form="\w+"(?= stretchy="false">[()[\]{}])/g;

function typeset(source: string, displayMode: boolean, env: unknown): string {
  const { broken } = env as Surroundings;
  try {
    return temml.renderToString(source, { displayMode, throwOnError: true }).replace(BRACKET, '<mo');
  } catch (error) {
    const message = (error as Error).message.replace(/ at (position \d+|end of input):[^]*/, '').trim();
    broken?.push({ tex: source.trim(), message });
    return `<code>${escapeHtml(source)}</code>`;
  }
}

markdown.use(tex, { delimiters: 'all', render: typeset });

// The plugin reads `$$` only at the start of a line, and leaves out maths that touches a word, as in `$k$th`.
const IN_A_SENTENCE = /\$\$([^$]+)\$\$|\$(?!\s)((?:\\.|[^$\\])+)(?<!\s)\$(?!\d)/sy;
markdown.inline.ruler.before('math_inline_dollar', 'math_in_sentence', (state, silent) => {
  IN_A_SENTENCE.lastIndex = state.pos;
  const [whole, displayed, inline] = IN_A_SENTENCE.exec(state.src) ?? [];
  if (!whole || IN_A_SENTENCE.lastIndex > state.posMax) return false;
  if (!silent) state.push(displayed ? 'math_block' : 'math_inline', 'math', 0).content = displayed ?? inline;
  state.pos += whole.length;
  return true;
});

/** A `$` with TeX after it or before it. One in a price has neither. */
const LONE_DOLLAR = /\$\$?(?:[\p{L}{(|[]|\s?[^\s$]{0,20}[\\^_][\w{*\\(]).{0,20}|(?:\\[a-z]{1,20}|[\^_]\w|\})\$/iu;

// Before text is joined, a `$` in plain text is one that is not maths, code or escaped.
markdown.core.ruler.before('text_join', 'lone_dollar', ({ tokens, env }) => {
  const { broken } = env as Surroundings;
  if (!broken) return;
  for (const { children } of tokens) {
    const prose = (children ?? []).map(({ type, content }) =>
      type === 'text' || (type === 'text_special' && content !== '$') ? content : ' ',
    );
    const tex = LONE_DOLLAR.exec(prose.join(''))?.[0];
    if (tex) broken.push({ tex, message: 'a $ has no partner, or a space stands just inside the pair' });
  }
});

/** Gives a picture's data URL, if it can be embedded. */
export type Pictures = (source: string) => string | undefined;

// A page makes no request, so a picture that is not embedded becomes a link if it is on the web, or else its caption.
markdown.renderer.rules.image = (tokens, index, _, env) => {
  const { pictures } = env as Surroundings;
  const source = String(tokens[index].attrGet('src'));
  const caption = escapeHtml(tokens[index].content || source);
  if (/^https?:/i.test(source)) return `<a href="${escapeHtml(source)}">${caption}</a>`;
  const data = source.startsWith('data:') ? source : pictures?.(markdown.normalizeLinkText(source));
  return data
    ? `<img src="${escapeHtml(data)}" alt="${escapeHtml(tokens[index].content)}">`
    : `<i>[picture: ${caption}]</i>`;
};

/** Markdown with `$maths$` as HTML. Raw HTML stays text, and broken maths is shown as it was typed. */
export function markdownHtml(text: string, pictures?: Pictures): string {
  return markdown.render(text, { pictures });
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

const MOST_TEXTS_KEPT = 2000;

/** Variants share most of their sentences, and typesetting is slow. */
export function remembering(typeset: (text: string) => string): (text: string) => string {
  const kept = new Map<string, string>();
  return (text) => {
    if (kept.size >= MOST_TEXTS_KEPT) kept.clear();
    return cached(kept, text, () => typeset(text));
  };
}

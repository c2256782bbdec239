import { createHash } from 'node:crypto';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import figureStyle from './figures/figures.css?inline';
import pageStyle from './page.css?inline';

interface Page {
  readonly title: string;
  /** HTML. */
  readonly body: string;
  /** CSS beside the shared stylesheet. */
  readonly style?: string;
  /** A bundle, which is the only script that may run. */
  readonly script?: string;
  /** The script gets it from `embeddedData`. */
  readonly data?: unknown;
  /** It may call, and frame, the server that it came from. */
  readonly isServed?: boolean;
}

const NO_REQUESTS = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

/** Either sequence would change where the HTML parser ends the element. */
const asScriptText = (code: string) => code.replace(/<(?=\/script|!--)/gi, '\\x3C').replace(/\r\n?/g, '\n');

/** The same elements, less the end tags and quotes that HTML does without. In text, `<` and `"` must be escaped. */
export const compacted = (html: string): string =>
  html.replace(
    /<\/(?:t[dhr]|li|thead|tbody)>|<\/p>(?=\n?<(?:p[ >]|\/div>|\/section>))|(=)"([\w#.-]+) ?"(?=[ >])/g,
    '$1$2',
  );

/** A whole page in one file, which the browser forbids to make any request. */
export function pageHtml({ title, body, style = '', script, data, isServed }: Page): string {
  const code = script && asScriptText(script);
  const allowed = code ? `; script-src 'sha256-${createHash('sha256').update(code).digest('base64')}'` : '';
  const json = data === undefined ? '' : JSON.stringify(data).replaceAll('<', '\\u003c');
  return (
    '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">' +
    `<meta http-equiv="Content-Security-Policy" content="${NO_REQUESTS}${allowed}${isServed ? "; connect-src 'self'; frame-src 'self'" : ''}">` +
    '<meta name="viewport" content="width=device-width,initial-scale=1"><link rel="icon" href="data:,">' +
    `${renderToString(h('title', null, title))}<style>${pageStyle}${figureStyle}${style}</style></head><body>${body}` +
    (json && `<script type="application/json" id="data">${json}</script>`) +
    (code ? `<script>${code}</script>` : '') +
    '</body></html>\n'
  );
}

import { renderToString } from 'preact-render-to-string';
import { pageHtml } from '../page.js';
import script from './preview-main.ts?script';

/** Whose variant the preview shows. */
export const PAGE_STUDENT = 'preview';

const STYLE =
  'body{max-width:none}.beside>*{flex:1 1 28rem}iframe{width:100%;height:80vh;border:1px solid var(--line)}';

/** The author's view: lint's findings or the faults, then the kit and the solutions. */
export function previewHtml(
  title: string,
  findings: string,
  { version, isSound }: { version: number; isSound: boolean },
): string {
  const body = renderToString(
    <main>
      <p class="eyebrow">Preview · follows each save</p>
      <h1>{title}</h1>
      <pre role="status" class={isSound ? undefined : 'callout bad'}>
        {findings}
      </pre>
      {isSound && (
        <div class="beside">
          <iframe title="The kit" src="kit" />
          <iframe title="The solutions" src="solutions" />
        </div>
      )}
    </main>,
  );
  return pageHtml({ title: `${title}: preview`, body, style: STYLE, script: script(), data: version, isServed: true });
}

import { Notes, Prose } from '../parts.js';
import type { MarkingGuide } from './marking-data.js';

/** The model answer, and what the rubric says without points. */
export function Guide({ modelAnswer, rubric }: MarkingGuide) {
  return (
    <>
      {modelAnswer && (
        <details>
          <summary>Model answer</summary>
          <Prose html={modelAnswer} />
        </details>
      )}
      <Notes notes={rubric.filter(({ points }) => points === undefined).map(({ html }) => html)} />
    </>
  );
}

import { createHash } from 'node:crypto';
import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { ClassReport } from '../../../classroom/report.js';
import type { Assignment } from '../../../graders/assignment.js';
import { solve } from '../../../graders/solve/key.js';
import type { Guidance } from '../../../graders/solve/question-key.js';
import { questionView } from '../../../graders/view.js';
import { cached } from '../../../common/collections.js';
import { changeLines, hintText, peopleToSee } from '../../text/class-summary.js';
import { inlineHtml, markdownHtml } from '../markdown.js';
import { pageHtml } from '../page.js';
import style from './dashboard.css?inline';
import { commonMistakes, Lines, People, sameWrongAnswers } from './findings.js';
import script from './main.tsx?script';
import type { MarkingData, MarkingGuide } from './marking-data.js';
import { QuestionTable, ScoreSpread, Stats } from './scores.js';

const guideOf = ({ modelAnswer, rubric }: Guidance): MarkingGuide => ({
  modelAnswer: modelAnswer && markdownHtml(modelAnswer),
  rubric: rubric.map(({ text, points }) => ({ html: inlineHtml(text), points })),
});

function markingData({ pending }: ClassReport, assignment: Assignment): MarkingData {
  const questions = assignment.questions.flatMap(({ id, points }, index) => {
    const prompts = new Map<string, number>();
    const guides = new Map<string, [index: number, guide: MarkingGuide]>();
    const answers = pending
      .filter(({ question }) => question === id)
      .map(({ variant, ...answer }) => {
        const { prompt } = variant ?? questionView(solve(assignment).questions[index]);
        const { guidance } = variant ?? solve(assignment).questions[index];
        const [guide] = cached(guides, JSON.stringify(guidance), () => [guides.size, guideOf(guidance)]);
        if (!prompts.has(prompt)) prompts.set(prompt, prompts.size);
        return { ...answer, params: variant?.params, prompt: prompts.get(prompt)!, guide };
      });
    if (answers.length === 0) return [];
    return {
      id,
      points,
      prompts: [...prompts.keys()].map((text) => markdownHtml(text)),
      guides: [...guides.values()].map(([, guide]) => guide),
      answers,
    };
  });
  const refs = pending.map(({ ref }) => ref).join();
  return { assignment: assignment.name, round: createHash('sha256').update(refs).digest('hex').slice(0, 6), questions };
}

function toMark({ pending, pendingCount }: ClassReport) {
  return (
    <>
      {pendingCount > pending.length && (
        <p class="callout">
          These are the first {pending.length} of {pendingCount} answers. The rest follow once these are marked.
        </p>
      )}
      <noscript>Marking here needs JavaScript. You can also fill in marks.csv.</noscript>
      <div id="answers" />
    </>
  );
}

/** Those with nothing to show are left out. */
function sectionsOf(report: ClassReport, assignment: Assignment) {
  const { spread, changes, hints, notes, pending } = report;
  const people = peopleToSee(report.attention);
  const listed = (lines: string[]) => lines.length > 0 && <Lines lines={lines} />;
  const sections: [id: string, title: string, content: ComponentChildren][] = [
    ['scores', 'Scores', spread && <ScoreSpread spread={spread} report={report} />],
    ['people', 'Needs a person', people.length > 0 && <People people={people} />],
    ['changes', 'Changed since the last run', changes && listed(changeLines(changes))],
    ['questions', 'Questions', spread && <QuestionTable questions={report.questions} />],
    ['mistakes', 'Common mistakes', commonMistakes(report.questions, assignment)],
    ['same', 'Identical wrong answers', sameWrongAnswers(report.questions)],
    ['hints', 'Worth a look', listed(hints.map(hintText))],
    ['notes', 'Notes', listed(notes)],
    ['marking', 'Marking', pending.length > 0 && toMark(report)],
  ];
  return sections.filter(([, , content]) => content);
}

/** The class at a glance, and a place to mark what is pending. For staff only. */
export function dashboardHtml(report: ClassReport, assignment: Assignment): string {
  const { graded, waiting, ...others } = report.counts;
  const counts = Object.entries({ 'wait for a mark': waiting, ...others }).filter(([, count]) => count > 0);
  const sections = sectionsOf(report, assignment);
  const body = renderToString(
    <>
      <header>
        <p class="eyebrow">Class dashboard · staff only</p>
        <h1>{report.title}</h1>
        <Stats stats={[['graded', graded], ...counts]} />
        <nav class="row screen-only">
          {sections.map(([id, title]) => (
            <a href={`#${id}`}>{title}</a>
          ))}
        </nav>
      </header>
      <main>
        {sections.map(([id, title, content]) => (
          <section class="card" id={id}>
            <header>
              <h2>{title}</h2>
            </header>
            {content}
          </section>
        ))}
      </main>
    </>,
  );
  const marking = report.pending.length > 0 && { script: script(), data: markingData(report, assignment) };
  return pageHtml({ title: `${report.title}: dashboard`, body, style, ...marking });
}

import { safeNames } from '../../../classroom/files/names.js';
import { tagsOf } from '../../../classroom/marks/ticks.js';
import answerStyle from '../answer/answer.css?inline';
import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Changes, ClassReport } from '../../../classroom/report.js';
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
import type { DashboardData, MarkingGuide, MarkingQuestion } from './marking-data.js';
import { QuestionTable, ScoreSpread, Stats } from './scores.js';

export const guideOf = ({ modelAnswer, rubric }: Guidance): MarkingGuide => ({
  modelAnswer: modelAnswer && markdownHtml(modelAnswer),
  rubric: rubric.map(({ text, points }) => ({ html: inlineHtml(text), points })),
});

function markingQuestions({ pending }: ClassReport, assignment: Assignment): MarkingQuestion[] {
  return assignment.questions.flatMap(({ id, points, rubric = [] }, index) => {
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
      tags: tagsOf(rubric),
      prompts: [...prompts.keys()].map((text) => markdownHtml(text)),
      guides: [...guides.values()].map(([, guide]) => guide),
      answers,
    };
  });
}

/** Those with nothing to show are left out. */
function sectionsOf(report: ClassReport, assignment: Assignment) {
  const { spread, changes, hints, notes } = report;
  const known = new Set(report.students.map(({ id }) => id));
  const people = peopleToSee(report.attention);
  const listed = (lines: string[]) => lines.length > 0 && <Lines lines={lines} />;
  const sections: [id: string, title: string, content: ComponentChildren][] = [
    ['scores', 'Scores', spread && <ScoreSpread spread={spread} report={report} />],
    ['people', 'Needs a person', people.length > 0 && <People people={people} known={known} />],
    ['changes', 'Changed since the last run', changes && listed(changeLines(changes))],
    ['questions', 'Questions', spread && <QuestionTable questions={report.questions} />],
    ['mistakes', 'Common mistakes', commonMistakes(report.questions, assignment)],
    ['same', 'Identical wrong answers', sameWrongAnswers(report.questions)],
    ['hints', 'Worth a look', listed(hints.map(hintText))],
    ['notes', 'Notes', listed(notes)],
  ];
  return sections.filter(([, , content]) => content);
}

/** The class at a glance. */
export function overviewHtml(report: ClassReport, assignment: Assignment): string {
  const { graded, waiting, ...others } = report.counts;
  const counts = Object.entries({ 'wait for a mark': waiting, ...others }).filter(([, count]) => count > 0);
  const { pending, pendingCount } = report;
  return renderToString(
    <>
      <Stats stats={[['graded', graded], ...counts]} />
      {pendingCount > pending.length && (
        <p class="callout">
          Marking shows the first {pending.length} of {pendingCount} answers. The rest follow once these are marked.
        </p>
      )}
      {sectionsOf(report, assignment).map(([id, title, content]) => (
        <section class="card" id={id}>
          <header>
            <h2>{title}</h2>
          </header>
          {content}
        </section>
      ))}
    </>,
  );
}

function page(report: ClassReport, assignment: Assignment, more: Pick<DashboardData, 'students' | 'served'>): string {
  const heading = (
    <header>
      <p class="eyebrow">Class dashboard · staff only</p>
      <h1>{report.title}</h1>
    </header>
  );
  const body = `${renderToString(heading)}<main><div id="desk"></div><div id="overview">${overviewHtml(report, assignment)}</div></main>`;
  const data: DashboardData = {
    assignment: assignment.name,
    maxScore: report.maxScore,
    questions: markingQuestions(report, assignment),
    ...more,
  };
  const isServed = more.served !== undefined;
  return pageHtml({
    title: `${report.title}: dashboard`,
    body,
    style: (isServed ? answerStyle : '') + style,
    script: script(),
    data,
    isServed,
  });
}

/** The dashboard on the disk, for staff only. It saves marks by download. */
export function dashboardHtml(report: ClassReport, assignment: Assignment, feedback: 'html' | 'text' | 'none'): string {
  const stems = safeNames(report.students.map(({ id }) => id));
  const linkTo = (stem: string) => `../students/${encodeURIComponent(stem)}.${feedback === 'html' ? 'html' : 'txt'}`;
  const students =
    feedback === 'none' ? report.students : report.students.map((row, i) => ({ ...row, feedback: linkTo(stems[i]) }));
  return page(report, assignment, { students });
}

/** The same dashboard from `serve`. */
export function deskHtml(
  report: ClassReport,
  assignment: Assignment,
  { version, filesAt, fault, changes }: { version: number; filesAt: string; fault?: string; changes?: Changes },
): string {
  const news = { fault, changes: changes && changeLines(changes) };
  return page(report, assignment, { students: report.students, served: { version, filesAt, news } });
}

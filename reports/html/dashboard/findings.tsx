import type { Attention, QuestionReport } from '../../../classroom/report.js';
import type { Assignment } from '../../../graders/assignment.js';
import { mistakesIn } from '../../../graders/mistakes/keys.js';
import { factsOf } from '../../../graders/plugin/kind.js';
import { withoutExcerpt } from '../../../spec/faults.js';
import { Table } from '../figures/table.js';
import { NEEDS, studentLink } from './needs.js';

const MOST_LINES = 200;
const MOST_FINDINGS = 15;
/** A wrong answer that this share of the class gave, with no named mistake behind it, casts doubt on the question. */
const SUSPECT_SHARE = 0.25;
const SUSPECT_COUNT = 3;

const Rest = ({ count }: { count: number }) =>
  count > MOST_LINES ? <p class="soft">and {count - MOST_LINES} more, in summary.txt</p> : null;

export function Lines({ lines }: { lines: readonly string[] }) {
  return (
    <>
      <ul>
        {lines.slice(0, MOST_LINES).map((line) => (
          <li>{line}</li>
        ))}
      </ul>
      <Rest count={lines.length} />
    </>
  );
}

export function People({ people, known }: { people: readonly Attention[]; known: ReadonlySet<string> }) {
  return (
    <>
      {people.slice(0, MOST_LINES).map(({ kind, who, why }) => (
        <div class="person">
          <b>{known.has(who) && kind !== 'edited' ? <a href={studentLink(who)}>{who}</a> : who}</b>
          <span class="badge warn">{NEEDS[kind]}</span>
          <span>{withoutExcerpt(why)}</span>
        </div>
      ))}
      <Rest count={people.length} />
    </>
  );
}

/** The largest of each question's findings, over all the questions. */
function largest<T extends { count: number }>(questions: readonly QuestionReport[], of: (one: QuestionReport) => T[]) {
  const all = questions.flatMap((question) => of(question).map((found) => ({ ...found, question })));
  return all.sort((a, b) => b.count - a.count).slice(0, MOST_FINDINGS);
}

export function commonMistakes(reports: readonly QuestionReport[], { questions, registry }: Assignment) {
  const rows = largest(reports, (report) => report.mistakes).map(({ question: { id }, code, count }) => {
    const { ask } = questions.find((question) => question.id === id)!.problem;
    const facts = factsOf(registry.kinds.get(ask)!);
    const named = mistakesIn(registry).filter((mistake) => mistake.code === code);
    const { hint } = named.find(({ about }) => about?.some((fact) => facts.includes(fact))) ?? named[0];
    return [
      <b>{id}</b>,
      count,
      <>
        <code>{code}</code> <span class="soft">{hint}</span>
      </>,
    ];
  });
  return rows.length > 0 && <Table headings={['question', 'students', 'mistake']} rows={rows} />;
}

export function sameWrongAnswers(reports: readonly QuestionReport[]) {
  const rows = largest(reports, ({ sameWrong }) => sameWrong).map(({ question, answer, count, students, mistakes }) => {
    const isSuspect = mistakes.length === 0 && count >= Math.max(SUSPECT_COUNT, SUSPECT_SHARE * question.scored);
    return [
      <b>
        <a href={studentLink(students[0], question.id)}>{question.id}</a>
      </b>,
      count,
      <>
        <code class="given">{answer}</code>
        <div class="soft">
          {isSuspect && <span class="badge warn">! Check the question</span>}{' '}
          {mistakes.length > 0 && `Explained by ${mistakes.join(' or ')}. `}
          From {students.join(', ')}
          {count > students.length && ' and others'}.
        </div>
      </>,
    ];
  });
  return rows.length > 0 && <Table headings={['question', 'students', 'answer']} rows={rows} />;
}

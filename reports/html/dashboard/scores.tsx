import type { ClassReport, QuestionReport, Spread } from '../../../classroom/report.js';
import { shownScore } from '../../../graders/result.js';
import { sumOf } from '../../../common/numbers.js';
import { plural } from '../../../common/phrases.js';
import { Table } from '../figures/table.js';

export function Stats({ stats }: { stats: readonly (readonly [name: string, value: string | number])[] }) {
  return (
    <dl class="stats">
      {stats.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Histogram({ counts, maxScore }: { counts: readonly number[]; maxScore: number }) {
  const tallest = Math.max(...counts);
  const edge = (bin: number) => shownScore((maxScore * bin) / counts.length, 1);
  const bars = counts.map((count, bin) => ({
    count,
    label: `${edge(bin)} to ${edge(bin + 1)}: ${plural(count, 'student')}`,
  }));
  return (
    <figure class="histogram" role="img" aria-label={bars.map(({ label }) => label).join('; ')}>
      <div>
        {bars.map(({ count, label }) => (
          <span title={label}>
            {count || ''}
            <i style={{ height: `${((count / tallest) * 6).toFixed(2)}rem` }} />
          </span>
        ))}
      </div>
      <figcaption>
        <span>0</span>
        <span>{edge(counts.length / 2)}</span>
        <span>{shownScore(maxScore)} points</span>
      </figcaption>
    </figure>
  );
}

export function ScoreSpread({ spread, report: { maxScore, counts } }: { spread: Spread; report: ClassReport }) {
  const span = (from: number, to: number) => `${shownScore(from, 1)}–${shownScore(to, 1)}`;
  return (
    <>
      <div class="beside">
        <Histogram counts={spread.histogram} maxScore={maxScore} />
        <Stats
          stats={[
            ['mean', shownScore(spread.mean)],
            ['median', shownScore(spread.median)],
            ['deviation', shownScore(spread.deviation)],
            ['middle half', span(spread.lowerQuartile, spread.upperQuartile)],
            ['range', span(spread.min, spread.max)],
          ]}
        />
      </div>
      {counts.waiting > 0 && <p class="soft">Answers that wait for a mark add nothing to these totals yet.</p>}
    </>
  );
}

function Bar({ share }: { share: number }) {
  return (
    <span class="bar">{share > 0 && <i style={{ right: `${(100 - 100 * Math.min(1, share)).toFixed(1)}%` }} />}</span>
  );
}

function Separation({ discrimination }: QuestionReport) {
  if (discrimination === undefined) return <>–</>;
  const text = discrimination.toFixed(2).replace('-0.00', '0.00').replace('-', '−');
  return text.startsWith('−') ? <span class="badge warn">! {text}</span> : <>{text}</>;
}

export function QuestionTable({ questions }: { questions: readonly QuestionReport[] }) {
  const rows = questions.map((question, place) => {
    const { id, points, mean, statuses } = question;
    const count = (...names: string[]) => sumOf(names, (name) => statuses[name] ?? 0) || '';
    return [
      <b data-place={place}>{id}</b>,
      <span class="mean">
        <Bar share={(mean ?? 0) / points} /> {mean === undefined ? '–' : shownScore(mean)} / {shownScore(points)}
      </span>,
      <Separation {...question} />,
      count('correct'),
      count('partial'),
      count('incorrect'),
      count('invalid'),
      count('missing'),
      count('pending'),
    ];
  });
  const headings = ['question', 'mean', 'separation', 'right', 'partly', 'wrong', 'invalid', 'blank', 'to mark'];
  return (
    <>
      <Table
        headings={headings.map((name) => (
          <button class="sort">{name}</button>
        ))}
        rows={rows}
      />
      <p class="soft">
        Separation is the correlation of a question's score with the score on the others. Below 0, stronger students did
        worse on it, so read its wording and its key.
      </p>
    </>
  );
}

import { shownScore } from '../../../graders/result.js';
import { sumOf } from '../../../common/numbers.js';
import { Prose } from '../parts.js';
import { scoreOf, type DraftMark } from './draft.js';
import { Guide } from './guide.js';
import type { MarkingAnswer, MarkingQuestion } from './marking-data.js';

interface Props {
  question: MarkingQuestion;
  answer: MarkingAnswer;
  mark: DraftMark;
  onChange(mark: DraftMark): void;
}

/** One student's answer, with the rubric, a score and a comment. */
export function AnswerCard({ question: { points, prompts, guides }, answer, mark, onChange }: Props) {
  const { rubric } = guides[answer.guide];
  const isMarked = scoreOf(mark, points) !== undefined;
  const isFaulty = !isMarked && mark.score.trim() !== '';

  function toggle(item: number) {
    const ticks = mark.ticks.includes(item) ? mark.ticks.filter((other) => other !== item) : [...mark.ticks, item];
    const score = sumOf(ticks, (index) => rubric[index]?.points ?? 0);
    onChange({ ...mark, ticks, score: ticks.length > 0 ? String(shownScore(score, 6)) : '' });
  }

  return (
    <article class="marking" aria-label={answer.student}>
      <div>
        <p class="row">
          <b>{answer.student}</b>
          {answer.params && <span class="soft">{answer.params}</span>}
          {isMarked && <span class="badge good">✓ Marked</span>}
        </p>
        {prompts.length > 1 && <Prose html={prompts[answer.prompt]} />}
        {answer.answer ? <div class="typed">{answer.answer}</div> : <p class="soft">No text was typed.</p>}
        <p class="row">
          {answer.files.map(({ name, href }) => (
            <a href={href} target="_blank" rel="noopener">
              {name}
            </a>
          ))}
        </p>
      </div>
      <div>
        {guides.length > 1 && <Guide {...guides[answer.guide]} />}
        {rubric.map(
          (item, index) =>
            item.points !== undefined && (
              <label class="tick">
                <input type="checkbox" checked={mark.ticks.includes(index)} onChange={() => toggle(index)} />
                <span dangerouslySetInnerHTML={{ __html: item.html }} />
                <span class="end soft">{shownScore(item.points)}</span>
              </label>
            ),
        )}
        <p class="row">
          <label>
            Score{' '}
            <input
              size={4}
              inputMode="decimal"
              value={mark.score}
              aria-invalid={isFaulty}
              onInput={({ currentTarget }) => onChange({ ...mark, score: currentTarget.value })}
            />{' '}
            / {shownScore(points)}
          </label>
          {isFaulty && (
            <span class="badge bad" role="alert">
              ✗ Type a number from 0 to {shownScore(points)}
            </span>
          )}
        </p>
        <textarea
          rows={2}
          aria-label="Comment"
          placeholder="A comment for the student"
          value={mark.comment}
          onInput={({ currentTarget }) => onChange({ ...mark, comment: currentTarget.value })}
        />
      </div>
    </article>
  );
}

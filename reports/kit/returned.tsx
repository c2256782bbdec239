import type { Returned } from '../../graders/kit/returned.js';
import { BADGES, Comment, StatusBadge } from '../html/parts.js';
import { anchorOf } from './question.js';

/** The feedback in a file that the course sent back. */
export function ReturnedFeedback({ returned }: { returned: Returned }) {
  return (
    <section class="card" aria-label="Your feedback">
      <header>
        <h2>Your feedback</h2>
        <span class="soft">{returned.for}</span>
        <b class="end">{returned.score}</b>
      </header>
      {returned.notes.map((note) => (
        <p class="callout info comment">{note}</p>
      ))}
      {returned.questions.map(({ question, status, score, feedback, comment, drawing }) => (
        <div>
          <p>
            <a href={`#${anchorOf(question)}`}>Question {question}</a>{' '}
            {Object.hasOwn(BADGES, status) && <StatusBadge status={status} />} <b>{score}</b> {feedback}
          </p>
          <Comment text={comment} />
          {drawing && <pre>{drawing.join('\n')}</pre>}
        </div>
      ))}
    </section>
  );
}

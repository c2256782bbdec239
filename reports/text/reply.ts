import type { Outcome } from '../../classroom/class-run.js';
import type { ReplyForm } from '../../classroom/replies.js';
import type { Submission } from '../../graders/index.js';
import { answersText, readableJson } from '../../graders/kit/answers-file.js';
import { RETURNED_KEY, type Returned } from '../../graders/kit/returned.js';
import { shownScore } from '../../graders/result.js';
import { detailsOf, feedbackText, ungradedText } from './feedback.js';
import { textAsPdf } from './pdf.js';

const HOW_TO_READ = "Press Load on the assignment's page, and choose this file, to see it drawn.";

const outOf = (score: number, maxScore: number) => `${shownScore(score)} / ${shownScore(maxScore)}`;

function returnedOf(title: string, { student, graded, why }: Outcome, reveal?: boolean): Returned {
  const heading = `${title}: ${student}`;
  if (!graded) return { for: heading, score: 'No score', notes: [why!], questions: [] };
  const { result, key } = graded;
  const questions = result.questions.map((question, i) => {
    const { id, status, score, maxScore, bonus, feedback, comment } = question;
    const drawing = detailsOf(question, key.questions[i], reveal);
    return {
      question: id,
      status,
      score: status === 'pending' ? `– / ${shownScore(maxScore)}` : outOf(score, maxScore) + (bonus ? ' bonus' : ''),
      feedback,
      comment,
      drawing: drawing.length > 0 ? drawing : undefined,
    };
  });
  return { for: heading, score: outOf(result.score, result.maxScore), notes: result.notes, questions };
}

/** The student's own answers go with it, since the download may take the place of their copy. */
function answersFileOf(submission: Submission): object {
  const json = JSON.stringify(submission.answers, (_, part: unknown) =>
    typeof part === 'number' && !Number.isFinite(part) ? String(part) : part,
  );
  return JSON.parse(answersText({ ...submission, answers: JSON.parse(json) })) as object;
}

/** Feedback in another form than its own. Nothing if that form cannot hold it. */
export function replyIn(
  form: Exclude<ReplyForm, 'zip'>,
  title: string,
  outcome: Outcome,
  reveal?: boolean,
): Buffer | undefined {
  const { student, graded, why, submission } = outcome;
  if (form === 'json') {
    const returned = { 'how to read': HOW_TO_READ, ...returnedOf(title, outcome, reveal) };
    const feedback = JSON.stringify({ [RETURNED_KEY]: returned }, null, 2);
    if (!submission) return Buffer.from(`${feedback}\n`);
    const answers = Object.entries(answersFileOf(submission)).map(
      ([key, part]) => `,\n  ${JSON.stringify(key)}: ${readableJson(part, '  ')}`,
    );
    return Buffer.from(`${feedback.slice(0, -'\n}'.length)}${answers.join('')}\n}\n`);
  }
  const text = graded
    ? feedbackText(graded.result, graded.key, { student, reveal })
    : ungradedText(title, student, why!);
  return form === 'pdf' ? textAsPdf(text) : Buffer.from(text);
}

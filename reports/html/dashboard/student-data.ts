import { Desk } from '../../../classroom/desk.js';
import { markableOf } from '../../../classroom/marks/markable.js';
import { TOTAL } from '../../../classroom/marks/read-marks.js';
import { tagsOf } from '../../../classroom/marks/ticks.js';
import { attentionFor, rowOf } from '../../../classroom/review.js';
import { maxScoreOf } from '../../../graders/assignment.js';
import { questionHtml } from '../feedback.js';
import { guideOf } from './dashboard.js';
import type { StudentData } from './marking-data.js';

/** One student's page at the desk: each answer beside its key and its working. */
export function studentData(desk: Desk, id: string): StudentData {
  const reviewed = desk.review(id);
  const { student, standing } = reviewed;
  const { key, result } = standing.graded ?? {};
  const answers = (result?.questions ?? []).map((question, i) => ({
    ...markableOf(reviewed, question.id),
    points: question.maxScore,
    tags: tagsOf(key!.questions[i].question.rubric ?? []),
    rubric: guideOf(key!.questions[i].guidance).rubric,
    html: questionHtml(question, key!.questions[i], true),
    isWrong: question.mark !== undefined,
  }));
  const points = maxScoreOf(desk.opened.assignment.questions);
  return {
    row: rowOf(reviewed),
    concerns: [...attentionFor(reviewed).map(({ why }) => why), ...(result?.notes ?? [])],
    files: desk.filesOf(student),
    total: { ...markableOf(reviewed, TOTAL), points, tags: [], rubric: [] },
    answers,
  };
}

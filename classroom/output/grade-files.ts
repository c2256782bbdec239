import { questionAsJson, resultAsJson, shownScore, type QuestionResult } from '../../graders/result.js';
import type { Student } from '../class-list.js';
import { BOM, csvRow } from '../csv.js';
import type { Grades } from '../history.js';
import type { Standing } from '../marks/apply-marks.js';
import type { LineWriter, OutputFolder } from './output-folder.js';

/** `scoredByHand` has the only questions that have a score, for work that was not graded automatically. */
export function gradesOf({ status, graded }: Standing, count: number, scoredByHand?: (id: string) => boolean): Grades {
  if (!graded) return { status, total: null, scores: new Array<null>(count).fill(null) };
  const scores = graded.result.questions.map(({ id, status, score }) =>
    status === 'pending' || scoredByHand?.(id) === false ? null : shownScore(score),
  );
  return { status, total: shownScore(graded.result.score), scores };
}

/** Streams `grades.csv` and `results.jsonl`. */
export class GradeFiles {
  private readonly sheet: LineWriter;
  private readonly results: LineWriter;
  private readonly showsLate: boolean;
  private readonly lastRight: { feedback: string; json: string }[] = [];

  constructor(
    output: OutputFolder,
    ids: string[],
    students: Student[],
    private readonly maxScore: number,
  ) {
    this.showsLate = students.some(({ late }) => late);
    this.sheet = output.lines('staff/grades.csv');
    this.results = output.lines('staff/results.jsonl');
    // Excel needs the mark for accents, and scripts are happier without it.
    const accented = (text: string) => /[^ -~]/.test(text);
    const mark = ids.some(accented) || students.some(({ id }) => accented(id)) ? BOM : '';
    this.sheet.add(mark + csvRow(['student', ...ids, 'total', 'status', ...(this.showsLate ? ['late'] : [])]));
  }

  add({ id, name, late }: Student, { status, why, graded }: Standing, { scores, total }: Grades): void {
    const cells = [id, ...scores.map((score) => score ?? ''), total ?? '', status];
    if (this.showsLate) cells.push(late ? 'late' : '');
    this.sheet.add(csvRow(cells));

    const result = graded?.result;
    const { score, notes } = result ? resultAsJson({ ...result, questions: [] }) : { score: null, notes: undefined };
    const head = {
      student: id,
      status,
      name,
      late: late || undefined,
      reason: why,
      score,
      maxScore: shownScore(this.maxScore, 6),
      notes,
    };
    const questions = result?.questions.map((question, i) => this.jsonOf(question, i)) ?? [];
    this.results.add(`${JSON.stringify(head).slice(0, -1)},"questions":[${questions.join()}]}`);
  }

  /** Most answers are plainly right, and their text is made once. */
  private jsonOf(question: QuestionResult, index: number): string {
    const { status, feedback, comment, followed } = question;
    if (status !== 'correct' || comment !== undefined || followed || question.mistakes.length > 0)
      return JSON.stringify(questionAsJson(question));
    if (this.lastRight[index]?.feedback !== feedback) {
      this.lastRight[index] = { feedback, json: JSON.stringify(questionAsJson(question)) };
    }
    return this.lastRight[index].json;
  }

  close(): void {
    this.sheet.close();
    this.results.close();
  }
}

import type { Assignment, Key, Result } from '../../graders/index.js';
import type { Assessment } from '../assess.js';
import { leadsTeam, type Student } from '../class-list.js';
import type { Standing } from '../marks/apply-marks.js';
import type { ClassReport } from '../report.js';
import { OtherVariants } from './other-variants.js';
import { SameWrong } from './same-wrong.js';
import { Statistics } from './statistics.js';

/** What the class as a whole shows. Nothing here changes a grade. */
export class Insight {
  private readonly statistics: Statistics;
  private readonly sameWrong: SameWrong;
  private readonly otherVariants?: OtherVariants;

  constructor({ questions, hasVariants }: Assignment) {
    const ids = questions.map(({ id }) => id);
    this.statistics = new Statistics(questions);
    this.sameWrong = new SameWrong(ids);
    if (hasVariants) this.otherVariants = new OtherVariants(ids);
  }

  add(student: Student, assessment: Assessment, { graded }: Standing): void {
    if (graded) this.statistics.addTotal(graded.result.score);
    if (assessment.status !== 'graded') {
      if (assessment.variantOwner) this.otherVariants?.addNamed(student.id, assessment.variantOwner);
    } else if (graded) {
      this.statistics.addAnswers(graded.result);
      if (leadsTeam(student)) this.compare(student.id, assessment.key, assessment.result);
    }
  }

  report(maxScore: number): Pick<ClassReport, 'spread' | 'questions' | 'hints'> {
    const hints = [...(this.otherVariants?.hints() ?? []), ...this.sameWrong.hints()];
    return {
      spread: this.statistics.spread(maxScore),
      questions: this.statistics.questions().map((one, i) => ({ ...one, sameWrong: this.sameWrong.largest(i) })),
      hints: hints.sort((a, b) => b.questions.length - a.questions.length),
    };
  }

  private compare(student: string, key: Key, { questions }: Result): void {
    this.otherVariants?.addKey(student, key);
    for (let i = 0; i < questions.length; i++) {
      const question = questions[i];
      const { solution } = key.questions[i];
      if (question.answer === undefined) continue;
      if (question.status === 'incorrect' || question.status === 'partial') {
        this.sameWrong.add(student, i, solution, question);
        this.otherVariants?.addWrong(student, i, solution, question);
      } else if (question.status === 'correct' && !question.followed?.length) {
        this.otherVariants?.addRight(student, i, solution, question.answer);
      }
    }
  }
}

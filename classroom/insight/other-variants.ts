import { numbersIn } from '../../graders/walk.js';
import type { Key } from '../../graders/index.js';
import type { QuestionResult } from '../../graders/result.js';
import type { Solution } from '../../graders/solve/solution.js';
import type { Hint } from '../report.js';
import { areTelling, answerHash } from './answer-hash.js';

/** Answers are copied as they were rounded. */
const DECIMALS = 3;
const MAX_REMEMBERED = 300_000;

/** Finds wrong answers that are right for another student's variant, without grading each against every variant. */
export class OtherVariants {
  private readonly variants = new Set<string | undefined>();
  /** By question: the first student for whom an answer is right. */
  private readonly owners: Map<number, string>[];
  private readonly wrong: { student: string; index: number; hash: number; telling: boolean }[] = [];
  private readonly named: Hint[] = [];
  private remembered = 0;

  constructor(private readonly ids: string[]) {
    this.owners = ids.map(() => new Map());
  }

  addKey(student: string, key: Key): void {
    if (this.variants.has(key.variant)) return;
    this.variants.add(key.variant);
    key.questions.forEach(({ solution }, index) => this.addRight(student, index, solution, solution.value));
  }

  addRight(student: string, index: number, { shape }: Solution, answer: unknown): void {
    if (this.remembered >= MAX_REMEMBERED) return;
    const hash = answerHash(shape, answer, DECIMALS);
    if (this.owners[index].has(hash)) return;
    this.owners[index].set(hash, student);
    this.remembered++;
  }

  addWrong(student: string, index: number, { shape }: Solution, { answer, mistakes }: QuestionResult): void {
    if (mistakes.length > 0 || this.wrong.length >= MAX_REMEMBERED) return;
    const numbers = numbersIn(shape, answer);
    if (numbers.every((number) => Math.abs(number) < 10 ** -DECIMALS)) return;
    this.wrong.push({ student, index, hash: answerHash(shape, answer, DECIMALS), telling: areTelling(numbers) });
  }

  /** The file itself names `owner`'s variant. */
  addNamed(student: string, owner: string): void {
    this.named.push({ kind: 'other-variant', students: [student, owner], questions: [] });
  }

  hints(): Hint[] {
    const fits = this.wrong.flatMap((answer) => {
      const owner = this.owners[answer.index].get(answer.hash);
      return owner === undefined || owner === answer.student ? [] : [{ ...answer, owner }];
    });
    const found = [...Map.groupBy(fits, ({ student }) => student).values()]
      .filter((same) => same.length > 1 || same[0].telling)
      .map((same): Hint => {
        const [most] = [...Map.groupBy(same, ({ owner }) => owner).values()].sort((a, b) => b.length - a.length);
        const questions = same.map(({ index }) => this.ids[index]);
        return { kind: 'other-variant', students: [most[0].student, most[0].owner], questions };
      });
    return [...this.named, ...found];
  }
}

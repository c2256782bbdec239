import { numbersIn } from '../../graders/walk.js';
import { writeValue } from '../../graders/forms/index.js';
import type { QuestionResult } from '../../graders/result.js';
import type { Solution } from '../../graders/solve/solution.js';
import { excerpt } from '../excerpt.js';
import type { Hint, WrongGroup } from '../report.js';
import { areTelling, answerHash } from './answer-hash.js';

/** Past these, an answer that has not been seen before is not remembered. */
const MAX_REMEMBERED = 500_000;
const MAX_GROUPS = 20_000;
/** A larger group points at the question, not at its students. */
const MAX_NAMED = 30;
const GROUPS_SHOWN = 5;
const MAX_ANSWER_SHOWN = 300;

interface Group extends WrongGroup {
  telling: boolean;
}

function wrongNumbers({ shape, value, tolerance }: Solution, answer: unknown): number[] {
  const right = numbersIn(shape, value);
  return numbersIn(shape, answer).filter((number, i) => !(Math.abs(number - right[i]) <= tolerance.abs));
}

/** Groups identical wrong answers. An answer that only one student gave takes a number and their id. */
export class SameWrong {
  private readonly seen: Map<number, string | Group>[];
  private readonly groups: Group[][];
  private remembered = 0;
  private groupCount = 0;

  constructor(private readonly ids: string[]) {
    this.seen = ids.map(() => new Map());
    this.groups = ids.map(() => []);
  }

  add(student: string, index: number, solution: Solution, { answer, mistakes }: QuestionResult): void {
    const hash = answerHash(solution.shape, answer);
    const earlier = this.seen[index].get(hash);
    if (earlier === undefined) {
      if (this.remembered++ < MAX_REMEMBERED) this.seen[index].set(hash, student);
    } else if (typeof earlier !== 'string') {
      if (earlier.count++ < MAX_NAMED) earlier.students.push(student);
    } else if (this.groupCount++ < MAX_GROUPS) {
      const text = JSON.stringify(writeValue(solution.shape, answer));
      const group: Group = {
        answer: excerpt(text, MAX_ANSWER_SHOWN),
        count: 2,
        students: [earlier, student],
        mistakes: [...mistakes],
        telling: mistakes.length === 0 && areTelling(wrongNumbers(solution, answer)),
      };
      this.seen[index].set(hash, group);
      this.groups[index].push(group);
    }
  }

  largest(index: number): WrongGroup[] {
    const largest = this.groups[index].toSorted((a, b) => b.count - a.count).slice(0, GROUPS_SHOWN);
    return largest.map(({ answer, count, students, mistakes }) => ({ answer, count, students, mistakes }));
  }

  hints(): Hint[] {
    const shared = this.groups.flatMap((groups, index) =>
      groups.filter(({ telling, count }) => telling && count <= MAX_NAMED).map(({ students }) => ({ students, index })),
    );
    return [...Map.groupBy(shared, ({ students }) => JSON.stringify(students)).values()].map((same) => ({
      kind: 'same-wrong-numbers',
      students: same[0].students,
      questions: same.map(({ index }) => this.ids[index]),
    }));
  }
}

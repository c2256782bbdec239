import { sumOf } from '../common/numbers.js';
import type { Data } from '../common/data.js';
import type { Draws } from '../spec/draws.js';
import type { Fault } from '../spec/faults.js';
import type { ModelSpec } from '../spec/model-spec.js';
import type { ParamFormulas } from '../spec/params.js';
import type { Edits } from './edits/edition.js';
import { Registry } from './plugin/registry.js';
import type { Problem } from './pose/problem.js';
import type { Tolerance } from './tolerance.js';

/** One reading of a question. Its problem lacks the drawn params and the earlier answers. */
export interface Version {
  readonly problem: Problem;
  /** For each option that is `{answerTo}`, the earlier question's id. */
  readonly follows: Readonly<Record<string, string>>;
  readonly modelName?: string;
}

export interface RubricItem {
  readonly text: string;
  readonly points?: number;
}

export interface Section {
  readonly title: string;
  readonly text?: string;
  /** Its place among the entries of `questions`. */
  readonly index: number;
}

/** Plain data. */
export interface Question extends Version {
  readonly id: string;
  readonly points: number;
  readonly prompt?: string;
  readonly section?: Section;
  /** Only if the author stated one. */
  readonly tolerance?: Tolerance;
  readonly allOrNothing: boolean;
  /** Within an answer, what follows from a slip earns its points. */
  readonly carries?: boolean;
  readonly partial: readonly { readonly answer: Data; readonly credit: number; readonly note?: string }[];
  readonly mistakes: Readonly<Record<string, number>>;
  readonly alsoAccept: readonly Version[];
  readonly bonus: boolean;
  readonly void: boolean;
  readonly practice: boolean;
  readonly hide: readonly ('figure' | 'conventions' | 'blank')[];
  /** How many separate draws it is asked of, and which of those this is. */
  readonly instances?: number;
  readonly instance?: string;
  /** A person marks it, perhaps by a rubric. */
  readonly byHand?: true;
  readonly rubric?: readonly RubricItem[];
}

export interface Assignment {
  /** What answer files call it. */
  readonly name: string;
  readonly title: string;
  readonly intro?: string;
  readonly seed?: string;
  /** Whether a roster's groups share a variant and a grade. Absent if the assignment does not say. */
  readonly groups?: boolean;
  readonly params: ParamFormulas;
  readonly draws: Draws;
  readonly hasVariants: boolean;
  readonly models: Readonly<Record<string, ModelSpec>>;
  readonly questions: readonly Question[];
  readonly edits?: Edits;
  readonly registry: Registry;
  /** Gives a fault its line and column. */
  locate(fault: Fault): Fault;
}

export const versionsOf = (question: Question): Version[] => [question, ...question.alsoAccept];

/** The most that some questions are out of. A bonus is no part of it. */
export function maxScoreOf(questions: readonly Pick<Question, 'points' | 'bonus'>[]): number {
  return sumOf(questions, ({ points, bonus }) => (bonus ? 0 : points));
}

import type { Path } from '../../common/data.js';
import type { Fault } from '../../spec/faults.js';
import type { Question } from '../assignment.js';

type FindingCode =
  | 'key-loses-points'
  | 'wide-tolerance'
  | 'effortless'
  | 'near-tie'
  | 'doubtful'
  | 'unused'
  | 'broken-maths'
  | 'gives-away'
  | 'public-seed'
  | 'unsolvable-variant'
  | 'same-in-all-variants';

/** Something that would make grading unfair, with its place and its fix. */
export interface Finding extends Fault {
  readonly code: FindingCode;
  readonly fix: string;
}

export function findingIn(
  question: Question,
  code: FindingCode,
  message: string,
  fix: string,
  field: Path = [],
): Finding {
  return { code, message: `question ${question.id}: ${message}`, fix, path: [...question.problem.path, ...field] };
}

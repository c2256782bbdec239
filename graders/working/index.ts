import { cached } from '../../common/collections.js';
import { plain } from '../../common/prose.js';
import type { Mark } from '../forms/form.js';
import type { QuestionResult } from '../result.js';
import type { QuestionKey } from '../solve/question-key.js';
import { say, type Step } from './step.js';

/** Past this many steps, the rest is left out. */
const MAX_STEPS = 500;

export interface Working {
  readonly steps: readonly Step[];
  readonly isWhole: boolean;
}

/** The first steps that `isWanted`, and a last one that says so if more were left out. */
function bounded(steps: Iterable<Step>, most: number, isWanted: (step: Step) => boolean = () => true): Working {
  const kept: Step[] = [];
  for (const step of steps) {
    if (!isWanted(step)) continue;
    if (kept.length === most)
      return {
        steps: [...kept, say(`The working stops here, after ${most} steps. The rest goes in the same way.`)],
        isWhole: false,
      };
    kept.push(step);
  }
  return { steps: kept, isWhole: true };
}

function stepsOf({ solution, earlier, guidance }: QuestionKey): Iterable<Step> {
  const { posed, shape } = solution;
  if (shape.form === 'text')
    return [say(guidance.modelAnswer ?? 'A person marks this.'), ...guidance.rubric.map(({ text }) => say(text))];
  const sources = Object.entries(earlier).map(([option, { question }]) =>
    say(`This takes the ${posed.kind.options[option].noun ?? option} from the solution to ${plain(question.id)}.`),
  );
  return (function* () {
    yield* sources;
    yield* posed.explain?.(solution) ?? [say('This kind of question has no working.')];
  })();
}

const known = new WeakMap<QuestionKey, Working>();

/** How the key is worked out. It gives the key away, so it is only for solutions and for practice. */
export const workingOf = (key: QuestionKey): Working => cached(known, key, () => bounded(stepsOf(key), MAX_STEPS));

function isMarked(mark: Mark, [first, ...rest]: readonly number[]): boolean {
  return Array.isArray(mark) && first !== undefined ? isMarked(mark[first], rest) : !!mark;
}

const MOST_FOR_WRONG = 40;

/** The steps that lead to the entries that a student got wrong. Where no step belongs to an entry, it is all of them. */
export function workingFor(key: QuestionKey, { status, mark, followed }: QuestionResult): Working {
  if (status !== 'partial' && status !== 'incorrect') return { steps: [], isWhole: true };
  const { steps, isWhole } = workingOf(key);
  const hasEntries = Array.isArray(mark) && !followed && steps.some(({ at }) => at?.length);
  const leadsToWrong = ({ at }: Step) => !hasEntries || (!!at && isMarked(mark, at));
  return bounded(isWhole || !hasEntries ? steps : stepsOf(key), MOST_FOR_WRONG, leadsToWrong);
}

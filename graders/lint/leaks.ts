import { identityOf } from '../../spec/model-spec.js';
import { readAnswer } from '../answer.js';
import type { QuestionKey } from '../solve/question-key.js';
import { accepts, printed, type Solution } from '../solve/solution.js';
import { NEGLIGIBLE } from '../tolerance.js';
import { leavesOf } from '../walk.js';
import { answerIt, figureTells, isSecret, notesTell, shownOf } from '../withheld.js';
import { findingIn, type Finding } from './finding.js';

const json = JSON.stringify;

function numbersIn(solution: Solution): string[] {
  const leaves = leavesOf(solution.shape, solution.value);
  return leaves.flatMap(({ leaf }) =>
    typeof leaf === 'number' && Math.abs(leaf) > NEGLIGIBLE ? [leaf.toPrecision(9)] : [],
  );
}

function paramsOf(solution: Solution): string {
  const { params } = solution.posed;
  return json(params.used.sort().map(params.valueOf));
}

/** A practice question carries its model to the page, where it can be read whatever its params are. */
function modelTells(open: Solution, secret: QuestionKey): boolean {
  if (identityOf(open.problem.model) !== identityOf(secret.solution.problem.model)) return false;
  return open.posed.statement().figures.some((figure) => figureTells(figure, secret));
}

/** `open` is one reading of a practice question. The kit holds and grades those under `alsoAccept` too. */
function practiceTells(open: Solution, secret: QuestionKey): boolean {
  const closed = secret.solution;
  // A number or a choice may be the same by chance, and an equation cannot.
  if (open.shape.form === 'equation' && closed.shape.form === 'equation') {
    const { state, value } = readAnswer(closed.shape, printed(open.shape, open.value));
    return state === 'read' && accepts(closed, value);
  }
  if (!closed.problem.model || identityOf(open.problem.model) !== identityOf(closed.problem.model)) return false;
  if (paramsOf(open) !== paramsOf(closed)) return false;
  const { reveals, endsAlike } = open.posed.kind;
  const sameOptions = json(open.problem.options) === json(closed.problem.options);
  const isSameSetting = sameOptions || (endsAlike && Object.keys(closed.problem.options).length === 0);
  if (isSameSetting && open.problem.ask !== closed.problem.ask && answerIt(reveals, secret)) return true;
  if (open.problem.ask === closed.problem.ask) {
    if (sameOptions && open.problem.at === undefined) return true;
    if (json(printed(open.shape, open.value)) === json(printed(closed.shape, closed.value))) return true;
  }
  const [known, wanted] = [new Set(numbersIn(open)), numbersIn(closed)];
  const isChance = new Set(wanted).size === 1 && Number.isInteger(Number(wanted[0]));
  return wanted.length > 0 && !isChance && wanted.every((number) => known.has(number));
}

const idsOf = (keys: readonly QuestionKey[]) => keys.map(({ question }) => question.id).join(', ');

/** What the kit would show of one question that answers another, and cannot leave out. */
export function* checkLeaks(keys: readonly QuestionKey[]): Generator<Finding> {
  const secrets = keys.filter(({ question }) => isSecret(question));
  for (const key of keys) {
    const { question, gradedOnModel: related = [] } = key;
    const practised = question.practice ? [key, ...key.alsoAccept] : [];
    const carried = secrets.filter((secret) => practised.some((version) => modelTells(version.solution, secret)));
    const checks: [subject: string, fix: string, told: QuestionKey[]][] = [
      ['as a practice question, its model', 'Remove practice, or ask it of a different model.', carried],
      [
        'as a practice question it',
        'Remove practice, or give it other params with "with".',
        secrets.filter(
          (secret) => !carried.includes(secret) && practised.some((version) => practiceTells(version.solution, secret)),
        ),
      ],
      [
        'the figure that it needs',
        'Add hide: [figure], and say what is needed in the prompt.',
        related.filter((secret) => shownOf(key).figures.some((figure) => figureTells(figure, secret))),
      ],
      [
        'the statement of its options',
        'Add hide: [conventions], and say what is needed in the prompt.',
        related.filter((secret) => notesTell(shownOf(key).conventions, secret)),
      ],
    ];
    for (const [subject, fix, told] of checks) {
      if (told.length > 0)
        yield findingIn(question, 'gives-away', `${subject} gives away the answer to ${idsOf(told)}`, fix);
    }
  }
}

const PARTS = {
  figure: 'its figure',
  blank: 'the names in its blank',
  conventions: 'the conventions that name parts of the model',
};

/** Tells the author what students will not see, so that the prompts can make up for it. */
export function withheldNotes(keys: readonly QuestionKey[]): string[] {
  return keys
    .filter(({ gradedOnModel }) => gradedOnModel?.length)
    .flatMap((key) =>
      Object.entries(shownOf(key).withheld)
        .filter(([, told]) => told.length > 0)
        .map(
          ([part, told]) =>
            `Question ${key.question.id} is shown without ${PARTS[part as keyof typeof PARTS]}, which would answer ${idsOf(told)}.`,
        ),
    );
}

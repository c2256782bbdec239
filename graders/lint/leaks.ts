import type { Figure } from '../../spec/figures.js';
import type { Names } from '../../spec/names.js';
import { code } from '../../spec/prose.js';
import type { Shape } from '../shapes.js';
import type { QuestionKey } from '../solve/question-key.js';
import { printed, type Solution } from '../solve/solution.js';
import { NEGLIGIBLE } from '../tolerance.js';
import { questionView } from '../view.js';
import { leavesOf } from '../walk.js';
import { findingIn, type Finding } from './finding.js';

/** Choices that can be read off another kind's numbers. */
const READ_OFF: Record<string, string[]> = {
  policy: ['q-values'],
  improve: ['q-values'],
  'best-move': ['node-values'],
  nash: ['all-nash'],
  'pure-nash': ['all-nash'],
  'plan-count': ['alpha-vectors'],
  pruned: ['cutoffs'],
};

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
  return open.problem.model === secret.solution.problem.model && givesAway(open.posed.statement().figures, secret);
}

/** `open` is one reading of a practice question. The kit holds and grades those under `alsoAccept` too. */
function practiceTells(open: Solution, secret: QuestionKey): boolean {
  const closed = secret.solution;
  if (!closed.problem.model || open.problem.model !== closed.problem.model) return false;
  if (paramsOf(open) !== paramsOf(closed)) return false;
  const asksOptimalPolicy = closed.problem.ask === 'policy' && Object.keys(closed.problem.options).length === 0;
  if (asksOptimalPolicy && open.problem.ask === 'policy-iteration') return true;
  const sameOptions = json(open.problem.options) === json(closed.problem.options);
  if (sameOptions && READ_OFF[closed.problem.ask]?.includes(open.problem.ask)) return true;
  if (open.problem.ask === closed.problem.ask) {
    if (sameOptions && open.problem.at === undefined) return true;
    if (json(printed(open.shape, open.value)) === json(printed(closed.shape, closed.value))) return true;
  }
  const [known, wanted] = [new Set(numbersIn(open)), numbersIn(closed)];
  const isChance = new Set(wanted).size === 1 && Number.isInteger(Number(wanted[0]));
  return wanted.length > 0 && !isChance && wanted.every((number) => known.has(number));
}

function givesAway(figures: readonly Figure[], secret: QuestionKey): boolean {
  return figures.some((figure) => figure.givesAway?.includes(secret.solution.problem.ask));
}

function namesInShape(shape: Shape, found = new Set<Names>()): Set<Names> {
  if ('names' in shape && shape.names) found.add(shape.names);
  if (shape.form === 'table') for (const entry of new Set([shape.entry].flat())) namesInShape(entry, found);
  if (shape.form === 'record') for (const field of Object.values(shape.fields)) namesInShape(field, found);
  return shape.form === 'list' ? namesInShape(shape.item, found) : found;
}

/** The members of a set that the student should come up with, and cannot read off a grid. */
function secretMembers(secret: QuestionKey): string[] | undefined {
  const { shape, value } = secret.solution;
  if (shape.form !== 'set' || shape.names) return undefined;
  return questionView(secret).figures.some(({ type }) => type === 'grid') ? undefined : (value as string[]);
}

const holdsMost = (shown: Set<string>, members: string[]) =>
  members.filter((member) => shown.has(member)).length > members.length / 2;

function blankTells(other: QuestionKey, secret: QuestionKey): boolean {
  const members = secretMembers(secret);
  if (!members || other.question.hide.includes('blank')) return false;
  return [...namesInShape(other.solution.shape)].some(({ list }) => holdsMost(new Set(list), members));
}

function conventionsTell(other: QuestionKey, secret: QuestionKey): boolean {
  const members = secretMembers(secret);
  if (!members) return false;
  const { modelNotes, notes } = questionView(other);
  return holdsMost(
    new Set([...modelNotes, ...notes].flatMap((note) => note.match(/`[^`]+`/g) ?? [])),
    members.map(code),
  );
}

/** What the kit would show of one question that answers another. */
export function* checkLeaks(keys: readonly QuestionKey[]): Generator<Finding> {
  const secrets = keys.filter(({ question }) => !question.practice && !question.void);
  for (const key of keys) {
    const { question, solution } = key;
    const related = secrets.filter((secret) => secret.solution.problem.model === solution.problem.model);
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
        'its figure',
        'Add hide: [figure].',
        related.filter((secret) => secret !== key && givesAway(questionView(key).figures, secret)),
      ],
      ['its blank', 'Add hide: [blank].', related.filter((secret) => blankTells(key, secret))],
      ['a convention beside it', 'Add hide: [conventions].', related.filter((secret) => conventionsTell(key, secret))],
    ];
    for (const [subject, fix, told] of checks) {
      const ids = told.map((secret) => secret.question.id).join(', ');
      if (told.length > 0) yield findingIn(question, 'gives-away', `${subject} gives away the answer to ${ids}`, fix);
    }
  }
}

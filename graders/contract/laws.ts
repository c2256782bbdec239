/* The laws that every kind, model and mistake keeps, built in or not. */
import type { Written } from '../forms/form.js';
import { blankOf, describeShape } from '../forms/index.js';
import { gradeQuestion } from '../grade/question.js';
import { mistakeKeysOf } from '../mistakes/keys.js';
import { type Statement } from '../pose/pose.js';
import type { Choice, FormulaValue, Shape, Value } from '../shapes.js';
import type { Key } from '../solve/key.js';
import type { QuestionKey } from '../solve/question-key.js';
import { freshSolving, poserFor, printed, type Solution } from '../solve/solution.js';
import { questionView } from '../view.js';
import { leavesOf, mapLeaves } from '../walk.js';
import { shownOf } from '../withheld.js';
import { workingOf } from '../working/index.js';
import { printsKey, textsIn } from './shown-answer.js';
import { comesToValue, endsAtKey } from './working-laws.js';

export interface ContractOptions {
  /** The kinds whose answer is picked from what a figure shows, as a minimax value is one of the leaves. */
  readonly pickedFromFigure?: readonly string[];
  /** The same, for what the prompt and the conventions state. */
  readonly pickedFromWords?: readonly string[];
}

const JUNK = [null, true, -1, 0, 1e308, '', 'x', '-inf', '1/0', '__proto__', [], [[]], [1, 'a'], {}, { x: {} }];

const viaJson = (written: Written): Written => JSON.parse(JSON.stringify(written));
const resultFor = (key: QuestionKey, written: Written) =>
  gradeQuestion(key, viaJson(written), { answerTo: () => undefined, hasOtherFiles: false });
const resultOfValue = (key: QuestionKey, value: Value, shape = key.solution.shape) =>
  resultFor(key, printed(shape, value));

function rounded({ shape, value, tolerance }: Solution): Value {
  const step = 10 ** Math.floor(Math.log10(tolerance.abs));
  return mapLeaves(shape, value, (leaf, part) =>
    part.form === 'number' && !part.count && !part.exact && step > 0
      ? Math.round((leaf as number) / step) * step
      : leaf,
  );
}

function damagedLeaf(leaf: Value, shape: Shape): Value {
  switch (shape.form) {
    case 'number':
      return Number.isFinite(leaf) ? 3 * Math.abs(leaf as number) + 1000 : 0;
    case 'boolean':
      return !leaf;
    case 'set':
      return (leaf as string[]).length > 0 ? [] : shape.names?.list;
    case 'proof':
      return (leaf as number[]).slice(1);
    case 'data':
      return shape.example;
    case 'formula':
      return { text: `1000 + 3*|${(leaf as FormulaValue).text}|` };
    case 'equation':
      return { text: '1000' };
    case 'choice': {
      const wrong = shape.names.list.findIndex((_, i) => !(leaf as Choice).picks.includes(i));
      return wrong < 0 ? undefined : { picks: [wrong] };
    }
    default:
      return undefined;
  }
}

/** The key with every part made wrong, or undefined where every answer is right. */
function damaged({ shape, value }: Solution): Value {
  const items = value as Value[];
  if (shape.form === 'list' && items.length > 0) return shape.anyOrder ? [] : [...items, items[0]];
  const hasDamage = leavesOf(shape, value).some(({ leaf, shape }) => damagedLeaf(leaf, shape) !== undefined);
  return hasDamage ? mapLeaves(shape, value, (leaf, part) => damagedLeaf(leaf, part) ?? leaf) : undefined;
}

/** A right answer with junk at each depth, which reaches further into a kind than junk alone would. */
function spoilt(written: Written, junk: Written, turn: number): Written[] {
  const parts = typeof written === 'object' && written !== null ? Object.keys(written) : [];
  if (parts.length === 0) return [junk];
  const part = parts[turn % parts.length];
  const copy = () => (Array.isArray(written) ? [...written] : { ...(written as object) });
  const inner = spoilt((written as Record<string, Written>)[part], junk, turn);
  return [junk, ...inner.map((entry) => Object.assign(copy(), { [part]: entry }))];
}

const wordsOf = ({ prompt, notes, modelNotes }: Statement) => [prompt, ...notes, ...modelNotes];

/** Each says how one question breaks it. */
const LAWS: Record<string, (key: QuestionKey, turn: number) => boolean> = {
  'its key, as printed, does not earn all the points': (key) =>
    resultOfValue(key, key.solution.value).status !== 'correct',
  'its key, rounded to the tolerance, does not earn all the points': (key) =>
    resultOfValue(key, rounded(key.solution)).status !== 'correct',
  'its blank is not "missing"': (key) => resultFor(key, blankOf(questionView(key).shape)).status !== 'missing',
  'some JSON earns less than nothing, or more than the points': (key, turn) =>
    [0, 1, 2]
      .flatMap((i) =>
        spoilt(viaJson(printed(key.solution.shape, key.solution.value)), JUNK[(3 * turn + i) % JUNK.length], turn + i),
      )
      .map((written) => resultFor(key, written))
      .some(({ score, maxScore }) => !(score >= 0 && score <= maxScore)),
  'its handout has a gap, such as "undefined"': (key) => {
    const view = questionView(key);
    return /undefined|NaN|\[object/.test(
      [...wordsOf(view), ...textsIn(view.figures), describeShape(view.shape)].join(' '),
    );
  },
  'its handout differs when it is posed afresh, with no key': ({ solution: { problem, posed, solving } }) => {
    const unsolved = poserFor(problem)(problem, freshSolving(solving.registry));
    return JSON.stringify([unsolved.statement(), unsolved.shape]) !== JSON.stringify([posed.statement(), posed.shape]);
  },
  'its working has a gap, or a formula that does not come to its value': (key) =>
    workingOf(key).steps.some((step) => !comesToValue(step) || /undefined|NaN|\[object/.test(step.text)),
  'its working does not end at the key': (key) => !endsAtKey(key),
  'the answer that one of its mistakes leads to is not named': (key) =>
    mistakeKeysOf(key).some(({ mistake, solution }) => {
      const { status, mistakes } = resultOfValue(key, solution.value, solution.shape);
      return (status === 'partial' || status === 'incorrect') && !mistakes.includes(mistake.code);
    }),
};

/** One example may print its answer by chance, so a kind is blamed only if all do. */
function alwaysPrints(keys: readonly QuestionKey[], textsOf: (key: QuestionKey) => string[]): boolean {
  const verdicts = keys.map((key) => printsKey(textsOf(key), key.solution));
  return verdicts.includes(true) && !verdicts.includes(false);
}

function* faultsOfKind(ask: string, keys: readonly QuestionKey[], options: ContractOptions): Generator<string> {
  for (const [law, isBroken] of Object.entries(LAWS)) {
    const broken = keys.find(isBroken);
    if (broken) yield `${law} (question ${broken.question.id})`;
  }
  const shares = keys.flatMap((key) => {
    const value = damaged(key.solution);
    return value === undefined ? [] : [resultOfValue(key, value).status === 'correct'];
  });
  // Where ties make other answers right, the damage may land on one of them.
  const { nearest, judge, score } = keys[0].solution.posed;
  if (shares.includes(true) && !((nearest ?? judge ?? score) && shares.includes(false)))
    yield 'a damaged key earns all the points';

  const ownWords = (key: QuestionKey) => [shownOf(key).prompt, ...shownOf(key).conventions];
  if (!options.pickedFromWords?.includes(ask) && alwaysPrints(keys, ownWords))
    yield 'its prompt or conventions print the answer';
  // A kind may hide a figure for some options and rightly show it for others.
  const alike = Map.groupBy(
    keys,
    ({ solution: { problem } }) => `${problem.model?.type} ${Object.keys(problem.options)}`,
  );
  const figures = (key: QuestionKey) =>
    shownOf(key).figures.flatMap((figure) => textsIn({ ...figure, shows: [], neededWith: '' }));
  const isWork = (key: QuestionKey) =>
    shownOf(key).figures.some(({ neededWith = '' }) => neededWith in key.solution.problem.options);
  if (
    !options.pickedFromFigure?.includes(ask) &&
    [...alike.values()].some((same) => !isWork(same[0]) && alwaysPrints(same, figures))
  )
    yield 'its figure shows the answer; say what the kind "reveals" and the figure "shows"';
}

/** Grades the questions of these keys in many ways. Each sentence names a kind and a law that it breaks. */
export function brokenLaws(keys: readonly Key[], options: ContractOptions = {}): string[] {
  const graded = keys
    .flatMap(({ questions }) => questions)
    .filter(({ question }) => !question.byHand && !question.void);
  return [...Map.groupBy(graded, ({ question }) => question.problem.ask)].flatMap(([ask, own]) =>
    Array.from(faultsOfKind(ask, own, options), (fault) => `${ask}: ${fault}`),
  );
}

import { Unsolvable } from '../../reference/budget.js';
import { cached } from '../../common/collections.js';
import { mapRecord } from '../../common/data.js';
import { tidy as shown } from '../../common/phrases.js';
import {
  type Choice,
  entryShape,
  type FormulaShape,
  type FormulaValue,
  type Ranges,
  type RangesShape,
  type Shape,
  type Value,
} from '../shapes.js';
import { NEGLIGIBLE } from '../tolerance.js';
import { bestStretches, NARROWEST, type Stretch, wholeStretches } from './best-stretches.js';
import { merged } from './compare-ranges.js';
import type { Family } from './family.js';
import { polynomialFinder } from './polynomial.js';
import { type Interval, pointsOf } from './sample-points.js';

/** Finds one part of an answer in the whole of it. */
type Part = (whole: Value) => Value;

interface KeySource {
  readonly family: Family;
  readonly over: FormulaShape['over'];
  /** The whole key, or an answer, at one of the sample points. */
  valueAt(index: number): Value;
  /** The author's answer, whose formulas are the ones to print. */
  readonly authored?: Value;
  /** Called where a formula has no text. */
  lacksText?(): void;
}

const finders = new WeakMap<FormulaShape['over'], ReturnType<typeof polynomialFinder>>();

function polynomialThrough(over: FormulaShape['over'], samples: readonly number[]): string | undefined {
  const findPolynomial = cached(finders, over, () => polynomialFinder(pointsOf(over), Object.keys(over)));
  return samples.every((sample) => Math.abs(sample) < NEGLIGIBLE) ? '0' : findPolynomial(samples);
}

function formulaFor(part: Part, { family, over, valueAt, authored, lacksText }: KeySource): FormulaValue {
  const points = pointsOf(over);
  const samples = points.map((_, i) => (part(valueAt(i)) ?? 0) as number);
  const broken = samples.findIndex((sample) => !Number.isFinite(sample));
  if (broken >= 0) throw new Unsolvable(`the answer is not a finite number (with ${family.describe(points[broken])})`);
  let text = (part(authored) as FormulaValue | undefined)?.text;
  if (lacksText && !(text ??= polynomialThrough(over, samples))) lacksText();
  return {
    samples,
    get text() {
      return text ?? polynomialThrough(over, samples) ?? `${shown(samples[0])} where ${family.describe(points[0])}`;
    },
  };
}

/** The best choices once a tie has thinned out, in one direction. */
function survivors(stretches: readonly Stretch[], index: number, step: number): readonly number[] {
  let { best } = stretches[index];
  for (let i = index + step; stretches[i]?.best.every((choice) => best.includes(choice)); i += step) {
    best = stretches[i].best;
  }
  return best;
}

/** A tie is printed under the choices that outlast it: near γ = 0, say, all tie by rounding alone. */
function printedBest(stretches: readonly Stretch[], index: number): readonly number[] {
  const { best } = stretches[index];
  const thinned = [-1, 1].map((step) => survivors(stretches, index, step)).filter(({ length }) => length < best.length);
  return thinned.length > 0 ? thinned.flat() : best;
}

function rangesFor({ names, range: [first, last, whole] }: RangesShape, part: Part, { family }: KeySource): Ranges {
  const range = [first, last] as const;
  const stretches = (whole ? wholeStretches : bestStretches)(range, (value) => {
    const { picks, worth = [] } = part(family.keyAt([value])) as Choice;
    return { worths: Array.from(worth), best: picks.toSorted((a, b) => a - b) };
  });
  const decimals = Math.max(0, Math.ceil(-Math.log10(NARROWEST * (range[1] - range[0])) - 1e-9));
  const rounded = (end: number) => (range.includes(end) ? end : Number(end.toFixed(decimals)));
  const owners = stretches.map((_, index) => printedBest(stretches, index));
  const intervals = names.list.map((_, choice) =>
    merged(
      stretches.filter((_, i) => owners[i].includes(choice)).map(({ from, to }) => [rounded(from), rounded(to)]),
    ).map(([from, to]): Interval => (whole ? [from + 0.5, to - 0.5] : [from, to])),
  );
  return { intervals, stretches };
}

/** The key for a shape whose numbers have become formulas, and whose choices ranges. */
export function keyOver(shape: Shape, source: KeySource, part: Part = (whole) => whole): Value {
  const inner = (entry: Shape, key: string | number) =>
    keyOver(entry, source, (whole) => (part(whole) as Record<string, Value> | undefined)?.[key]);
  switch (shape.form) {
    case 'table': {
      const entries = shape.names.list.map((_, i) => (shape.free?.[i] ? undefined : inner(entryShape(shape, i), i)));
      const isZero = (entry: Value) => (entry as FormulaValue | undefined)?.samples?.every((sample) => sample === 0);
      return shape.sparse && !entries.every(isZero) ? entries.map((it) => (isZero(it) ? undefined : it)) : entries;
    }
    case 'record':
      return mapRecord(shape.fields, inner);
    case 'list': {
      const lengthAt = (_: unknown, i: number) => (part(source.valueAt(i)) as ArrayLike<Value>).length;
      const lengths = new Set(shape.length === undefined ? pointsOf(source.over).map(lengthAt) : [shape.length]);
      if (lengths.size > 1) throw new Unsolvable(`the number of ${shape.noun} items changes within the range`);
      return Array.from({ length: [...lengths][0] }, (_, i) => inner(shape.item, i));
    }
    case 'ranges':
      return rangesFor(shape, part, source);
    default:
      return formulaFor(part, source);
  }
}

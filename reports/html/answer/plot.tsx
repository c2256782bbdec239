import { scaleLinear, scaleLog } from 'd3-scale';
import { line } from 'd3-shape';

export interface Series {
  /** Written at the end of its line. Empty for a lone series. */
  readonly name: string;
  /** From the first step. One that is not finite leaves a gap. */
  readonly values: readonly number[];
  isWrong(index: number): boolean;
}

const [WIDTH, HEIGHT] = [340, 180];
const MARGIN = { left: 46, right: 12, top: 10, bottom: 34, names: 56 };
const MOST_POINTS = 200;
const MOST_DOTS = 30;
const LOG_SPAN = 1000;
const LABEL_HEIGHT = 11;
const DASHES = [undefined, '6 3', '2 3', '8 3 2 3'];
export const MOST_SERIES = DASHES.length;

const round = (x: number) => Math.round(x * 10) / 10;

function tickText(value: number): string {
  const size = Math.abs(value);
  const text = size >= 1e5 || (size > 0 && size < 1e-3) ? value.toExponential(1).replace('.0', '') : String(value);
  return text.replace('-', '−');
}

/** A series that falls or grows by orders of magnitude, as errors do, gets a log scale. */
function verticalScale(values: number[]) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const isLog = low > 0 && high / low > LOG_SPAN;
  const scale = (isLog ? scaleLog() : scaleLinear())
    .domain(low === high ? [low - 1, high + 1] : [low, high])
    .range([HEIGHT - MARGIN.bottom, MARGIN.top]);
  if (isLog) scale.nice();
  else scale.nice(4);
  const ticks = scale.ticks(4).filter((tick) => !isLog || /^1e/.test(tick.toExponential()));
  return { scale, ticks, isLog };
}

/** Heights for the names at the ends of lines, moved apart where they would overlap. */
function spacedOut(heights: number[]): number[] {
  const spaced = [...heights];
  let above = -Infinity;
  for (const i of [...heights.keys()].sort((a, b) => heights[a] - heights[b])) {
    above = spaced[i] = Math.max(heights[i], above + LABEL_HEIGHT);
  }
  return spaced;
}

export function Plot({ series, noun, first = 1 }: { series: readonly Series[]; noun: string; first?: number }) {
  const steps = series[0].values.length;
  const stride = Math.ceil(steps / MOST_POINTS);
  const indices = [...series[0].values.keys()].filter((i) => i % stride === 0 || i === steps - 1);
  const fits = (value: number) => Math.abs(value) < 1e100;
  const drawn = series.flatMap(({ values }) => indices.map((i) => values[i])).filter(fits);
  if (drawn.length < 2) return null;
  const { scale: y, ticks, isLog } = verticalScale(drawn);
  const right = WIDTH - (series.length > 1 ? MARGIN.names : MARGIN.right);
  const x = scaleLinear([first, first + steps - 1], [MARGIN.left + 6, right]);
  const ends = spacedOut(series.map(({ values }) => y(values.findLast(fits) ?? drawn[0])));

  function curve({ name, values, isWrong }: Series, index: number) {
    const path = line<number>(
      (i) => x(i + first),
      (i) => y(values[i]),
    )
      .defined((i) => fits(values[i]))
      .digits(1);
    const points = indices.filter((i) => fits(values[i]));
    const at = (i: number) => `M${round(x(i + first))} ${round(y(values[i]))}`;
    const crosses = points.filter(isWrong).slice(0, MOST_DOTS);
    return (
      <>
        <path class="line" d={path(indices)!} stroke-dasharray={DASHES[index]} />
        {steps <= MOST_DOTS && <path class="dots" d={points.map((i) => `${at(i)}h0`).join('')} />}
        {crosses.length > 0 && <path class="crosses" d={crosses.map((i) => `${at(i)}m-4-4l8 8m0-8l-8 8`).join('')} />}
        {name && (
          <text class="name" x={right + 8} y={round(ends[index]) + 3}>
            {name}
          </text>
        )}
      </>
    );
  }

  return (
    <svg class="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`The values by ${noun}`}>
      <path class="rules" d={ticks.map((tick) => `M${MARGIN.left} ${round(y(tick))}H${right}`).join('')} />
      <g text-anchor="end">
        {ticks.map((tick) => (
          <text x={MARGIN.left - 4} y={round(y(tick)) + 3}>
            {tickText(tick)}
          </text>
        ))}
      </g>
      <g text-anchor="middle">
        {x
          .ticks(6)
          .filter(Number.isInteger)
          .map((tick) => (
            <text x={round(x(tick))} y={HEIGHT - 19}>
              {tick}
            </text>
          ))}
        <text x={(MARGIN.left + right) / 2} y={HEIGHT - 4}>
          {isLog ? `${noun} (values on a log scale)` : noun}
        </text>
      </g>
      {series.map(curve)}
    </svg>
  );
}

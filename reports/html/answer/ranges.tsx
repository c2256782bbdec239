import { scaleLinear } from 'd3-scale';
import type { Ranges, RangesShape } from '../../../graders/shapes.js';
import { Table } from '../figures/table.js';
import type { Drawing, Part } from './drawing.js';
import { flagged, numberText } from './inline.js';

const MOST_INTERVALS = 10;

/** Each choice's intervals, as numbers and as bars along the param's range. */
export function drawRanges({ shape, value, mark }: Part<RangesShape>, drawing: Drawing) {
  const { intervals, unread } = value as Ranges;
  const [first, last] = shape.range;
  const percent = scaleLinear([first, last], [0, 100]).clamp(true);
  const span = (ends: readonly number[]) => ends.map((end) => numberText(end, drawing)).join(' to ');
  const rows = shape.names.list.map((name, index) => {
    const own = intervals[index].slice(0, MOST_INTERVALS);
    const more = intervals[index].length > own.length ? ' and more' : '';
    const text = unread?.includes(index) ? '?' : own.map(span).join(', ') + more || 'never';
    const bars = own.map(([from, to]) => (
      <i style={`left:${percent(from).toFixed(1)}%;right:${(100 - percent(to)).toFixed(1)}%`} />
    ));
    return [name, flagged(text, Array.isArray(mark) ? mark[index] : undefined), <span class="bar">{bars}</span>];
  });
  return <Table headings={[shape.names.noun, `best for ${shape.param} in`, span([first, last])]} rows={rows} />;
}

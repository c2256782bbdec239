import { record } from '../common/data.js';
import { firstOutcomes, type Draw, type Draws } from './draws.js';
import type { EnvelopeSpec } from './envelope.js';
import { PARAM_NAME } from './formula-tokens.js';
import { Params, type ParamFormulas } from './params.js';
import { quote } from '../common/phrases.js';
import { Reader } from './reader.js';

interface ParamsSection {
  readonly fixed: ParamFormulas;
  readonly draws: Draws;
}

const MAX_PARAMS = 500;

const INTEGER_BOUNDS = { whole: true, min: -1e12, max: 1e12 };

function readDraw({ choose, integer }: { choose?: string[]; integer?: string[] }, reader: Reader): Draw {
  if (choose?.length && !integer) return { choose };
  if (integer?.length === 2 && !choose) {
    const [from, to] = integer.map((text, i) => reader.at('integer', i).number(text, INTEGER_BOUNDS));
    if (from <= to) return { from, to };
  }
  reader.fault('a drawn param is {choose: [a, b, ...]} or {integer: [least, greatest]}');
  return { choose: ['0'] };
}

export function readParams({ params = {} }: EnvelopeSpec, root: Reader): ParamsSection {
  if (Object.keys(params).length > MAX_PARAMS) root.at('params').stop(`the limit is ${MAX_PARAMS} params`);
  const fixed: [string, string][] = [];
  const drawn: [string, Draw][] = [];
  for (const [name, written] of Object.entries(params)) {
    const reader = root.at('params', name);
    if (!PARAM_NAME.test(name))
      reader.fault(`${quote(name)} cannot stand in a formula: use letters, digits and _`, true);
    if (typeof written === 'string') fixed.push([name, written]);
    else drawn.push([name, readDraw(written, reader)]);
  }
  const section = { fixed: record(fixed), draws: record(drawn) };
  const sample = new Reader(
    new Params({ ...section.fixed, ...firstOutcomes(section.draws) }),
    ['params'],
    0,
    root.faults,
  );
  for (const [name, text] of fixed) sample.at(name).number(text);
  for (const [name, draw] of drawn) {
    if ('choose' in draw) draw.choose.forEach((text, i) => sample.at(name, 'choose', i).number(text));
  }
  return section;
}

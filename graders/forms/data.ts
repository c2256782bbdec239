import { asData, isRecord, mapRecord, type Data } from '../../common/data.js';
import { isPlainNumber } from '../../spec/formula.js';
import type { DataShape } from '../shapes.js';
import { CLASH, describeWritten, type Form, type Written } from './form.js';

function hasClash(written: Written): boolean {
  return (
    written === CLASH || (typeof written === 'object' && written !== null && Object.values(written).some(hasClash))
  );
}

/** Numbers go back to being numbers, unless that would change a name such as `007`. */
function asJson(data: Data): Written {
  if (typeof data === 'string') return isPlainNumber(data) && String(Number(data)) === data ? Number(data) : data;
  return isRecord(data) ? mapRecord(data as Record<string, Data>, asJson) : data.map(asJson);
}

export const dataForm: Form<DataShape, Data> = {
  read(shape, written, reading) {
    if (typeof written !== 'object')
      return reading.flaw(`expected ${shape.description}, not ${describeWritten(written)}`);
    if (hasClash(written)) return (reading.clash = reading.flaw('a key is given twice, with different values'));
    reading.understood++;
    return asData(written);
  },
  compare: (_, key, answer, tally) => tally.count(JSON.stringify(key) === JSON.stringify(answer)),
  write: (_, data) => asJson(data),
  describe: (shape) => shape.description,
};

/** Maps within maps as one row for each innermost value: its names, and then the value. */
export function flattened(nested: Written): Written[][] {
  if (!isRecord(nested)) return [[nested]];
  return Object.entries(nested).flatMap(([name, inner]) => flattened(inner).map((row) => [name, ...row]));
}

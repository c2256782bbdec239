import type { TextShape } from '../shapes.js';
import type { Form } from './form.js';

export const textForm: Form<TextShape, string> = {
  read(_, written, reading) {
    reading.understood++;
    if (typeof written === 'string') return written;
    const isLines = Array.isArray(written) && written.every((line) => typeof line === 'string');
    return isLines ? written.join('\n') : JSON.stringify(written);
  },
  compare: (_, key, answer, tally) => tally.count(key === answer),
  write: (_, text) => text,
  blank: () => '',
  describe: () => 'text',
};

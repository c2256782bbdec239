import type { TextShape } from '../shapes.js';
import type { Form } from './form.js';

/** JSON reads the `\beta` of a student's LaTeX as a backspace and "eta". */
const EATEN_COMMAND = /[\b\f\r](?=[a-z])|\t(?=(?:au|ext|heta|ilde|imes)\b)/g;
const withCommands = (text: string) => text.replace(EATEN_COMMAND, (control) => JSON.stringify(control).slice(1, -1));

export const textForm: Form<TextShape, string> = {
  read(_, written, reading) {
    reading.understood++;
    if (typeof written === 'string') return withCommands(written);
    const isLines = Array.isArray(written) && written.every((line) => typeof line === 'string');
    return isLines ? withCommands(written.join('\n')) : JSON.stringify(written);
  },
  compare: (_, key, answer, tally) => tally.count(key === answer),
  write: (_, text) => text,
  blank: () => '',
  describe: () => 'text',
};

import { code, plain } from '../../../common/prose.js';
import { compute, say, type Step } from '../../working/step.js';
import { isRecord, type Data } from '../../../common/data.js';
import { readDeclared } from '../../../spec/declared.js';
import type { Names } from '../../../spec/names.js';
import type { Reader } from '../../../spec/reader.js';
import { Anything, Either, ListOf, MapOf, Text } from '../../../spec/schema.js';
import { booleanIn } from '../../forms/boolean.js';
import { defineKind } from '../../plugin/kind.js';
import { BOOLEAN, choice, list, NUMBER, table, type Shape } from '../../shapes.js';
import { mapLeafShapes, someLeafShape } from '../../walk.js';
import { option, optional, readAuthored } from '../../plugin/options.js';

const choicesOption = option(
  Either([ListOf(Text()), MapOf(Text())], 'What the student picks from: names, or {A: its text, B: its text}.'),
  (written, reader): Names => {
    const names = Array.isArray(written) ? written : Object.keys(written);
    if (names.length < 2) reader.fault('there must be two choices or more');
    return {
      ...readDeclared(names, 'choice', reader),
      ...(!Array.isArray(written) && { texts: Object.values(written) }),
    };
  },
);

/** Its items share a shape, so they are exact only if all of them are counts. */
function listOfNumbers(answer: readonly Data[], reader: Reader): Shape {
  if (answer.length === 0) reader.stop('the list is empty, so it needs "choices"');
  const items = answer.map((item, i) => shapeOf(item, undefined, reader.at(i)));
  if (items.some(({ form }) => form !== 'number')) reader.stop('a list holds numbers, or else needs "choices"');
  return list(items.includes(NUMBER) ? NUMBER : items[0], 'part', { length: answer.length });
}

/** The author's answer tells its own shape. */
function shapeOf(answer: Data, choices: Names | undefined, reader: Reader): Shape {
  if (isRecord(answer)) {
    const parts = Object.keys(answer);
    if (parts.length === 0) reader.stop('the table has no entry');
    return table(
      { noun: 'part', list: parts },
      parts.map((name) => shapeOf(answer[name], choices, reader.at(name))),
    );
  }
  if (typeof answer !== 'string') return choices ? { form: 'set', names: choices } : listOfNumbers(answer, reader);
  if (answer.trim() === '') reader.stop('the answer is empty');
  if (choices?.list.includes(answer)) return choice(choices);
  if (booleanIn(answer) !== undefined) return BOOLEAN;
  if (choices && reader.path.at(-1) === 'answer') return choice(choices);
  const isCount = Number.isInteger(reader.number(answer)) && !answer.includes('.');
  return isCount ? { form: 'number', exact: true } : NUMBER;
}

/** A formula is shown with its params put in. */
function* statedSteps(answer: Data, choices: Names | undefined, reader: Reader, label: string): Generator<Step> {
  if (typeof answer !== 'string') {
    const isList = Array.isArray(answer);
    for (const [name, part] of Object.entries(answer))
      yield* statedSteps(part, choices, reader, isList ? `Part ${+name + 1}` : plain(name));
  } else if (choices?.list.includes(answer) || booleanIn(answer) !== undefined) yield say(`${label}: ${code(answer)}.`);
  else yield compute(label, reader.params.inTermsOf([], answer), reader.number(answer));
}

export const given = defineKind({
  ask: 'given',
  options: {
    answer: option(
      Anything('A number, a formula, a boolean, a choice, a list of numbers or of choices, or a map of those.'),
      (data) => data,
    ),
    choices: optional(choicesOption),
  },
  prompt: () => 'Give the answer.',
  // Said of any number, since saying it only of whole ones would tell which they are.
  conventions({ answer, choices, approximate, reader }) {
    const hasNumbers = someLeafShape(shapeOf(answer, choices, reader.at('answer')), ({ form }) => form === 'number');
    const lettered = choices?.texts?.map((text, i) => `**${plain(choices.list[i])}.** ${text}`) ?? [];
    return [...lettered, ...(hasNumbers && !approximate ? ['If the answer is a whole number, it must be exact.'] : [])];
  },
  shape({ answer, choices, approximate, reader }) {
    const shape = shapeOf(answer, choices, reader.at('answer'));
    return approximate ? mapLeafShapes(shape, (leaf) => (leaf.form === 'number' ? NUMBER : leaf)) : shape;
  },
  solve({ answer, choices, reader }) {
    const here = reader.at('answer');
    return readAuthored(shapeOf(answer, choices, here), answer, here);
  },
  explain: ({ answer, choices, reader }) => statedSteps(answer, choices, reader, "The author's answer"),
});

import { keyAsSubmission, type Key } from '../../graders/solve/key.js';
import type { QuestionKey } from '../../graders/solve/question-key.js';
import { shownKey } from '../../graders/solve/shown-key.js';
import { questionView } from '../../graders/view.js';
import { rubricLine, withinTolerance, worthOf } from '../wording.js';
import { drawFigure } from './figure.js';
import { indent } from './layout.js';
import { safeJson, safeText } from './safe.js';
import { drawValue } from './value.js';

export function drawKey(key: QuestionKey): string[] {
  const { shape, tolerance } = key.solution;
  if (shape.form !== 'text') {
    const { value, notes } = shownKey(key.solution);
    const lines = drawValue(shape, value, undefined, {
      figures: questionView(key).figures,
      number: withinTolerance(tolerance.abs),
    });
    return [...lines, ...notes];
  }
  const { modelAnswer, rubric } = key.guidance;
  return [
    'A person marks this.',
    ...(modelAnswer ? [modelAnswer] : []),
    ...rubric.map((item) => `- ${rubricLine(item)}`),
  ];
}

/** The solutions. A model is shown once, above the first question that asks about it. */
export function keyText({ title, variant, questions }: Key): string {
  const lines = [variant ? `${title} (variant ${variant})` : title];
  const shown = new Set<string>();
  const isNew = (text: string) => text !== '' && !shown.has(text) && shown.add(text);
  for (const key of questions) {
    const { id, points, bonus, practice, prompt, figures, modelNotes, notes } = questionView(key);
    const model = [...figures.map((figure) => drawFigure(figure).join('\n')), modelNotes.join('\n')].filter(isNew);
    const blocks = [...model, [prompt.trim(), ...notes].join('\n'), drawKey(key).join('\n')];
    const about = [worthOf({ points, bonus }), practice ? 'practice' : [], key.question.modelName ?? []]
      .flat()
      .join(', ');
    lines.push('', `== ${id} (${about})`, indent(blocks.join('\n\n').split('\n')).join('\n'));
  }
  return safeText(`${lines.join('\n')}\n`);
}

/** One answer to a line, which reads and diffs well. */
export function keyJson(key: Key): string {
  const { answers, ...labels } = keyAsSubmission(key);
  const lines = Object.entries(answers).map(([id, answer]) => `  ${safeJson(id)}: ${safeJson(answer)}`);
  return `${safeJson(labels).slice(0, -1)},"answers":{\n${lines.join(',\n')}\n}}`;
}

import type { QuestionView } from '../../graders/view.js';

type Typeset = (markdown: string) => string;

export function typesetQuestion(question: QuestionView, prose: Typeset, line: Typeset): QuestionView {
  const { prompt, modelNotes, notes, shape, opens } = question;
  const lines = shape.form === 'proof' && shape.lines.map(({ label, text }) => ({ label, text: line(text) }));
  return {
    ...question,
    prompt: prose(prompt),
    modelNotes: modelNotes.map(line),
    notes: notes.map(line),
    shape: lines ? { ...shape, lines } : shape,
    opens: opens && { title: opens.title, text: opens.text && prose(opens.text) },
  };
}

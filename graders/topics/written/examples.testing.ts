import * as fc from 'fast-check';

export default fc.record({ n: fc.integer({ min: 2, max: 50 }), holds: fc.boolean() }).map(({ n, holds }) => ({
  params: { n },
  questions: [
    { id: 'count', ask: 'given', answer: 'n^2' },
    { id: 'fraction', ask: 'given', answer: '1/(n+1)' },
    { id: 'boolean', ask: 'given', answer: holds },
    { id: 'choice', ask: 'given', choices: ['a', 'b', 'c'], answer: holds ? 'a' : 'c' },
    { id: 'set', ask: 'given', choices: ['a', 'b', 'c'], answer: holds ? ['a', 'b'] : [] },
    { id: 'parts', ask: 'given', choices: ['a', 'b'], answer: { size: 'n', odds: 0.25, pick: 'b', holds } },
    {
      id: 'proof',
      ask: 'proof',
      lines: { last: { text: `So ${n}.`, after: ['one', 'two'] }, one: { text: 'One.' }, two: { text: 'Two.' } },
      distractors: { stray: 'Three.' },
    },
    { id: 'lettered', ask: 'given', choices: { A: 'It halves.', B: 'It doubles.' }, answer: holds ? 'A' : 'B' },
    {
      id: 'bellman',
      ask: 'equation',
      left: 'V(s)',
      symbols: ["P(s'|s,a)", "R(s,a,s')", 'V(s)', 'gamma'],
      answer: `${holds ? 'max' : 'min'}_a sum_{s'} P(s'|s,a) (${n} R(s,a,s') + gamma V(s'))`,
    },
    { id: 'essay', ask: 'manual', points: 2, rubric: [{ text: 'Says why.', points: 2 }] },
  ],
}));

import { defineKind } from '../../plugin/kind.js';
import { list, NUMBER } from '../../shapes.js';
import { wordOption } from '../../plugin/options.js';

export const nonstationary = defineKind({
  ask: 'nonstationary',
  options: { utility: wordOption(['max', 'min'], 'The utility of a sequence is its largest or its smallest reward') },
  prompt: () => 'Give two sequences of rewards which show that this utility is not stationary.',
  conventions: ({ utility }) => [
    `The utility of a sequence is its ${utility === 'max' ? 'largest' : 'smallest'} reward.`,
    'Both must start with the same reward, and dropping it must change how they rank. A tie is a ranking too.',
  ],
  shape: () => list(list(NUMBER, 'step'), 'sequence', { length: 2 }),
  solve: ({ utility }) => [1, 2].map((second) => [utility === 'max' ? 3 : 0, second]),
  judge({ utility }, _, sequences) {
    if (sequences.length !== 2) return 'Give exactly two sequences.';
    if (sequences.some(({ length }) => length < 2)) return 'Each sequence needs a first reward and at least one more.';
    if (sequences[0][0] !== sequences[1][0]) return 'The two sequences start with different rewards.';
    const ranking = (dropped: number) => {
      const [a, b] = sequences.map((rewards) => Math[utility](...rewards.slice(dropped)));
      return Math.sign(a - b);
    };
    return ranking(0) !== ranking(1) || 'The two rank the same way with the first reward and without it.';
  },
});

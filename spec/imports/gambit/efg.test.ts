import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextError } from '../../faults.js';
import { parseEfg } from './efg.js';
import { parseNfg } from './nfg.js';

const GAME = `EFG 2 R "A coin and a guess" { "Ann" "Bo" }
"A comment"
c "" 1 "" { "heads" 1/4 "tails" .75 } 1 "ante" { -1, 1 }
p "" 2 1 "guess" { "h" "t" } 0
t "" 2 "right" { -2 2 }
t "" 3 "wrong" { 5/2, -5/2 }
p "" 2 1 0
t "" 3
t "" 0
`;

test('reads sets and outcomes that are named once, and adds those on the way to each leaf', () => {
  const guess = (h, t) => ({ Bo: { h, t }, set: 'guess' });
  expect(JSON.parse(JSON.stringify(parseEfg(GAME)))).toEqual({
    type: 'tree',
    players: ['Ann', 'Bo'],
    root: {
      chance: { heads: guess(['-3', '3'], ['1.5', '-1.5']), tails: guess(['1.5', '-1.5'], ['-1', '1']) },
      probs: ['0.25', '0.75'],
    },
  });
});

test.each([
  ['p "" 2 1 0', 'p "" 2 1 "" { "h" "x" } 0', /had the moves h, t before/],
  ['p "" 2 1 0', 'p "" 2 2 0', /is new, so it needs its moves/],
  ['t "" 3\n', 't "" 9\n', /outcome 9 is new/],
  ['t "" 0\n', '', /a node: c, p or t, but the file ends/],
  ['EFG 2', 'NFG 1', /must end in .nfg/],
])('%s as %s is refused', (sound, faulty, cause) => expect(() => parseEfg(GAME.replace(sound, faulty))).toThrow(cause));

test('any damage gives a game or a placed fault', async () => {
  const words = GAME.split(/(?<=\s)/);
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(words.length - 1), fc.constantFrom('', '"', '{', '}', '-1 ', '1/0 ', ...words)), {
        maxLength: 4,
      }),
      (edits) => {
        try {
          expect(parseEfg(edits.reduce((text, [at, word]) => text.with(at, word), words).join('')).type).toBe('tree');
        } catch (error) {
          expect(error).toBeInstanceOf(TextError);
        }
      },
    ),
    { numRuns: 2000 },
  );
});

test("in a file of three players, the first one's strategy changes fastest", () => {
  const { type, payoffs } = parseNfg(
    `NFG 1 R "" { "A" "B" "C" } { 2 1 2 } ${Array.from({ length: 12 }, (_, i) => i).join(' ')}`,
  );
  expect([type, payoffs[1][0][0], payoffs[0][0][1]]).toEqual(['normal-form', ['3', '4', '5'], ['6', '7', '8']]);
});

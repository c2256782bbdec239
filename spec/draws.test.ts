import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { drawFor, tagOf } from './draws.js';

const draws = { noise: { choose: ['0.1', '0.2', '0.3'] }, prize: { from: 5, to: 2000 } };

test('the draw never changes', () => {
  const drawn = ['s001', 's002', '007', 'Zoë'].map((student) =>
    Object.values(drawFor(draws, 'secret', student)).join(' '),
  );
  expect(drawn).toMatchInlineSnapshot(`
    [
      "0.3 1313",
      "0.2 393",
      "0.3 973",
      "0.3 1856",
    ]
  `);
  expect(tagOf(drawFor(draws, 'secret', 's001'), 'secret')).toMatchInlineSnapshot(`"v5fdf91702b"`);
});

test('the draw is as the docs state it', () => {
  const hex = createHash('sha256').update('["secret","s001","prize"]').digest('hex');
  expect(drawFor(draws, 'secret', 's001').prize).toBe(String(5 + (parseInt(hex.slice(0, 13), 16) % 1996)));
});

test('a param is drawn whatever the others are, and however an accent is encoded', () => {
  expect(drawFor({ prize: draws.prize }, 'secret', 'Zoe\u0308').prize).toBe(drawFor(draws, 'secret', 'Zo\u00EB').prize);
});

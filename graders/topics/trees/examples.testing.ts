import * as fc from 'fast-check';
import { listOf } from '../../../reference/arbitraries.testing.js';

const worth = fc.noBias(fc.integer({ min: -4, max: 9 }));

/** A tree with one level for each mover. */
function levels([mover, ...below], leaf) {
  const child = below.length > 0 ? levels(below, leaf) : leaf;
  if (mover === 'chance') return listOf(child, 2).map((chance) => ({ chance, probs: ['1/4', '3/4'] }));
  return listOf(child, 2, 3).map((children) => ({ [mover]: children }));
}

const tree = (movers, rest = {}, leaf = worth) => levels(movers, leaf).map((root) => ({ type: 'tree', root, ...rest }));

export default fc
  .record({
    models: fc.record({
      deep: tree(['max', 'min', 'max', 'min']),
      dice: tree(['max', 'chance', 'min']),
      careless: tree(['max', 'min'], { minRandom: 'epsilon' }),
      tuples: tree(['a', 'b', 'c'], { players: ['a', 'b', 'c'] }, listOf(worth, 3)),
      board: fc.record({
        type: fc.constant('tictactoe'),
        board: fc.constantFrom('.../.../...', 'X../.../...', 'XO./.X./...'),
        depth: fc.constant(2),
        symmetry: fc.boolean(),
      }),
    }),
    model: fc.constantFrom('deep', 'board'),
    order: fc.constantFrom('left-to-right', 'right-to-left', 'optimal'),
    pruneOnTie: fc.boolean(),
    of: fc.constantFrom('positions', 'games', 'nodes'),
  })
  .map(({ models, model, order, pruneOnTie, of }) => ({
    params: { epsilon: 0.25 },
    models,
    questions: [
      ...['deep', 'dice', 'careless', 'board'].map((model) => ({ ask: 'node-values', model })),
      { ask: 'leaf-values', model: 'board' },
      ...[model, 'tuples'].map((model) => ({ ask: 'best-move', model })),
      ...['pruned', 'cutoffs'].map((ask) => ({ ask, model, order, pruneOnTie })),
      { ask: 'positions', model: 'board', ply: 2 },
      { ask: 'count', model: 'board', of },
      { ask: 'node-payoffs', model: 'tuples' },
      { ask: 'subgame-perfect', model: 'tuples' },
      { ask: 'node-values', model: 'careless', at: ['1', '2'], over: { epsilon: [0, 1] } },
      { ask: 'best-move', model: 'careless', over: { epsilon: [0, 1] } },
    ].map((question, i) => ({ id: `${question.ask}-${i}`, ...question })),
  }));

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
      counts: fc
        .tuple(fc.integer({ min: 0, max: 4 }), fc.integer({ min: 0, max: 3 }), fc.constantFrom('mover', 'root'))
        .map(([a, b, winsOf]) => ({
          type: 'search-tree',
          winsOf,
          root: {
            wins: 5,
            visits: 12,
            moves: {
              l: { wins: 6, visits: 8, moves: { a: { wins: a, visits: 4 }, b: { wins: b, visits: 3 } } },
              r: { wins: 1, visits: 3 },
            },
          },
        })),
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
      { ask: 'pruned', model: 'dice', bounds: [-4, 9], pruneOnTie },
      { ask: 'node-ranges', model: 'dice', seen: 3, ...(pruneOnTie && { bounds: [-4, 9] }) },
      ...['uct-scores', 'mcts-selection'].map((ask) => ({ ask, model: 'counts', c: 0.7 })),
      { ask: 'mcts-update', model: 'counts', c: 0.7, result: 1 },
      { ask: 'best-move', model: 'deep', allTies: true },
      { ask: 'positions', model: 'board', ply: 2 },
      { ask: 'count', model: 'board', of },
      { ask: 'node-payoffs', model: 'tuples' },
      { ask: 'subgame-perfect', model: 'tuples' },
      { ask: 'node-values', model: 'careless', at: ['1', '2'], over: { epsilon: [0, 1] } },
      { ask: 'best-move', model: 'careless', over: { epsilon: [0, 1] } },
    ].map((question, i) => ({ id: `${question.ask}-${i}`, ...question })),
  }));

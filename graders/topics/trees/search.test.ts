import { describe, expect, test } from 'vitest';
import { alphaBeta, leftToRight } from '../../../reference/trees/alpha-beta.js';
import { optimalOrders } from '../../../reference/trees/optimal-order.js';
import { ticTacToeTree } from '../../../reference/trees/tictactoe.js';
import { leavesBelow, unfold } from '../../../reference/trees/tree.js';
import { boardText, readBoard } from '../../../spec/boards.js';
import { ask } from '../../grading.testing.js';
import { max, min, tree } from './trees.testing.js';

describe('pruned', () => {
  const game = tree(max(min(6, 7), min(5, max(1, 2), 9), min(6, 0)));

  test('a subtree equals its leaves, and hedging costs', () => {
    const question = ask(game, { ask: 'pruned' });
    expect(question.key()).toEqual(['2.2', '2.3', '3.2']);
    expect(question.score(['2.2.1', 'root.2.2.2', '2.3', '3.2'])).toBe(1);
    expect([['root'], ['1', '2', '3']].map(question.score)).toEqual([0, 0]);
  });

  test('the other tie rule and the other order are named', () => {
    const question = ask(game, { ask: 'pruned' });
    expect(question.result(['2.2', '2.3']).mistakes).toEqual(['tie-rule']);
    expect(question.result(ask(game, { ask: 'pruned', order: 'right-to-left' }).key()).mistakes).toContain(
      'order-reversed',
    );
  });

  test('with an optimal order, any refutation will do, but not a needless visit', () => {
    const question = ask(tree(max(min(1, 2, 9), min(5, 6))), { ask: 'pruned', order: 'optimal' });
    expect([['1.2', '1.3'], ['1.1', '1.3'], ['1.1', '1.2'], ['1.3']].map(question.score)).toEqual([1, 1, 1 / 3, 1 / 2]);
  });

  describe('where boards repeat', () => {
    const model = { type: 'tictactoe', board: 'XO./.X./..O', depth: 3 };
    const game = ticTacToeTree({ board: readBoard(model.board), depth: 3, weights: [1, 3], symmetry: false });
    const { tree, origin } = unfold(game.tree);

    /** The leaves skipped somewhere, and those never visited. */
    function readings(order) {
      const { visited } = alphaBeta(tree, { pruneOnTie: true, order });
      const leaves = (seen) =>
        leavesBelow(tree, [0])
          .filter((leaf) => visited[leaf] === seen)
          .map((leaf) => boardText(game.boards[origin[leaf]]));
      return [leaves(0), leaves(0).filter((board) => !leaves(1).includes(board))];
    }

    test('one that is skipped in one place and visited in another may be named or not', () => {
      const [skipped, never] = readings(leftToRight(tree));
      expect(new Set(skipped).size).toBeGreaterThan(new Set(never).size);
      const { score } = ask(model, { ask: 'pruned' });
      expect([skipped, never].map(score)).toEqual([1, 1]);
      expect(score([model.board])).toBeLessThan(1);
    });

    test('every optimal order counts, unless there are too many to check', () => {
      const answers = [...optimalOrders(tree, true)].flatMap(readings);
      expect(answers.length).toBeGreaterThan(2);
      expect(new Set(answers.slice(-6).map(ask(model, { ask: 'pruned', order: 'optimal' }).score))).toEqual(
        new Set([1]),
      );
      expect(ask({ type: 'tictactoe', depth: 4 }, { ask: 'pruned', order: 'optimal' }).faults()).toMatch(
        /too many optimal/,
      );
    });
  });

  test('the whole of tic-tac-toe is refused', () => {
    expect(ask({ type: 'tictactoe' }, { ask: 'pruned' }).faults()).toMatch(/549946 nodes, and the limit is 100000/);
  });
});

describe('cutoffs', () => {
  const cut = (alpha, beta, type = 'alpha') => ({ alpha, beta, type });

  test("the node's own bound may include the last child, or not", () => {
    const question = ask(tree(max(5, min(8, 3, 1), min(9, 2))), { ask: 'cutoffs' });
    expect(question.key()).toEqual({ 2: cut(5, 8) });
    expect([cut(5, 8), cut(5, 3, 'α'), cut(5, 4), cut(4, 3, 'beta')].map((it) => question.score({ 2: it }))).toEqual([
      1,
      1,
      2 / 3,
      1 / 3,
    ]);
    expect(question.score({ 2: cut(5, 3), 3: cut(5, 2) })).toBe(1 / 2);
  });

  test('feedback does not say which node is missing', () => {
    const { feedback } = ask(tree({ max: { a: 5, secret: min(3, 1) } }), { ask: 'cutoffs' }).result({});
    expect(feedback).toMatch(/Something is missing/);
    expect(feedback).not.toMatch(/secret/);
  });

  test('an empty map is the answer where nothing is skipped', () => {
    expect(ask(tree(max(min(1, 2), min(3, 4))), { ask: 'cutoffs' }).score({})).toBe(1);
  });

  test('optimal orders that differ only in their bounds are all right', () => {
    const question = ask(tree(max(4, 7, min(2, 5, 9))), { ask: 'cutoffs', order: 'optimal' });
    const answers = [cut(7, 'inf'), cut(4, 'inf'), cut(7, 5), cut(4, 2), cut(4, 5), cut(7, 9)];
    expect(answers.map((it) => question.score({ 3: it }))).toEqual([1, 1, 1, 1, 2 / 3, 2 / 3]);
  });
});

import * as fc from 'fast-check';
import { listOf } from '../../../reference/arbitraries.testing.js';

const payoff = fc.noBias(fc.integer({ min: -4, max: 9 }));
const pair = listOf(payoff, 2);
const guess = listOf(pair, 2).map(([left, right]) => ({ B: { left, right }, set: 'guess' }));

export default fc
  .record({
    hidden: fc.tuple(pair, guess, guess).map(([out, up, down]) => ({
      type: 'tree',
      players: ['A', 'B'],
      root: { A: { out, enter: { A: { up, down } } } },
    })),
    split: fc.tuple(pair, guess, guess).map(([stop, on, down]) => ({
      type: 'tree',
      players: ['A', 'B'],
      root: { A: { up: { A: { stop, on } }, down } },
    })),
    three: listOf(listOf(listOf(listOf(payoff, 3), 2), 2), 2).map((payoffs) => ({
      type: 'normal-form',
      players: { A: ['x', 'y'], B: ['x', 'y'], C: ['x', 'y'] },
      payoffs,
    })),
    stakes: listOf(listOf(payoff, 2), 2),
    cost: fc.integer({ min: 1, max: 8 }),
    flag: fc.boolean(),
  })
  .map(({ hidden, split, three, stakes, cost, flag }) => ({
    params: { c: cost },
    models: {
      hidden,
      split,
      three,
      stage: {
        type: 'matrix',
        rows: ['l', 'm', 'r'],
        payoffs: [
          [
            [1, 1],
            [5, 0],
            [0, 0],
          ],
          [
            [0, 5],
            [4, 4],
            [0, 0],
          ],
          [
            [0, 0],
            [0, 0],
            [3, 3],
          ],
        ],
      },
      pennies: {
        type: 'matrix',
        rows: ['h', 't'],
        payoffs: [
          [cost, -2],
          [-3, 4],
        ],
      },
      duel: {
        type: 'stochastic-game',
        discount: 0.5,
        states: {
          near: {
            rows: ['a', 'b'],
            payoffs: stakes,
            next: [
              ['far', 'near'],
              ['end', { near: 0.5, far: 0.5 }],
            ],
          },
          far: {
            rows: ['a', 'b'],
            payoffs: [
              [3, -1],
              [-2, 2],
            ],
            next: [
              ['near', 'end'],
              ['far', 'near'],
            ],
          },
        },
      },
      market: {
        type: 'continuous-game',
        choices: {
          q1: { range: [0, 30], payoff: 'q1 (23 - q1 - q2 - c)' },
          q2: { range: [0, 30], payoff: 'q2 (23 - q1 - q2 - c/2)' },
        },
      },
    },
    questions: [
      { ask: 'subgames', model: 'hidden' },
      { ask: 'subgames', model: 'split' },
      { ask: 'normal-form', model: 'hidden', reduced: flag },
      { ask: 'equilibrium', model: 'hidden', perfect: flag },
      { ask: 'pure-equilibria', model: 'hidden', perfect: flag },
      { ask: 'equilibrium', model: 'three' },
      { ask: 'pure-equilibria', model: 'three' },
      { ask: 'equilibrium', model: 'pennies', mixed: true },
      { ask: 'equilibrium', model: 'stage', rounds: 2, perfect: true, beyondStage: true },
      { ask: 'expected-payoffs', model: 'three', profile: { A: 'x', B: ['1/3', '2/3'], C: ['1/4', '3/4'] } },
      { ask: 'expected-payoffs', model: 'pennies' },
      { ask: 'stochastic-values', model: 'duel', ...(flag && { steps: 2 }) },
      { ask: 'stochastic-strategy', model: 'duel', player: flag ? 'row' : 'column' },
      { ask: 'best-reply', model: 'market', player: 'q1', against: { q2: 2.5 } },
      { ask: 'continuous-nash', model: 'market' },
      { ask: 'stackelberg', model: 'market', leader: 'q2' },
    ].map((question, i) => ({ id: `${question.ask}-${i}`, ...question })),
  }));

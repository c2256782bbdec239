# yaml-language-server: $schema=../../dist/schema.json
id: games
title: Games beyond one matrix
intro: Give numbers as fractions, or to three decimals. Where several answers are right, any one will do.

params: { a: 30, c: 6, x: 4, V: 2, C: 6 }

models:
  crossing:
    type: matrix
    rows: [go, wait]
    payoffs: [[[0, 0], [7, 2]], [[2, 7], [6, 6]]]
  contest:
    type: matrix
    rows: [hawk, dove]
    payoffs: [[[(V - C)/2, (V - C)/2], [V, 0]], [[0, V], [V/2, V/2]]]
  prices:
    type: matrix
    rows: [low, high, mid]
    payoffs: [[[1, 1], [5, 0], [0, 0]], [[0, 5], [4, 4], [0, 0]], [[0, 0], [0, 0], [3, 3]]]
  volunteers:
    type: normal-form
    players: { Ann: [help, pass], Bo: [help, pass], Cy: [help, pass] }
    payoffs:
      - [[[8, 8, 8], [8, 8, 9]], [[8, 9, 8], [8, 9, 9]]]
      - [[[9, 8, 8], [9, 8, 9]], [[9, 9, 8], [0, 0, 0]]]
  entry:
    type: tree
    players: [Entrant, Incumbent]
    root:
      Entrant:
        out: [0, 2]
        in:
          Entrant:
            fight: { Incumbent: { fight: [-3, -1], share: [1, -2] }, set: reply }
            share: { Incumbent: { fight: [-2, -1], share: [3, 1] }, set: reply }
  bluff:
    type: tree
    players: [Bettor, Caller]
    root:
      chance:
        high: { Bettor: { raise: { Caller: { call: [2, -2], fold: [1, -1] }, set: raised }, show: [1, -1] } }
        low: { Bettor: { raise: { Caller: { call: [-2, 2], fold: [1, -1] }, set: raised }, show: [-1, 1] } }
  market:
    type: continuous-game
    choices:
      q1: { range: [0, 60], payoff: q1 (a - q1 - q2 - c) }
      q2: { range: [0, 60], payoff: q2 (a - q1 - q2 - c) }

questions:
  - section: 1. Mixing and signals
    text: Two drivers reach a crossing at once.
  - { id: 1a, model: crossing, ask: expected-payoffs, profile: { row: [1/4, 3/4], column: [1/2, 1/2] } }
  - { id: 1b, model: crossing, ask: correlated-equilibrium, best: true, points: 2 }
  - { id: 1c, model: crossing, ask: regret-matching, player: row, history: [[go, go], [go, go], [wait, wait]] }
  - { id: 1d, model: contest, ask: stable-strategies, points: 2 }

  - section: 2. Three players
    text: A job is worth 9 to each of three people if anyone does it, and doing it costs 1.
  - { id: 2a, model: volunteers, ask: pure-equilibria }
  - { id: 2b, model: volunteers, ask: equilibrium, mixed: true, points: 2 }

  - section: 3. Hidden moves
  - { id: 3a, model: entry, ask: subgames, credit: all-or-nothing }
  - { id: 3b, model: entry, ask: normal-form, reduced: true, points: 2 }
  - { id: 3c, model: entry, ask: equilibrium, perfect: true }
  - { id: 3d, model: bluff, ask: equilibrium, points: 2 }
  - { id: 3e, model: bluff, ask: expected-payoffs, profile: { answerTo: 3d } }

  - section: 4. Playing again
  - { id: 4a, model: prices, ask: equilibrium, rounds: 2, perfect: true, beyondStage: true, points: 2 }
  - { id: 4b, model: crossing, ask: folk-region, points: 2 }

  - section: 5. Quantities
  - { id: 5a, model: market, ask: best-reply, player: q1, against: { q2: x }, over: { x: [0, 20] } }
  - { id: 5b, model: market, ask: continuous-nash, over: { a: [20, 60], c: [0, 10] }, points: 2 }
  - { id: 5c, model: market, ask: stackelberg, leader: q1 }

# yaml-language-server: $schema=../../dist/schema.json
id: programming
title: Planning and learning in three environments
intro: |
  Write the programs yourself, in any language, and hand in only their results. The lake's table is in `problems.json`
  and in Gymnasium's `env.unwrapped.P`. For the taxi and blackjack, learn from played episodes, not from the table.

models:
  lake: { type: environment, name: frozen-lake, args: { map: 8x8 }, discount: 0.95 }
  taxi: { type: environment, name: taxi, discount: 0.99 }
  blackjack: { type: environment, name: blackjack, discount: 1 }

questions:
  - id: lake-values
    points: 3
    prompt: Run value iteration on the lake, and give $V^*$.
    ask: values
    model: lake
    stopAt: 0.00001
    mistakes: { stopped-early: 0.5 }

  - id: lake-random
    points: 2
    prompt: Evaluate the policy that takes each action equally often. Give $V^\pi$.
    ask: values
    model: lake
    policy: uniform
    stopAt: 0.00001
    tolerance: { abs: 0.0001 }

  - id: lake-policy
    points: 3
    prompt: Run policy iteration from that policy, and give the policy that it ends on.
    ask: learned-policy
    model: lake

  - id: taxi
    points: 4
    prompt: Learn to drive the taxi by Q-learning. Give the policy that is greedy for your final $Q$.
    ask: learned-policy
    model: taxi
    within: 0.5
    zeroAt: 20

  - id: blackjack
    points: 4
    prompt: Learn blackjack by Monte Carlo control. Give the policy that is greedy for your final $Q$.
    ask: learned-policy
    model: blackjack
    within: 0.03
    zeroAt: 0.2

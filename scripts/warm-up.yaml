# The build checks the key of this assignment, so that the code which most assignments need is in the command's cache.
title: Warm-up
params: { gamma: 0.9 }
models:
  world:
    type: gridworld
    grid: |
      .  #  +1
      S  .  -1
    noise: 1/5
    rewardOn: entry
    discount: gamma
  machine:
    type: mdp
    discount: 1
    start: uniform
    terminal: [sold]
    rewards: { fine: { sell: 2 }, worn: -1 }
    transitions:
      fine: { use: { fine: 0.5, worn: 0.5 }, sell: { sold: 1 } }
      worn: { use: { worn: 1 }, sell: { sold: 1 } }
    sensor: { fine: { hum: 0.8, rattle: 0.2 }, '*': { hum: 0.3, rattle: 0.7 } }
  tree: { type: tree, root: { max: [{ min: [5, 7] }, { min: [1, 9] }] } }
  game: { type: matrix, rows: [a, b], payoffs: [[3, -1], [-2, 1]] }
  play: { type: episodes, actions: [go], discount: gamma, terminal: [T], episodes: [[A, go, 1, B, go, 2, T]] }
questions:
  - { id: 1, ask: values, model: world, prompt: 'With {{gamma}}.' }
  - { id: 2, ask: values, model: machine, steps: 2, each: true }
  - { id: 3, ask: q-values, model: world, policy: &plan [right, up] }
  - { id: 4, ask: policy, model: machine }
  - { id: 5, ask: occupancy, model: world, policy: *plan, each: true }
  - { id: 6, ask: return, model: world, policy: uniform }
  - { id: 7, ask: bellman-error, model: world, steps: 2, each: true, tolerance: { decimals: 4 } }
  - { id: 8, ask: belief, model: machine, history: [{ action: use, observation: hum }] }
  - { id: 9, ask: node-values, model: tree }
  - { id: 10, ask: pruned, model: tree }
  - { id: 11, ask: nash, model: game }
  - { id: 12, ask: game-value, model: game }
  - { id: 13, ask: q-learning, model: play, rate: 0.5 }
  - id: 14
    ask: given
    answer: 2

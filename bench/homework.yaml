title: Benchmark homework
params: { gamma: 0.95, prize: 5 }
models:
  maze:
    type: gridworld
    grid: |
      .  .  #  G
      .  .  .  -3
      S  #  .  .
    legend: { G: { reward: prize, terminal: true } }
    noise: 0.1
    stepReward: -0.2
    rewardOn: entry
    discount: gamma
  tree:
    type: tree
    root: { max: [{ min: [7, 4, 9] }, { min: [6, prize, 11] }, { min: [1, 8, 3] }] }
  duel: { type: matrix, rows: [near, far], payoffs: [[prize, -2], [-1, 3]] }
questions:
  - { id: q1, ask: occupancy, model: maze, policy: &route [up, right, right, right, up] }
  - { id: q2, ask: occupancy, model: maze, policy: *route, each: true }
  - { id: q3, ask: return, model: maze, policy: *route }
  - { id: q4, ask: values, model: maze, steps: 5, each: true }
  - { id: q5, ask: values, model: maze }
  - { id: q6, ask: q-values, model: maze }
  - { id: q7, ask: values, model: maze, policy: uniform }
  - { id: q8, ask: policy, model: maze }
  - { id: q9, ask: bellman-error, model: maze, steps: 10, each: true }
  - { id: q10, ask: node-values, model: tree }
  - { id: q11, ask: game-value, model: duel }
  - { id: q12, ask: nash, model: duel }

# yaml-language-server: $schema=../../dist/schema.json
id: four-by-three
title: The 4x3 world (after Russell and Norvig, Artificial Intelligence, 3rd edition, chapter 17)
params: { gamma: 1, step: -0.04 }

models:
  world:
    type: gridworld
    grid: |
      .  .  .  +1
      .  #  .  -1
      S  .  .  .
    noise: 0.2
    stepReward: step
    rewardOn: state
    discount: gamma

questions:
  - id: warm-up
    prompt: The robot starts at $(1,1)$ and tries to move up, once. How likely is it to be in each cell?
    ask: occupancy
    policy: [up]
    practice: true

  - id: plan
    points: 2
    prompt: Now it tries up, up, right, right, right, wherever it finds itself. How likely is it to end in each cell?
    ask: occupancy
    policy: [up, up, right, right, right]
    mistakes: { one-step-short: 0.5 }

  - id: utilities
    points: 3
    prompt: Find the utility $V^*$ of each cell, to three decimals.
    ask: values
    mistakes: { reward-timing: 0.5 }
    # Figure 17.3 of the book. The solver checks it.
    answer:
      - [0.812, 0.868, 0.918, +1]
      - [0.762, '#', 0.660, -1]
      - [0.705, 0.655, 0.611, 0.388]

  - id: policy
    points: 2
    prompt: Look one step ahead on your utilities. Which move is best in each cell?
    ask: policy
    values: { answerTo: utilities }

  - id: q
    prompt: With a discount of $\gamma = {{gamma}}$, find $Q^*$ for each move at $(3,2)$.
    ask: q-values
    at: (3,2)
    with: { gamma: 0.9 }

  - id: hurry
    prompt: Each step now has a reward of ${{step}}$. Find an optimal policy.
    ask: policy
    with: { step: -2 }
    credit: all-or-nothing # "right" everywhere would earn most of the points

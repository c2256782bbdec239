id: week-5
title: A prize of your own
seed: replace this with a secret of your own
params:
  prize: {integer: [5, 900]}
  slip: {choose: [0.1, 0.2, 1/3]}
models:
  hall: {type: gridworld, grid: S . G, legend: {G: {reward: prize, terminal: true}}, noise: slip, rewardOn: entry, discount: 0.9}
questions:
  - {id: v, ask: values, points: 2}
  - id: numbered
    ask: proof
    lines:
      1: {text: 'The prize is positive.'}
      2: {text: 'So an earlier prize is worth more.', after: [1]}
      3: {text: 'So moving right is best.', after: [2]}
    distractors: {4: 'The discount is 1.'}
  - id: lookalike
    ask: proof
    lines:
      L1: {text: 'Every reward is bounded.'}
      L2: {text: 'The discounted sum is at most a geometric series.', after: [L1]}
      L3: {text: 'So each value is finite.', after: [L2]}

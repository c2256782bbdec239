title: A tour of the topics
params: {gamma: 0.9, epsilon: 0.2}
models:
  yard:
    type: gridworld
    grid: |
      .  .  +2
      S  #  -3
    noise: 0.1
    stepReward: -0.1
    rewardOn: entry
    discount: gamma
  pump:
    type: mdp
    discount: 0.8
    start: uniform
    transitions:
      sound: {run: {sound: 0.7, leaky: 0.3}, mend: {sound: 1}}
      leaky: {run: {leaky: 1}, mend: {sound: 0.9, leaky: 0.1}}
    rewards: {sound: {run: 4, mend: -1}, leaky: {run: 1, mend: -2}}
    sensor: {sound: {dry: 0.9, wet: 0.1}, leaky: {dry: 0.25, wet: 0.75}}
  duel: {type: tree, root: {max: {a: {min: [6, 9]}, b: {min: [4, 11, 1]}, c: {min: [8, 7]}}}}
  sloppy: {type: tree, minRandom: epsilon, root: {max: {safe: {min: [4, 5]}, bold: {min: [1, 13]}}}}
  chicken: {type: matrix, rows: [yield, press], payoffs: [[[3, 3], [1, 5]], [[5, 1], [0, 0]]]}
  log:
    type: episodes
    discount: gamma
    actions: [walk, ride]
    terminal: [home]
    episodes: [[work, ride, -2, shop, walk, 5, home], [shop, ride, -1, work, walk, 3, home]]
  levers: {type: bandit, arms: [tin, gold], pulls: [[tin, 1], [gold, 6], [gold, 3], [tin, 4]]}
questions:
  - {id: values, ask: values, model: yard, points: 4}
  - {id: policy, ask: policy, model: yard, points: 2}
  - {id: try, ask: values, model: yard, steps: 1, practice: true, points: 0}
  - {id: q, ask: q-values, model: pump, points: 4}
  - {id: belief, ask: belief, model: pump, history: [{action: run, observation: wet}]}
  - {id: root, ask: best-move, model: duel}
  - {id: pruned, ask: pruned, model: duel}
  - {id: ranges, ask: best-move, model: sloppy, over: {epsilon: [0, 1]}}
  - {id: nash, ask: all-nash, model: chicken, points: 3}
  - {id: td, ask: td-values, model: log, rate: 0.5, points: 2}
  - {id: returns, ask: n-step-returns, model: log, n: 1, values: {answerTo: td}, points: 2}
  - {id: sarsa, ask: sarsa, model: log, rate: 0.5}
  - {id: arms, ask: arm-values, model: levers}
  - {id: count, ask: given, prompt: How many policies has the pump?, answer: 4, bonus: true}
  - id: improves
    ask: proof
    prompt: Show that a greedy step makes no policy worse.
    lines:
      greedy: {text: 'Let $\pi_2$ be greedy for $V_1$.'}
      once: {text: 'One backup under $\pi_2$ lowers no entry of $V_1$.', after: [greedy]}
      monotone: {text: 'Backups are monotone.'}
      limit: {text: 'So repeated backups rise to $V_2 \ge V_1$.', after: [once, monotone]}
    distractors: {finite: 'There is just one policy.'}
  - {id: why, ask: manual, points: 2, prompt: Why discount?, rubric: Gives one sound reason.}

# An answer of every form, for the tests of the page.
title: Every form
intro: Answer with $\gamma = 0.9$ unless told otherwise.
params: {epsilon: 0.25}
models:
  world:
    type: gridworld
    grid: |
      .  .  .  +1
      .  #  .  -1
      S  .  .  .
    noise: 0.2
    stepReward: -0.04
    rewardOn: state
    discount: 0.9
  racing:
    type: mdp
    discount: 0.5
    terminal: [hot]
    transitions:
      cool: {slow: {cool: 1}, fast: {cool: 0.5, warm: 0.5}}
      warm: {slow: {cool: 0.5, warm: 0.5}, fast: {hot: 1}}
    rewards: {cool: {slow: 1, fast: 2}, warm: {slow: 1, fast: -10}}
  game:
    type: tree
    root: {max: {left: {min: [3, 12, 8]}, middle: {min: [2, 4, 6]}, right: {min: [14, 5, 2]}}}
  careless:
    type: tree
    minRandom: epsilon
    root: {max: {left: {min: [3, 4]}, right: {min: [2, 14]}}}
  noughts: {type: tictactoe, depth: 2, symmetry: true}
  meet: {type: matrix, rows: [opera, match], payoffs: [[[2, 1], [0, 0]], [[0, 0], [1, 2]]]}
questions:
  - {id: values, ask: values, model: world, practice: true}
  - {id: policy, ask: policy, model: world}
  - {id: q, ask: q-values, model: world}
  - {id: moves, ask: transitions, model: world, at: ['(1,1)', '(3,2)']}
  - {id: sweeps, ask: values, model: world, steps: 2, each: true}
  - {id: states, ask: states, model: racing}
  - {id: racing-q, ask: q-values, model: racing}
  - {id: rounds, ask: policy-iteration, model: racing, policy: slow}
  - {id: proper, ask: proper, model: racing, policy: fast}
  - {id: same, ask: equivalent-mdp, model: racing, rewards: state}
  - {id: nodes, ask: node-values, model: game}
  - {id: best, ask: best-move, model: game}
  - {id: pruned, ask: pruned, model: game}
  - {id: cutoffs, ask: cutoffs, model: game}
  - {id: formula, ask: node-values, model: careless, at: left, over: {epsilon: [0, 1]}}
  - {id: ranges, ask: best-move, model: careless, over: {epsilon: [0, 1]}}
  - {id: boards, ask: positions, model: noughts, ply: 1}
  - {id: pure, ask: pure-nash, model: meet}
  - {id: all, ask: all-nash, model: meet}
  - {id: dominant, ask: dominant, model: meet}
  - id: proof
    ask: proof
    lines:
      bound: {text: 'For each state, $|BU(s) - BV(s)| \le \gamma \|U - V\|$.'}
      norm: {text: 'Take the largest over the states.', after: [bound]}
      done: {text: 'So $B$ contracts by $\gamma$.', after: [norm]}
    distractors: {linear: '$B$ is linear.'}
  - {id: essay, ask: manual, prompt: Why does value iteration converge?}

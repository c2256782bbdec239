# yaml-language-server: $schema=../../dist/schema.json
id: practice
title: Practice without end
intro: Each answer is graded as you type. Ask for the working when you are stuck, and for another problem when you are done.

params:
  hit: { choose: [0.7, 0.75, 0.8, 0.9] }
  stay: { choose: [0.6, 0.7, 0.8] }
  first: { integer: [1, 4] }
  second: { integer: [5, 9] }

models:
  tree: { type: tree, generate: { branching: [3, 2, 2], leaves: [0, 30] } }
  chain: { type: mdp, discount: 0.5, generate: { states: 3, actions: 2, rewards: [-5, 5] } }
  world: { type: gridworld, noise: 0.2, discount: 0.9, rewardOn: state, generate: { width: 3, height: 2, terminals: [10, -5] } }
  game: { type: matrix, rows: [top, middle, bottom], columns: [left, centre, right], generate: { payoffs: [0, 9] } }
  walks: { type: episodes, discount: 1, generate: { from: chain, episodes: 1, steps: 4 } }
  press:
    type: mdp
    start: { sound: 0.5, worn: 0.5 }
    transitions:
      sound: { run: { sound: stay, worn: 1 - stay } }
      worn: { run: { worn: 0.9, sound: 0.1 } }
    sensor:
      sound: { quiet: hit, rattle: 1 - hit }
      worn: { quiet: 0.3, rattle: 0.7 }
  levers:
    type: bandit
    arms: [a, b]
    pulls: [[a, first], [b, second], [b, 2], [a, 7], [b, first]]

questions:
  - section: Game trees
  - { id: minimax, ask: node-values, model: tree, practice: true }
  - { id: alpha-beta, ask: pruned, model: tree, practice: true }
  - section: Markov decision processes
  - { id: sweeps, ask: values, model: chain, steps: 2, each: true, practice: true }
  - { id: grid, ask: values, model: world, steps: 3, credit: all-or-nothing, practice: true }
  - section: Beliefs
  - { id: filter, ask: belief, model: press, history: [{ action: run, observation: rattle }], practice: true }
  - section: Learning
  - { id: td, ask: td-values, model: walks, rate: 0.5, practice: true }
  - { id: bandit, ask: ucb-scores, model: levers, c: 2, practice: true }
  - section: Matrix games
  - { id: nash, ask: pure-nash, model: game, practice: true }

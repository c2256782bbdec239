id: cooperation
title: Coalitions and matchings
plugins: [./cooperation.mjs]
params: { all: 24 }

models:
  venture:
    type: coalitions
    players: [A, B, C]
    worth: { A: 3, A B: 12, A C: 18, B C: 6, A B C: all }
  placements:
    type: market
    left: { p: [x, y, z], q: [y, z, x], r: [z, x, y] }
    right: { x: [q, r, p], y: [r, p, q], z: [p, q, r] }

questions:
  - { id: 1a, ask: shapley, model: venture, points: 3, mistakes: { even-coalitions: 0.5 } }
  - { id: 1b, ask: in-core, model: venture, shares: { answerTo: 1a } }
  - { id: 1c, ask: shapley, model: venture, at: A, over: { all: [18, 40] } }
  - { id: 2a, ask: stable-matching, model: placements }
  - { id: 2b, ask: stable-matching, model: placements, proposing: right }

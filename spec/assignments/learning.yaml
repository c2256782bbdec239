# yaml-language-server: $schema=../../dist/schema.json
id: learning
title: Learning from experience
edits: { titles: [Learning from experience] } # Kits made without the id name the assignment by its title.
intro: |
  A delivery robot has no map of its building. All that it knows comes from the trips in its log.
  Work each update in order, and give numbers to three decimals or more.

models:
  trips:
    type: episodes
    discount: 0.9
    terminal: [done]
    actions: [fast, safe]
    episodes:
      - [dock, safe, -1, hall, fast, -2, lab, safe, 10, done]
      - [dock, fast, -1, hall, fast, -4, dock, safe, -1, hall, safe, -1, lab, fast, -6, done]
      - [hall, safe, -1, lab, safe, 8, done]
  yard:
    type: episodes
    discount: 0.5
    terminal: [done]
    actions: [fast, safe]
    episodes:
      - [gate, fast, -3, ramp, fast, 6, done]
    features:
      names: [bias, speed, slope]
      actions:
        gate: { fast: [1, 2, 0], safe: [1, 1, 0] }
        ramp: { fast: [1, 2, 1], safe: [1, 0.5, 1] }
  lookahead:
    type: search-tree
    winsOf: mover
    players: 1
    root: { wins: 6, visits: 10, moves: { fast: { wins: 5, visits: 7 }, safe: { wins: 1, visits: 3 } } }
  chargers:
    type: bandit
    arms: [red, green, blue]
    pulls: [[red, 2], [green, 5], [green, 1], [blue, 2], [green, 4], [red, 3], [green, 4]]

questions:
  - id: 1a
    points: 2
    model: trips
    ask: mc-values
    visits: first
    prompt: Estimate the value of each place by first-visit Monte Carlo.
    mistakes: { visits-swapped: 0.5 }
  - id: 1b
    points: 2
    model: trips
    ask: estimated-transitions
    prompt: Build a model from the log. Where does each action lead, and how often?
  - id: 1c
    points: 3
    model: trips
    ask: batch-td
    prompt: |
      The robot replays its whole log through TD(0) until nothing changes. Which values does it end with?
      You can find them without replaying anything.

  - id: 2a
    points: 3
    model: trips
    ask: td-values
    rate: 0.4
    prompt: Now the robot learns as it goes, and sees each step only once. Find $V$ after the three trips.
  - id: 2b
    points: 2
    model: trips
    ask: n-step-returns
    n: 2
    values: { answerTo: 2a }
    prompt: Hold those values fixed. Find the two-step return from each of the ten steps in the log.
  - id: 2c
    points: 3
    model: trips
    ask: td-values
    rate: 0.4
    lambda: 0.5
    traces: replacing
    prompt: Start again, and let each error reach earlier places too. Find $V$ after TD($\lambda$).
    mistakes: { traces-swapped: 0.5 }

  - id: 3a
    points: 3
    model: trips
    ask: q-learning
    rate: 0.4
    prompt: To choose a speed, the robot needs $Q$. Find the table that Q-learning leaves.
    mistakes: { sarsa-for-q: 0.5 }
  - id: 3b
    points: 3
    model: trips
    ask: sarsa
    rate: 0.4
    prompt: Find the table that SARSA leaves on the same trips.
    mistakes: { q-for-sarsa: 0.5 }
  - id: 3c
    points: 2
    model: trips
    ask: expected-sarsa
    rate: 0.4
    epsilon: 0.2
    at: hall
    prompt: Find the two Q-values in the hall after Expected SARSA, for an $\varepsilon$-greedy robot.

  - id: 4a
    points: 3
    model: yard
    ask: linear-weights
    method: q-learning
    rate: 0.1
    weights: { bias: 1, speed: -1, slope: 2 }
    prompt: Outdoors there are too many places for a table, so $Q$ is linear. Find the weights after this trip.
    mistakes: { weights-in-turn: 0.5 }
  - id: 4b
    points: 2
    model: yard
    ask: linear-q-values
    weights: { answerTo: 4a }
    prompt: Find all four Q-values under the new weights.

  - id: 5a
    points: 1
    model: chargers
    ask: arm-values
    prompt: Each of three chargers gives a random amount of energy. Estimate each one's mean.
  - id: 5b
    points: 2
    model: chargers
    ask: exploring-pulls
    prompt: The robot chose $\varepsilon$-greedily. At which visits must it have been exploring?
  - id: 5c
    points: 1
    model: chargers
    ask: arm-odds
    epsilon: 0.3
    credit: all-or-nothing
    estimates: { answerTo: 5a }
    prompt: How likely is the robot to go to each charger next?
  - id: 5d
    points: 2
    model: chargers
    ask: ucb-scores
    c: 2
    estimates: { answerTo: 5a }
    prompt: Suppose that it changes to UCB for its next visit. Find each charger's score.
    mistakes: { log-ten: 0.5 }

  - section: Policies that learn
  - id: 6a
    points: 2
    ask: equation
    left: Q(s,a)
    given: ["s'"]
    symbols: ['Q(s,a)', r, alpha, gamma]
    answer: Q(s,a) + alpha (r + gamma max_{a'} Q(s',a') - Q(s,a))
    prompt: The robot takes $a$ in $s$, earns $r$ and reaches $s'$. Write the new $Q(s,a)$ of Q-learning.
  - id: 6b
    points: 2
    model: trips
    ask: off-policy-values
    target: safe
    behaviour: uniform
    weighting: ordinary
    visits: first
    prompt: The log was made by choosing at random. Use it to estimate the values of always taking the safe way.
  - id: 6c
    points: 2
    model: yard
    ask: reinforce
    weights: 0
    rate: 0.1
    update: episode
    prompt: Learn a softmax policy from the trip through the yard, by REINFORCE.
  - id: 6d
    points: 1
    model: lookahead
    ask: uct-scores
    c: 1
    prompt: The robot plans by Monte Carlo tree search. Find the score of each first move.

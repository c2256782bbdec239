# yaml-language-server: $schema=../../dist/schema.json
id: aima-17
title: Making complex decisions (after Russell and Norvig, Artificial Intelligence, 3rd edition, chapter 17)
intro: |
  Each question's id begins with the number of the book's exercise. A state's utility is written $U$ in the book and
  $V$ in some notes below: they are the same thing.

params: { gamma: 1, step: -0.04, r: 0, A: 4, d: 2 }

models:
  four-by-three:
    type: gridworld
    grid: |
      .  .  .  +1
      .  #  .  -1
      S  .  .  .
    noise: 0.2
    stepReward: step
    rewardOn: state
    discount: gamma

  # Exercise 17.4 is about any MDP. This one is invented, so that the construction can be checked.
  ferry:
    type: mdp
    discount: 0.64
    terminal: [shore]
    transitions:
      dock: { sail: { shore: 3/4, dock: 1/4 }, row: { island: 1 } }
      island: { row: { shore: 1/2, dock: 1/2 } }
    rewards:
      dock: { sail: { shore: 8, dock: -4 }, row: { island: -1 } }
      island: { row: { shore: 10, dock: -2 } }

  four-squares:
    type: mdp
    discount: 1
    terminal: [B43, A31]
    minimizer: [B13, B24, B32]
    rewards: { B43: 1, A31: -1 }
    transitions:
      A12: { right: { B32: 1 } }
      A14: { right: { B24: 1 } }
      A23: { left: { B13: 1 }, right: { B43: 1 } }
      A34: { left: { B24: 1 } }
      B13: { left: { A12: 1 }, right: { A14: 1 } }
      B24: { left: { A23: 1 } }
      B32: { left: { A31: 1 }, right: { A34: 1 } }

  three-by-three:
    type: gridworld
    grid: |
      r  .  +10
      .  .  .
      .  .  .
    legend: { r: { reward: r } }
    noise: 0.2
    stepReward: -1
    rewardOn: state
    discount: 0.99

  corridors:
    type: gridworld
    grid: |
      prize  toll*99  lastToll
      S      #*100
      fine   wage*99  lastWage
    legend:
      S: { actions: [up, down] }
      prize: { reward: 50, actions: [right] }
      toll: { reward: -1, actions: [right] }
      lastToll: { reward: -1, terminal: true }
      fine: { reward: -50, actions: [right] }
      wage: { reward: 1, actions: [right] }
      lastWage: { reward: 1, terminal: true }
    rewardOn: state
    discount: gamma

  three-states:
    type: mdp
    discount: gamma
    terminal: [3]
    transitions:
      1: { a: { 1: 0.2, 2: 0.8 }, b: { 1: 0.9, 3: 0.1 } }
      2: { a: { 1: 0.8, 2: 0.2 }, b: { 2: 0.9, 3: 0.1 } }
    rewards: { 1: -1, 2: -2 }

  wall-sensor:
    type: gridworld
    grid: |
      .  .  .  +1
      .  #  .  -1
      .  .  .  .
    noise: 0.2
    rewardOn: state
    start: uniform
    sensor:
      (3,1): &one-wall { one: 0.9, two: 0.1 }
      (3,2): *one-wall
      (3,3): *one-wall
      '*': { one: 0.1, two: 0.9 }

  five-weapons:
    type: matrix
    rows: [rock, paper, scissors, fire, water]
    payoffs:
      - [0, -1, 1, -1, 1]
      - [1, 0, -1, -1, 1]
      - [-1, 1, 0, -1, 1]
      - [1, 1, 1, 0, -1]
      - [-1, -1, -1, 1, 0]

questions:
  - id: 17.1-warm-up
    prompt: An agent at $(1,1)$ in the 4x3 world tries to move up, twice. How likely is it to be in each cell?
    ask: occupancy
    model: four-by-three
    policy: [up, up]
    practice: true

  - id: 17.1a
    points: 3
    prompt: |
      From $(1,1)$ the agent tries up, up, right, right, right, wherever it finds itself. How likely is it to end in
      each cell?
    ask: occupancy
    model: four-by-three
    policy: [up, up, right, right, right]
    mistakes: { one-step-short: 0.5 }

  - id: 17.1b
    points: 2
    prompt: How does your calculation in 17.1a relate to prediction in a hidden Markov model?
    ask: manual
    rubric:
      - { text: 'Each step multiplies the distribution by a transition matrix: filtering with no evidence', points: 1 }
      - { text: 'The matrix is that of the action taken, so it changes from step to step', points: 1 }

  - id: 17.2a
    points: 2
    prompt: |
      Suppose that every step in the 4x3 world *pays* {{step}}, and $\gamma = {{gamma}}$. Many policies are then
      optimal. Give any one.
    ask: policy
    model: four-by-three
    with: &steps-pay { step: 0.1, gamma: 0.99 }
    credit: all-or-nothing # only three cells can be wrong

  - id: 17.2b
    points: 2
    prompt: Your policy turns the world into a Markov chain. Give its transition matrix.
    ask: transitions
    model: four-by-three
    with: *steps-pay
    policy: { answerTo: 17.2a }

  - id: 17.2c
    points: 2
    prompt: The agent starts at $(1,1)$ and follows your policy for ever. What share of its time is spent in each cell?
    ask: long-run
    model: four-by-three
    with: *steps-pay
    policy: { answerTo: 17.2a }

  - id: 17.3a
    points: 2
    prompt: |
      Let the utility of a sequence of rewards be its largest reward. Show by an example that preferences are then not
      stationary.
    ask: nonstationary
    utility: max

  - id: 17.3b
    points: 2
    prompt: With that utility, can an agent still act optimally by looking one step ahead on utilities of states? Explain.
    ask: manual
    rubric:
      - { text: 'Not as the states stand: the best gamble depends on the largest reward so far', points: 1 }
      - { text: It can once the state also records that reward, points: 1 }

  - id: 17.4a
    prompt: Write the Bellman equation for rewards $R(s,a)$. A reward is paid, undiscounted, for the step that leaves $s$.
    ask: equation
    left: U(s)
    symbols: ['R(s,a)', "P(s'|s,a)", U(s), gamma]
    answer: max_a (R(s,a) + gamma sum_{s'} P(s'|s,a) U(s'))

  - id: 17.4a-next
    prompt: Now write it for rewards $R(s,a,s')$.
    ask: equation
    left: U(s)
    symbols: ["R(s,a,s')", "P(s'|s,a)", U(s), gamma]
    answer: max_a sum_{s'} P(s'|s,a) (R(s,a,s') + gamma U(s'))

  - id: 17.4b
    points: 2
    prompt: The rewards of this MDP have the form $R(s,a,s')$. Build an equivalent MDP with rewards $R(s,a)$.
    ask: equivalent-mdp
    model: ferry
    rewards: state-action

  - id: 17.4c
    points: 3
    prompt: Now build an equivalent MDP with rewards $R(s)$.
    ask: equivalent-mdp
    model: ferry
    rewards: state

  - id: 17.6a
    points: 2
    prompt: |
      Let $f$ and $g$ be real functions on a finite set. Prove that
      $\lvert \max_a f(a) - \max_a g(a) \rvert \le \max_a \lvert f(a) - g(a) \rvert$.
    ask: proof
    lines:
      symmetry: { text: 'Swapping $f$ and $g$ changes neither side, so assume that $\max f \ge \max g$.' }
      peak: { text: 'Choose $b$ with $f(b) = \max f$.' }
      unsigned: { text: 'The left side is then $f(b) - \max g$.', after: [symmetry, peak] }
      below: { text: 'No value of $g$ exceeds its maximum, so $\max g \ge g(b)$.', after: [peak] }
      one-point: { text: 'Hence the left side is at most $f(b) - g(b)$.', after: [unsigned, below] }
      finish: { text: 'Finally, $f(b) - g(b) \le \max_a \lvert f(a) - g(a) \rvert$.', after: [one-point] }
    distractors:
      same-peak: 'The maximum of $g$ is at $b$ too, so $\max g = g(b)$.'
      linear: 'Maxima subtract: $\max f - \max g = \max (f - g)$.'

  - id: 17.6b
    points: 2
    prompt: |
      Let $(BU)(s) = R(s) + \gamma \max_a E_a U$, where $E_a U = \sum_{s'} P(s' \mid s,a)\, U(s')$. Prove that
      $\lVert BU - BW \rVert \le \gamma \lVert U - W \rVert$ in the max norm.
    ask: proof
    lines:
      fix: { text: 'Fix any state $s$, and let $D = \lvert (BU)(s) - (BW)(s) \rvert$.' }
      cancel:
        text: 'The rewards cancel, so $D = \gamma \lvert \max_a E_a U - \max_a E_a W \rvert$.'
        after: [fix]
      lemma:
        text: 'By 17.6a, it follows that $D \le \gamma \max_a \lvert E_a (U - W) \rvert$.'
        after: [cancel]
      average:
        text: 'An average is no larger than its largest term: $\lvert E_a (U - W) \rvert \le \lVert U - W \rVert$ always.'
      combine: { text: 'Together these give $D \le \gamma \lVert U - W \rVert$.', after: [lemma, average] }
      finish: { text: 'That bound holds at every state, so it holds for the max norm.', after: [combine] }
    distractors:
      linear: '$B$ is linear, so $BU - BW = B(U - W)$.'
      same-action: 'One action is best for both $U$ and $W$.'

  - id: 17.6c
    prompt: |
      Try it on this MDP with $\gamma = {{gamma}}$, for the two tables $U$ and $V$ below. Find
      $\lVert BU - BV \rVert / \lVert U - V \rVert$.
    ask: contraction
    model: three-states
    with: { gamma: 0.9 }
    first: { 1: 10, 2: 0 }
    second: { 1: 0, 2: 5 }

  - id: 17.7a
    prompt: |
      Players A and B take turns in a zero-sum game with no discount. $R(s)$ is A's reward. $U_A(s)$ and $U_B(s)$ are
      the utilities of $s$ **to A**, when it is A's turn and when it is B's. Write the Bellman equation for $U_A$.
    ask: equation
    left: U_A(s)
    symbols: &turns [R(s), "P(s'|s,a)", U_A(s), U_B(s)]
    answer: R(s) + max_a sum_{s'} P(s'|s,a) U_B(s')

  - id: 17.7a-B
    prompt: Write the one for $U_B$.
    ask: equation
    left: U_B(s)
    symbols: *turns
    answer: R(s) + min_a sum_{s'} P(s'|s,a) U_A(s')

  - id: 17.7b
    prompt: |
      Value iteration applies the two equations of 17.7a in turn. When should it stop?

      - **A.** When $U_A$ equals $U_B$.
      - **B.** When $U_A$ equals $-U_B$.
      - **C.** When one player's utilities are what they were two steps before, on that player's last turn.
      - **D.** When the start state's utility is no longer 0.
    ask: given
    choices: [A, B, C, D]
    answer: C

  - id: 17.7c
    points: 2
    prompt: |
      Four squares in a row are numbered 1 to 4, from left to right. A starts on 1 and moves first; B starts on 4. A
      player must move one square left or right, but jumps over the other player if that square is taken, and may not
      leave the row. The game ends when A reaches 4, which is worth $+1$, or when B reaches 1, which is worth $-1$.

      Name a state by whose turn it is, A's square and B's square: the start is `A14`. The turn passes after the last
      move too. List every state that play can reach, with the start and the final states.
    ask: states
    model: four-squares
    hide: [conventions] # they name states

  - id: 17.7d
    points: 2
    prompt: |
      Run two-player value iteration on the game of 17.7c until it stops. Give each state's utility to A.
      You may leave out the final states.
    ask: values
    model: four-squares
    credit: all-or-nothing # every utility is +1 or -1
    hide: [figure, blank, conventions]

  - id: 17.7e
    prompt: |
      In each state of that game where the player has a choice, is it best to move left or right?
    ask: policy
    model: four-squares
    values: { answerTo: 17.7d }
    credit: all-or-nothing
    hide: [figure, blank, conventions]

  - id: 17.8a
    points: 2
    prompt: &three-by-three The top left cell of this world has the reward $r = {{r}}$. Find an optimal policy.
    ask: policy
    model: three-by-three
    with: { r: 100 }
    credit: all-or-nothing # in each of the four, one move is right in most cells

  - id: 17.8b
    points: 2
    prompt: *three-by-three
    ask: policy
    model: three-by-three
    with: { r: -3 }
    credit: all-or-nothing

  - id: 17.8c
    points: 2
    prompt: *three-by-three
    ask: policy
    model: three-by-three
    with: { r: 0 }
    credit: all-or-nothing

  - id: 17.8d
    points: 2
    prompt: *three-by-three
    ask: policy
    model: three-by-three
    with: { r: 3 }
    credit: all-or-nothing
    partial:
      # The figure in a published set of solutions, with its wrong arrow at (3,2).
      - answer:
          - [[up, left], left, '']
          - [up, left, up]
          - [up, left, left]
        credit: 0.5
        note: Look again at the cell below the exit. Is it worth ending the game?

  - id: 17.8e
    points: 3
    prompt: Explain why each of the four values of $r$ leads to its policy.
    ask: manual
    rubric:
      - { text: 'At 100 and 3, staying in the corner is worth more than 10, so the agent shuns the exit', points: 1 }
      - { text: 'At -3 it heads for the exit, and keeps away from the corner', points: 1 }
      - { text: 'At 0 it heads for the exit too, but prefers to pass the corner, which costs nothing', points: 1 }

  - id: 17.9a
    points: 3
    prompt: |
      A world has 3 rows of 101 cells, and no noise. The agent starts at the left end of the middle row, where the
      reward is 0, and moves up or down. From then on it can only move right, to the end of the row. The top row pays
      $+50$ in its first cell and $-1$ in each of the other 100. The bottom row pays $-50$, then $+1$ in each.

      Give the utility of each first move as a formula in $\gamma$.
    ask: q-values
    model: corridors
    at: (1,2)
    over: { gamma: [0, 1] }
    answer:
      up: 50*gamma - gamma^2*(1 - gamma^100)/(1 - gamma)
      down: gamma^2*(1 - gamma^100)/(1 - gamma) - 50*gamma
    partial:
      - answer:
          up: 50 - gamma*(1 - gamma^100)/(1 - gamma)
          down: gamma*(1 - gamma^100)/(1 - gamma) - 50
        credit: 2/3
        note: The start cell is time 0. Check when the first of the row's rewards arrives.

  - id: 17.9b
    points: 2
    prompt: For which values of $\gamma$ is each first move the better one?
    ask: policy
    model: corridors
    at: (1,2)
    over: { gamma: [0, 1] }

  - id: 17.10a
    points: 4
    prompt: Run policy iteration on this MDP, starting from action `b` in both states. Give each policy and its utilities.
    ask: policy-iteration
    model: three-states
    policy: b
    # A published set of solutions has -15 for state 2 in the last round. The solver refuses that.
    answer:
      - { policy: { 1: b, 2: b }, values: { 1: -10, 2: -20 } }
      - { policy: { 1: b, 2: a }, values: { 1: -10, 2: -12.5 } }

  - id: 17.10b
    prompt: |
      Suppose that you start from action `a` in both states instead. Without a discount, its utilities are finite only
      if play surely ends. Does it?
    ask: proper
    model: three-states
    policy: a

  - id: 17.10c
    points: 2
    prompt: |
      A discount makes every utility finite. Does it also change what is best? Give the values of $\gamma$ at which each
      action is best in state 2.
    ask: policy
    model: three-states
    at: 2
    over: { gamma: [0, 1] }

  - id: 17.13a
    points: 3
    prompt: |
      The agent in the 4x3 world no longer knows where it is. A noisy sensor reports whether it is next to `one` wall or
      `two`. It tries to move left, and the sensor then reports `one`. Find its belief.
    ask: belief
    model: wall-sensor
    history: [&left-then-one { action: left, observation: one }]
    mistakes: { not-normalized: 2/3 }

  - id: 17.13b
    points: 2
    prompt: It tries to move left again, and again the sensor reports `one`. Find its new belief.
    ask: belief
    model: wall-sensor
    prior: { answerTo: 17.13a }
    history: [*left-then-one]
    mistakes: { not-normalized: 1/2 }

  - id: 17.14
    points: 2
    prompt: |
      A POMDP has $A$ actions and no sensor. Its value iteration starts from the one empty plan, and prunes nothing. The
      work in step $d$ is in proportion to the number of plans with $d$ actions, and outweighs that of all the steps
      before. Give the cost of $d$ steps as $O(\dots)$, in terms of $A$ and $d$ alone.
    ask: given
    over: { A: [2, 6], d: [1, 5] }
    answer: A^d

  - id: 17.15a
    points: 2
    prompt: Prove that a dominant-strategy equilibrium $s$ is a Nash equilibrium.
    ask: proof
    lines:
      pick: { text: 'Take any player $i$, and any other strategy $t_i$ of that player.' }
      dominant:
        text: 'Since $s_i$ is dominant, it pays $i$ at least as much as $t_i$, whatever the others play.'
        after: [pick]
      special: { text: 'In particular, it does so when the others play their parts of $s$.', after: [dominant] }
      finish: { text: 'So no player gains by leaving $s$ alone, which makes $s$ a Nash equilibrium.', after: [special] }
    distractors:
      pareto: 'No other outcome pays every player more than $s$ does.'
      exists: 'Every finite game has a Nash equilibrium, so $s$ is one.'

  - id: 17.15b
    points: 2
    prompt: Show that the converse fails. Give a game, and a Nash equilibrium of it that is not in dominant strategies.
    ask: nash-not-dominant

  - id: 17.17a
    points: 2
    prompt: |
      Rock beats scissors, scissors beats paper, and paper beats rock. Fire beats all three. Water beats fire, and loses
      to the other three. The loser pays the winner 1, and equal choices draw. Write down the row player's payoffs.
    ask: payoffs
    model: five-weapons

  - id: 17.17b
    points: 3
    prompt: Find a mixed-strategy equilibrium of that game.
    ask: nash
    model: five-weapons
    payoffs: { answerTo: 17.17a }
    answer:
      row: &solution { rock: 1/9, paper: 1/9, scissors: 1/9, fire: 1/3, water: 1/3 }
      column: *solution

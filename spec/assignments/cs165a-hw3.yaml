# yaml-language-server: $schema=../../dist/schema.json
id: cs165a-hw3
title: Games and MDPs (after UC Santa Barbara's CS 165A, spring 2023, homework 3)
intro: You will want to write a program for 2a, 2b and most of problem 3.

params: { epsilon: 0, gamma: 1 }

models:
  warm-up:
    type: tree
    root: { max: { left: { min: [6, 9] }, right: { min: [4, 11] } } }

  # The course gives the values of the left MIN node's children: 14, 19 and 16. All other leaves are invented.
  three-ply:
    type: tree
    root: &three-ply
      max:
        left: { min: [{ max: [14, 5, 9] }, { max: [6, 19, 1] }, { max: [16, 10, 4] }] }
        middle: { min: [{ max: [7, 23, 15] }, { max: [3, 8, 13] }, { max: [2, 21, 17] }] }
        right: { min: [{ max: [0, 7, 4] }, { max: [27, 12, 18] }, { max: [11, 20, 32] }] }

  careless-min:
    type: tree
    root: *three-ply
    minRandom: epsilon

  whole-game: { type: tictactoe }
  whole-game-symmetric: { type: tictactoe, symmetry: true }
  opening: { type: tictactoe, depth: 2, weights: [1, 3], symmetry: true }

  # The course charges for the last move too, so the exits pay 1 - 0.04 and -1 - 0.04.
  world:
    type: gridworld
    grid: |
      .  .  .  +0.96
      .  #  .  -1.04
      S  .  .  .
    noise: 0.2
    stepReward: -0.04
    rewardOn: entry
    sink: true # the course suggests one
    discount: gamma

questions:
  - section: 1. Game trees
    text: Only the values 14, 19 and 16 come from the course's tree. The other leaves are invented.

  - id: 1-warm-up
    prompt: Which leaves of this small tree does alpha-beta search never look at?
    ask: pruned
    model: warm-up
    practice: true

  - id: 1a
    points: 3
    prompt: MAX moves first, then MIN, then MAX again. Give the minimax value of every inner node.
    ask: node-values
    model: three-ply
    mistakes: { players-swapped: 1/3 }

  - id: 1b-pruned
    points: 3
    prompt: Run alpha-beta search on the same tree. Which nodes does it never visit?
    ask: pruned
    model: three-ply
    mistakes: { order-reversed: 2/3 }

  - id: 1b-cutoffs
    points: 3
    prompt: For each node where that search skips a child, give $\alpha$, $\beta$ and the type of the cut-off.
    ask: cutoffs
    model: three-ply

  - id: 1c-values
    points: 3
    prompt: |
      MIN is now $\epsilon$-greedy: with probability $\epsilon$ it picks one of its three moves at random. MAX knows
      this. The lower MAX nodes keep their values. Give the value of each MIN node as a formula in $\epsilon$.
    ask: node-values
    model: careless-min
    at: [left, middle, right]
    over: { epsilon: [0, 1] }
    mistakes: { random-skips-best: 2/3 }

  - id: 1c-ranges
    points: 3
    prompt: The root is worth the largest of those three. For which $\epsilon$ is each first move the best one?
    ask: best-move
    model: careless-min
    over: { epsilon: [0, 1] }
    mistakes: { random-skips-best: 2/3 }

  - section: 2. Tic-tac-toe

  - id: 2a
    points: 2
    prompt: How many different boards can occur in a game of tic-tac-toe?
    ask: count
    model: whole-game
    of: positions
    answer: 5478
    alsoAccept: [{ model: whole-game-symmetric }] # the prompt does not say whether a rotated board is different
    partial:
      - { answer: 3^9, credit: 0.5, note: That is an upper bound. No game reaches a board with nine X's. }
      - answer: 1 + 9 + 9*8 + 9*8*7 + 9!/5! + 9!/4! + 9!/3! + 9!/2! + 9! + 9!
        credit: 0.5
        note: That is an upper bound. Different orders of moves can lead to one board, and games can end early.

  - id: 2b
    points: 2
    prompt: How many different games of tic-tac-toe are there?
    ask: count
    model: whole-game
    of: games
    answer: 255168
    partial:
      - { answer: 9!, credit: 0.5, note: That is an upper bound. Many games end before the board is full. }

  - id: 2c
    points: 2
    prompt: Draw the game tree down to depth 2, where X and O have each moved once. List its leaves, up to symmetry.
    ask: positions
    model: opening
    ply: 2

  - id: 2d
    points: 3
    prompt: Evaluate each leaf of your tree, with an entry for each board of 2c.
    ask: leaf-values
    model: opening
    hide: [figure, blank] # they would list the boards of 2c

  - id: 2e-values
    points: 2
    prompt: Back your evaluations up by minimax. Give the value of the empty board, and of each board with one X.
    ask: node-values
    model: opening
    leaves: { answerTo: 2d }
    hide: [figure, blank]

  - id: 2e-move
    prompt: By those values, which opening is best for X? Give the board after it.
    ask: best-move
    model: opening
    values: { answerTo: 2e-values }
    hide: [figure]

  - id: 2f
    points: 2
    prompt: Suppose that alpha-beta search meets the moves in the best order for pruning. Which leaves does it skip?
    ask: pruned
    model: opening
    leaves: { answerTo: 2d }
    order: optimal
    credit: all-or-nothing # most leaves are skipped
    hide: [figure, blank]

  - section: 3. The 4x3 world

  - id: 3a-states
    prompt: The next four questions write the 4x3 world as an MDP. First list its states.
    ask: states
    model: world

  - id: 3a-tuple
    prompt: |
      How many actions does the agent choose from, and in which column and row does it start? Is the horizon finite,
      that is, must every episode end within some fixed number of moves?
    ask: given
    answer: { actions: 4, start column: 1, start row: 1, finite horizon: false }
    credit: all-or-nothing

  - id: 3a-transitions
    points: 2
    prompt: Give $P(s' \mid s,a)$ for each move in these cells. The other cells follow the same pattern.
    ask: transitions
    model: world
    at: ['(1,1)', '(3,2)']

  - id: 3a-rewards
    points: 2
    prompt: |
      Every move costs 0.04, the last one too, which is why the exits pay $1 - 0.04$ and $-1 - 0.04$. Give the expected
      reward $r(s,a)$ of each move in the cells next to an exit.
    ask: rewards
    model: world
    at: ['(3,3)', '(3,2)', '(4,1)']

  - id: 3b
    points: 3
    prompt: |
      Call up, up, right, right, right *the plan*. The agent follows it from the start, wherever it finds itself. How
      likely is it to end in each cell?
    ask: occupancy
    model: world
    policy: &plan [up, up, right, right, right]
    mistakes: { one-step-short: 0.5 }

  - id: 3c-i
    prompt: Is there a stationary policy, one that looks only at the cell, that always makes the same moves as the plan?
    ask: given
    answer: false

  - id: 3c-ii-forward
    prompt: Find the plan's expected return, by adding up the expected reward of each of its five moves.
    ask: return
    model: world
    policy: *plan

  - id: 3c-ii-backward
    prompt: Find it a second way, by working back from the last move to $V_1(1,1)$.
    ask: values
    model: world
    policy: *plan
    at: (1,1)

  - id: 3c-iii-v
    points: 3
    prompt: Give the plan's $V_t$ for each time $t = 1, \dots, 5$.
    ask: values
    model: world
    policy: *plan
    each: true
    tolerance: &fine { decimals: 4 }
    mistakes: { time-reversed: 2/3 }

  - id: 3c-iii-q
    points: 3
    prompt: Give the plan's $Q_t$ for each time $t = 1, \dots, 5$.
    ask: q-values
    model: world
    policy: *plan
    each: true
    tolerance: *fine
    mistakes: { time-reversed: 2/3 }

  - id: 3c-iv
    points: 2
    prompt: Improve the plan once. For each time $t$, give a policy that is greedy for $Q_t$.
    ask: improve
    model: world
    policy: *plan
    credit: all-or-nothing # late in the plan most moves tie

  - id: 3c-v
    points: 2
    prompt: Give $V_1$ for your improved policy.
    ask: values
    model: world
    policy: { answerTo: 3c-iv }

  - id: 3c-vi
    prompt: Compare $V_1$ of the improved policy with $V_1$ of the plan, over all cells. Is the new policy better?
    ask: given
    choices: [the same everywhere, better somewhere and worse nowhere, better somewhere and worse somewhere]
    answer: better somewhere and worse nowhere

  - id: 3d-policy
    points: 2
    prompt: Now let the agent move until it reaches an exit. Find an optimal policy.
    ask: policy
    model: world

  - id: 3d-i
    prompt: Simulate your policy from the start, and estimate the expected return of its first five moves.
    ask: return
    model: world
    policy: { answerTo: 3d-policy }
    steps: 5
    samples: 10000

  - id: 3d-ii
    points: 2
    prompt: Find each cell's expected return over 100 moves of your policy.
    ask: values
    model: world
    policy: { answerTo: 3d-policy }
    steps: 100

  - id: 3d-iii
    prompt: How near are those values to solving the Bellman optimality equation? Give $\lVert BV - V \rVert_2$.
    ask: bellman-error
    model: world
    values: { answerTo: 3d-ii }
    norm: l2

  - id: 3d-iv
    points: 2
    prompt: |
      Run value iteration with $\gamma = {{gamma}}$. Plot $\lVert BV_k - V_k \rVert_2$ against the number of sweeps $k$,
      and give the points of your plot for $k = 1, \dots, 15$.
    ask: bellman-error
    model: world
    with: { gamma: 0.9 }
    norm: l2
    steps: 15
    each: true

  - id: 3d-v-0.9
    points: 2
    prompt: &greedy Run 100 sweeps of value iteration with $\gamma = {{gamma}}$. Give a greedy policy for the result.
    ask: policy
    model: world
    with: { gamma: 0.9 }
    steps: 100

  - { id: 3d-v-0.5, points: 2, prompt: *greedy, ask: policy, model: world, with: { gamma: 0.5 }, steps: 100 }

  - section: 4. Why value iteration converges

  - id: 4a
    points: 2
    prompt: |
      For real functions $f$ and $g$ on a finite set, let $M = \max_x \lvert f(x) - g(x) \rvert$. Prove that
      $\lvert \max f - \max g \rvert \le M$.
    ask: proof
    lines:
      pointwise: { text: 'By the choice of $M$, every $x$ has $f(x) \le g(x) + M$.' }
      raise: { text: 'So every $x$ has $f(x) \le \max g + M$.', after: [pointwise] }
      one-way: { text: 'At the best $x$ for $f$, this says that $\max f - \max g \le M$.', after: [raise] }
      other-way: { text: 'The same steps with $f$ and $g$ swapped give $\max g - \max f \le M$.', after: [one-way] }
      finish: { text: 'These two bounds together are the claim.', after: [other-way] }
    distractors:
      same-peak: '$f$ and $g$ are largest at the same $x$.'
      lower: 'By the choice of $M$, every $x$ has $f(x) \ge g(x) + M$.'

  - id: 4b
    points: 2
    prompt: |
      Let $Q_V(s,a) = r(s,a) + \gamma \sum_{s'} P(s' \mid s,a)\, V(s')$ and $(BV)(s) = \max_a Q_V(s,a)$. Fix a state
      $s$, and write $\Delta_a = \sum_{s'} P(s' \mid s,a) \big( V(s') - W(s') \big)$. Prove that
      $\lvert (BV)(s) - (BW)(s) \rvert \le \gamma \max_a \lvert \Delta_a \rvert$.
    ask: proof
    lines:
      define: { text: 'Take $f(a) = Q_V(s,a)$ and $g(a) = Q_W(s,a)$.' }
      lemma: { text: 'By 4a, the left side is at most $\max_a \lvert f(a) - g(a) \rvert$.', after: [define] }
      cancel: { text: 'The rewards cancel, so $f(a) - g(a) = \gamma \Delta_a$.', after: [define] }
      finish: { text: 'Put the equation into the bound, and take out the factor $\gamma \ge 0$.', after: [lemma, cancel] }
    distractors:
      reward-stays: 'Subtracting gives $f(a) - g(a) = r(s,a) + \gamma \Delta_a$.'

  - id: 4c
    points: 2
    prompt: Go on to prove that $\lVert BV - BW \rVert_\infty \le \gamma \lVert V - W \rVert_\infty$.
    ask: proof
    lines:
      triangle:
        text: "For any $s$ and $a$, $\\lvert \\Delta_a \\rvert \\le \\sum_{s'} P(s' \\mid s,a) \\lvert V(s') - W(s') \\rvert$."
      average:
        text: 'The probabilities sum to 1, so that sum is at most $\lVert V - W \rVert_\infty$.'
        after: [triangle]
      each-state:
        text: 'With 4b, this gives $\lvert (BV)(s) - (BW)(s) \rvert \le \gamma \lVert V - W \rVert_\infty$.'
        after: [average]
      finish: { text: 'Take the maximum of the left side over $s$.', after: [each-state] }
    distractors:
      add-up: 'Add up the left side over all $s$.'
      zero: 'The probabilities sum to 1, so $\Delta_a = 0$.'

  - id: 4c-example
    prompt: |
      Check it in the 4x3 world with $\gamma = {{gamma}}$, for the two tables $U$ and $V$ below. Find
      $\lVert BU - BV \rVert_\infty / \lVert U - V \rVert_\infty$.
    ask: contraction
    model: world
    with: { gamma: 0.9 }
    first: { '(3,2)': 2 }
    second: { '(1,3)': 1 }
    bonus: true

  - id: 4d
    points: 3
    prompt: Let $\gamma < 1$. Use 4c to explain why value iteration converges to $V^*$ from any start, and how fast.
    ask: manual
    answer: |
      Since $BV^* = V^*$, 4c gives $\lVert V_{k+1} - V^* \rVert_\infty \le \gamma \lVert V_k - V^* \rVert_\infty$.
      By induction, $\lVert V_k - V^* \rVert_\infty \le \gamma^k \lVert V_0 - V^* \rVert_\infty$. As $\gamma < 1$,
      the error falls to 0 from any $V_0$, by a factor of $\gamma$ or better at each sweep.
    rubric:
      - { text: 'Uses $BV^* = V^*$, and applies 4c to $V_k$ and $V^*$', points: 1 }
      - { text: 'Gets $\lVert V_k - V^* \rVert_\infty \le \gamma^k \lVert V_0 - V^* \rVert_\infty$ by induction', points: 1 }
      - { text: 'Concludes that the error falls to 0 geometrically, since $\gamma < 1$', points: 1 }

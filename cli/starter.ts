export const SCHEMA_FILE = 'bellmark.schema.json';

/** The assignment that `init` writes. `schemaPath` leads from it to the schema. */
export function starterAssignment(schemaPath = SCHEMA_FILE): string {
  return `# yaml-language-server: $schema=${schemaPath}
# You describe the problem, and Bellmark works out the answers. Keep this file from students: they get a kit.
id: hw1 # Answer files carry this name. Give each assignment its own, and keep it once kits are out.
title: Homework 1

# Named numbers. Models use them, prompts quote them, and a question may change them.
params:
  gamma: 0.9
  step: -0.1

models:
  lake:
    type: gridworld # or mdp, environment, tree, tictactoe, matrix, episodes, bandit
    grid: | # S is the start, # is a wall, and a number is an exit with that reward
      .  .  +5
      .  #  -5
      S  .  .
    noise: 0.2 # a move slips to each side with probability 0.1
    stepReward: step
    rewardOn: state # pay for the cell that the agent is in; "entry" pays for the cell that it reaches
    discount: gamma

questions:
  - id: 1
    prompt: The agent tries to move up, twice. How likely is it to be in each cell?
    ask: occupancy # the kind of question
    policy: [up, up]
    practice: true # the kit tells students at once whether this one is right

  - id: 2
    points: 4
    prompt: Find the optimal value $V^*$ of each cell, for $\\gamma = {{gamma}}$.
    ask: values
    mistakes: { no-discount: 0.5 } # the share of the points for an answer that is right but for this

  - id: 3
    points: 3
    prompt: Which move is best in each cell?
    ask: policy
    values: { answerTo: 2 } # sound work from a wrong answer to 2 still earns these points

  - id: 4
    points: 2
    prompt: Why is the best move at $(3,1)$ not the one that points at the $+5$ exit?
    ask: manual # a person marks this
    rubric:
      - { text: Moving up would end in the -5 exit, points: 1 }
      - { text: The way round costs far less than that, points: 1 }
`;
}

import { bandit } from './bandit.js';
import { episodes } from './episodes.js';
import { gridworld } from './gridworld.js';
import { matrix } from './matrix.js';
import { mdp } from './mdp.js';
import type { ModelType } from './model-type.js';
import { ticTacToeModel } from './tictactoe.js';
import { treeModel } from './tree.js';

export const modelTypes: readonly ModelType[] = [gridworld, mdp, treeModel, ticTacToeModel, matrix, episodes, bandit];

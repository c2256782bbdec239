import { matrix } from './matrix.js';
import type { ModelType } from './model-type.js';
import { ticTacToeModel } from './tictactoe.js';
import { treeModel } from './tree.js';

export const modelTypes: readonly ModelType[] = [treeModel, ticTacToeModel, matrix];

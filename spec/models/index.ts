import { matrix } from './matrix.js';
import type { ModelType } from './model-type.js';

export const modelTypes: readonly ModelType[] = [matrix];

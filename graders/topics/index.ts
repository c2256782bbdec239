import type { Plugin } from '../plugin/registry.js';
import { engineTools } from '../plugin/tools.js';
import { beliefTopic } from './beliefs/index.js';
import { gameTopic } from './games/index.js';
import { generalMistakes } from './general/mistakes.js';
import { learningTopic } from './learning/index.js';
import { mdpTools, mdpTopic } from './mdp/index.js';
import { strategyTopic } from './strategies/index.js';
import { treeTopic } from './trees/index.js';
import { writtenTopic } from './written/index.js';

/** The built-in topics. Mistakes are named in this order. */
export const topics: readonly Plugin[] = [
  { mistakes: generalMistakes },
  mdpTopic,
  treeTopic,
  gameTopic,
  strategyTopic,
  writtenTopic,
  beliefTopic,
  learningTopic,
];

/** What a course's plug-in is handed. */
export const tools = { ...engineTools, mdp: mdpTools };

export type Tools = typeof tools;

import { tidy } from '../../common/phrases.js';
import { code, inWords, plain } from '../../common/prose.js';
import { Unsolvable } from '../../reference/budget.js';
import { argmaxAll } from '../../reference/ties.js';
import { readDeclared } from '../../spec/declared.js';
import { defineModel } from '../../spec/model-type.js';
import * as schema from '../../spec/schema.js';
import { withModel, withOptions } from '../pose/problem.js';
import { BOOLEAN, choice, COUNT, distribution, fields, list, NUMBER, setOf, table, type Choice } from '../shapes.js';
import { within } from '../tolerance.js';
import { defineKind, worked } from './kind.js';
import { asksForNumbers, asksForTable, onModel, replacing, solving } from './mistake.js';
import * as arithmetic from '../working/arithmetic.js';
import * as steps from '../working/step.js';
import * as options from './options.js';
import { rule } from './rule.js';

/** Every name that is worth the most, with the margins that `over` and `lint` need. */
export const bestOf = (worth: ArrayLike<number>): Choice => ({ picks: argmaxAll(worth), worth });

/** The engine's part of what a plug-in is handed. The built-in topics import the same things by name. */
export const engineTools = {
  ...schema,
  ...options,
  ...{ defineKind, defineModel, readDeclared, worked, bestOf, within, Unsolvable },
  ...{ NUMBER, COUNT, BOOLEAN, choice, setOf, table, distribution, fields, list },
  ...{ rule, replacing, solving, onModel, withModel, withOptions, asksForNumbers, asksForTable },
  working: { ...arithmetic, ...steps },
  ...{ code, plain, inWords, tidy },
};

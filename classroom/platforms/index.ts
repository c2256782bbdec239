import { blackboard } from './blackboard';
import { brightspace } from './brightspace';
import { canvas } from './canvas';
import { gradescope } from './gradescope';
import { moodle } from './moodle';
import type { Platform } from './platform';

/** Where two fit, the earlier wins. Canvas has the loosest file names. */
export const platforms: Platform[] = [gradescope, brightspace, blackboard, moodle, canvas];

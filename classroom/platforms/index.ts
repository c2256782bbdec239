import { blackboard } from './blackboard.js';
import { brightspace } from './brightspace.js';
import { canvas } from './canvas.js';
import { gradescope } from './gradescope.js';
import { moodle } from './moodle.js';
import { moodleGradebook } from './moodle-gradebook.js';
import type { Platform } from './platform.js';

/** Where two fit, the earlier wins. Canvas has the loosest file names. */
export const platforms: Platform[] = [gradescope, brightspace, blackboard, moodle, moodleGradebook, canvas];

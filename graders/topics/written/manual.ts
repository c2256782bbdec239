import { Rubric } from '../../load/rubric.js';
import { defineKind } from '../../plugin/kind.js';
import { option, optional } from '../../plugin/options.js';

export const manual = defineKind({
  ask: 'manual',
  byHand: true,
  options: { rubric: optional(option(Rubric, () => undefined)) },
  prompt: () => 'Explain in your own words.',
  shape: () => ({ form: 'text' }),
  solve: () => '',
});

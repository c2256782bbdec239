/* An `mdp` model as students see it. */
import { movesOf, outcomesOf } from '../../reference/mdp/mdp.js';
import { MAX_DRAWN, type Figure } from '../figures.js';
import { tidy } from '../../common/phrases.js';
import { code, inWords } from '../../common/prose.js';
import { EXPECTED_REWARDS, STATES, TRANSITIONS } from './facts.js';
import type { MdpModel } from './mdp-model.js';

export function mdpFigures({ mdp, states, actions, actionsAt }: MdpModel): Figure[] {
  if (mdp.next.length > MAX_DRAWN) return [];
  const pays = mdp.reward.some((reward) => reward !== 0);
  const rows = states.list.flatMap((state, s) =>
    movesOf(mdp, s).flatMap((move, action) =>
      outcomesOf(mdp, move).map(({ next, probability, reward }) => [
        state,
        ...(actions ? [actionsAt[s].list[action]] : []),
        states.list[next],
        tidy(probability),
        ...(pays ? [tidy(reward)] : []),
      ]),
    ),
  );
  const headings = ['State', ...(actions ? ['Action'] : []), 'Next state', 'Probability', ...(pays ? ['Reward'] : [])];
  const needsAveraging = mdp.expectedReward.some((_, move) =>
    outcomesOf(mdp, move).some(({ reward }, __, [first]) => reward !== first.reward),
  );
  const shows = [STATES, TRANSITIONS, ...(needsAveraging ? [] : [EXPECTED_REWARDS])];
  return [{ type: 'table', title: 'Transitions', headings, rows, shows, neededWith: 'policy' }];
}

export function mdpConventions({ mdp, states, terminal }: MdpModel): string[] {
  const where = (test: (state: number) => unknown) => [...states.list.keys()].filter(test);
  const ends = where((s) => terminal[s]).map((s) => `${code(states.list[s])} (worth ${tidy(mdp.terminalValue[s])})`);
  const opponents = where((s) => mdp.minimizer[s]).map((s) => code(states.list[s]));
  return [
    ...(ends.length > 0 ? [`Play ends in ${inWords(ends, 'or')}.`] : []),
    ...(opponents.length > 0 ? [`In ${inWords(opponents)} an opponent moves, who wants the least value.`] : []),
  ];
}

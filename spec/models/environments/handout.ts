import { code, inWords, plain } from '../../../common/prose.js';
import { MAX_DRAWN, type Figure } from '../../figures.js';
import { mdpFigures } from '../mdp-handout.js';
import type { MdpModel } from '../mdp-model.js';
import type { Environment } from './environment.js';

function mapFigure({ map }: Environment, { states, terminal, start }: MdpModel): Figure[] {
  const { grid, list } = states;
  if (!grid || grid.cells.length > MAX_DRAWN) return [];
  const tiles = map!.join('');
  const cells = grid.cells.map((s, square) => ({
    name: list[s],
    label: tiles[square] === '.' ? '' : tiles[square],
    terminal: terminal[s],
    start: start![s] === 1,
  }));
  return [{ type: 'grid', width: grid.width, height: grid.height, numbering: grid.numbering, cells }];
}

export function environmentFigures(environment: Environment, model: MdpModel): Figure[] {
  return [...mapFigure(environment, model), ...(environment.rules ? [] : mdpFigures(model))];
}

export function environmentConventions(
  environment: Environment,
  { states, actions, mdp }: MdpModel,
  ownStates: number,
): string[] {
  const meant = actions?.meanings?.map((word, i) => `${code(actions.list[i])} is ${plain(word)}`);
  const opponents = states.list.filter((_, s) => mdp.minimizer[s]).map(code);
  return [
    ...(environment.rules ?? []),
    ...(meant ? [`Of the actions, ${inWords(meant)}.`] : []),
    ...(opponents.length > 0 ? [`In ${inWords(opponents)} an opponent moves, who wants the least value.`] : []),
    'Nothing counts after play ends. A state is graded only if play can go on from it.',
    ...(states.list.length > ownStates
      ? [`Where a state is needed for the end of play, call it ${code(states.list.at(-1)!)}.`]
      : []),
  ];
}

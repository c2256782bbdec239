/* Between the solver's moves and the choices that a policy's answer holds. */
import { bestMoves, choicesOn, firstOf } from '../../../reference/mdp/greedy.js';
import type { MoveSet } from '../../../reference/mdp/mdp.js';
import type { Strategy } from '../../../reference/mdp/policy.js';
import type { MdpModel } from '../../../spec/models/mdp-model.js';
import type { Choice } from '../../shapes.js';
import { discountOf, type Asked } from './model.js';

/** By state. */
export type Choices = readonly (Choice | undefined)[];

/** Each state's moves in the set, with that of `first` in front. */
export function choicesOf({ mdp, actionsAt, terminal }: MdpModel, moves: MoveSet, first: Strategy): Choices {
  return actionsAt.map(({ list }, s) => {
    if (terminal[s]) return undefined;
    const shown = first[s] - mdp.firstMove[s];
    return { picks: [shown, ...[...list.keys()].filter((i) => i !== shown && moves[mdp.firstMove[s] + i])] };
  });
}

/** Every best action for the values. Those of `preferred` are the ones to print, where they are among the best. */
export function greedyChoices(given: Asked, values: Float64Array, preferred?: Strategy): Choices {
  const { model } = given;
  const discount = discountOf(given);
  const best = bestMoves(model.mdp, discount, values);
  const choiceAt = choicesOn(model.mdp, discount, values);
  const choices = choicesOf(model, best, firstOf(model.mdp, best, preferred));
  return choices.map((choice, s) => choice && { ...choice, worth: choiceAt(s).worths });
}

export function movesIn({ mdp }: MdpModel, choices: Choices): MoveSet {
  const moves = new Uint8Array(mdp.expectedReward.length);
  choices.forEach((choice, s) => choice?.picks.forEach((pick) => (moves[mdp.firstMove[s] + pick] = 1)));
  return moves;
}

export function isAmong(answer: Choice | undefined, key: Choice | undefined): answer is Choice {
  return !!answer && !!key && answer.picks.every((pick) => key.picks.includes(pick));
}

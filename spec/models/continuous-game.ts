import { quote, tidy } from '../../common/phrases.js';
import { code, inWords, plain } from '../../common/prose.js';
import type { ContinuousGame } from '../../reference/games/continuous.js';
import { readDeclared } from '../declared.js';
import { FormulaError, PARAM_NAME } from '../formula-tokens.js';
import { parseFormula, tokensOf } from '../formula.js';
import { defineModel, type Provision } from '../model-type.js';
import type { Names } from '../names.js';
import { Fields, ListOf, MapOf, OneOf, Text } from '../schema.js';

const MAX_CHOOSERS = 8;

export interface ContinuousModel {
  readonly game: ContinuousGame;
  /** What each player chooses, which also names the player. */
  readonly choices: Names;
  /** By player, in the choices and the params. */
  readonly formulas: readonly string[];
  /** The params in those, with their values. */
  readonly constants: ReadonlyMap<string, number>;
}

export const CONTINUOUS_GAME: Provision<ContinuousModel> = 'continuous-game';

const playerSchema = Fields({
  range: ListOf(Text(), '[from, to]'),
  payoff: Text("A formula in all the players' choices, and the params"),
});

export const continuousGame = defineModel({
  type: 'continuous-game',
  schema: Fields({
    type: OneOf(['continuous-game']),
    choices: MapOf(playerSchema, 'For each player, the name of the number that they choose'),
  }),
  compile(spec, reader): ContinuousModel {
    const choices = readDeclared(Object.keys(spec.choices), 'choice', reader.at('choices'), MAX_CHOOSERS);
    const names = [...choices.list, ...reader.params.names];
    const constants = new Map<string, number>();
    const players = choices.list.map((name) => {
      const here = reader.at('choices', name);
      const { range, payoff } = spec.choices[name];
      if (!PARAM_NAME.test(name) || reader.params.names.includes(name))
        here.stop(`${quote(name)} must be a plain name that no param has`);
      const [from, to] = range.map((end, i) => here.at('range', i).number(end));
      if (range.length !== 2 || from >= to) here.at('range').fault('a range is [from, to], and must rise');
      try {
        for (const token of tokensOf(payoff, names))
          if ('name' in token && !choices.list.includes(token.name))
            constants.set(token.name, here.at('payoff').number(token.name));
        return { range: [from, to] as const, formula: parseFormula(payoff, names) };
      } catch (error) {
        if (!(error instanceof FormulaError)) throw error;
        return here.at('payoff').stop(`${quote(payoff)} is not a formula: ${error.message}`);
      }
    });
    const game: ContinuousGame = {
      ranges: players.map(({ range }) => range),
      payoff: (player, point) =>
        players[player].formula((name) => constants.get(name) ?? point[choices.list.indexOf(name)]),
    };
    return { game, choices, formulas: choices.list.map((name) => spec.choices[name].payoff), constants };
  },
  conventions: ({ game, choices, formulas, constants }) => [
    ...choices.list.map(
      (name, i) =>
        `A player chooses ${code(name)}, from ${tidy(game.ranges[i][0])} to ${tidy(game.ranges[i][1])}, and earns ${code(formulas[i])}.`,
    ),
    ...(constants.size > 0
      ? [
          `The payoffs depend on ${inWords(Array.from(constants, ([name, value]) => `${plain(name)} = ${tidy(value)}`))}.`,
        ]
      : []),
  ],
});

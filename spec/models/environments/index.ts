import { isRecord } from '../../../common/data.js';
import { anyStart, episodicMdp } from '../../../reference/mdp/episodic.js';
import { isTerminal } from '../../../reference/mdp/mdp.js';
import { defineModel, type Provision } from '../../model-type.js';
import type { Names } from '../../names.js';
import { Reader } from '../../reader.js';
import { Anything, Fields, MapOf, OneOf, Optional, Text, type Static } from '../../schema.js';
import { completeModel, conventionsOf, figuresOf, MDP, readStart, sharedFields, type MdpModel } from '../mdp-model.js';
import { programTable } from '../program-table.js';
import { filledIn, withDefaults } from './arguments.js';
import { blackjack } from './blackjack.js';
import { carRental } from './car-rental.js';
import { cliffWalking } from './cliff-walking.js';
import type { Environment } from './environment.js';
import { frozenLake } from './frozen-lake.js';
import { gambler } from './gambler.js';
import { environmentConventions, environmentFigures } from './handout.js';
import { environmentOfTable } from './json-table.js';
import { actionNames, actionsByState, stateNames } from './names.js';
import { tabulate, type Tabulated } from './tabulate.js';
import { taxi } from './taxi.js';

const NAMED = {
  'frozen-lake': frozenLake,
  'cliff-walking': cliffWalking,
  taxi,
  blackjack,
  gambler,
  'car-rental': carRental,
};

const schema = Fields({
  type: OneOf(['environment']),
  name: Optional(OneOf(Object.keys(NAMED) as (keyof typeof NAMED)[], 'A well-known environment')),
  file: Optional(Text("A JSON dump of Gymnasium's P, or a JavaScript module of your own")),
  args: Optional(MapOf(Anything(), 'What the environment or module is made with. Numbers may use params')),
  ...sharedFields,
});

type Spec = Static<typeof schema> & { readonly text?: string; readonly module?: (args: object) => unknown };

export const ENVIRONMENT: Provision<EnvironmentModel> = 'environment';

export interface EnvironmentModel extends MdpModel {
  readonly table: Tabulated;
}

function sourceOf({ name, text, module, args = {} }: Spec, reader: Reader): [args: unknown, make: () => Environment] {
  if (name) {
    const given = withDefaults(args, NAMED[name].defaults, reader.at('args'));
    return [given, () => NAMED[name].make(given as never)];
  }
  const given = filledIn(args, reader) as object;
  return [given, () => (module ? (module(given) as Environment) : environmentOfTable(JSON.parse(text!)))];
}

function build(spec: Spec, make: () => Environment, reader: Reader): EnvironmentModel {
  let source: Environment;
  let table: Tabulated;
  let actions: Names;
  try {
    table = tabulate((source = make()));
    actions = actionNames(table.actionsAt, source);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return reader.at(spec.file ? 'file' : spec.args ? 'args' : 'name').stop(`${spec.file ?? spec.name}: ${cause}`);
  }
  const { endless, done } = table;
  const own = {
    mdp: endless,
    states: stateNames(table.states, false, source),
    terminal: table.actionsAt.map(({ length }) => length === 0),
  };
  const isUniform = spec.start === 'uniform' && !table.states.includes(spec.start);
  const written =
    spec.start === undefined ? table.start : isUniform ? undefined : readStart(spec.start, own, reader.at('start'));
  reader.settle();
  const start = written ?? anyStart(endless, done);
  const mdp = episodicMdp(endless, done, start);
  const hasEnd = mdp.stateCount > endless.stateCount;
  const terminal = Array.from({ length: mdp.stateCount }, (_, s) => isTerminal(mdp, s));
  if (!terminal.includes(false))
    reader.stop('play cannot go on from the start: it has no actions, or all states end play');
  const model: EnvironmentModel = {
    mdp,
    table,
    states: hasEnd ? stateNames(table.states, true, source) : own.states,
    terminal,
    actions,
    actionsAt: actionsByState(table.actionsAt, terminal, actions),
    start: Float64Array.from(terminal, (_, s) => start[s] ?? 0),
    isStartTold: !!source.rules && spec.start === undefined && !!table.start,
    draw: () => environmentFigures(source, model),
    explain: () => environmentConventions(source, model, table.states.length),
  };
  return model;
}

export const environment = defineModel({
  type: 'environment',
  provides: [MDP],
  schema,
  attach(spec: Spec, files, reader): Partial<Spec> {
    const { name, file, args } = spec;
    if ((name === undefined) === (file === undefined)) reader.fault('an environment needs either "name" or "file"');
    if (file === undefined) return {};
    if (/\.[mc]?js$/i.test(file)) return { module: files.module(file) };
    if (args) reader.at('args').fault('a table takes no "args"', true);
    return { text: files.json(file) };
  },
  compile(spec: Spec, reader, keep): EnvironmentModel {
    const [args, make] = sourceOf(spec, reader);
    const startsAt = isRecord(spec.start) ? filledIn(spec.start, reader) : spec.start;
    // Another discount, as in a mistake or a variant, needs no new table.
    const model = keep(JSON.stringify([spec.name, spec.file, args, startsAt]), () => build(spec, make, reader));
    return { ...completeModel({ ...spec, start: undefined }, model, reader), table: model.table };
  },
  figures: figuresOf,
  conventions: conventionsOf,
  forPrograms: (model: EnvironmentModel) => programTable(model, model.table),
});

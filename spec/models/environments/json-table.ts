import { isRecord } from '../../../common/data.js';
import type { Action, Environment, Result, State } from './environment.js';

const FORM = 'expected {state: {action: [[probability, next, reward, done], ...]}}, or {"P": that, "start": [...]}';

/** The entries of a map, or of a list that stands for one. */
function entriesOf(data: unknown, what: string): [string, unknown][] {
  if (typeof data !== 'object' || data === null) throw new Error(`${what} is no map or list; ${FORM}`);
  return Object.entries(data);
}

/** Gymnasium's `P` as `json.dump` writes it, or an entry of a kit's `problems.json`. Throws an Error with the cause. */
export function environmentOfTable(json: unknown): Environment {
  const file: Record<string, unknown> = isRecord(json) && 'P' in json ? json : { P: json };
  const [stateNames, actionNames] = [file.states, file.actions].map((names) =>
    Array.isArray(names) ? names : undefined,
  );
  const stateFor = (key: unknown): State => (stateNames ? (stateNames[Number(key)] ?? key) : String(key));
  const rows = new Map(
    entriesOf(file.P, 'the table').map(([state, row]) => {
      const moves = entriesOf(row, `state ${state}`).filter(
        ([, outcomes]) => !Array.isArray(outcomes) || outcomes.length > 0,
      );
      return [
        stateFor(state),
        new Map(
          moves.map(([action, outcomes]): [Action, unknown] => [actionNames?.[Number(action)] ?? action, outcomes]),
        ),
      ];
    }),
  );
  const states = [...rows.keys()];
  const { start, minimizer } = file;
  if (Array.isArray(start) && start.length !== states.length) {
    throw new Error(`"start" needs a probability for each of the ${states.length} states, and has ${start.length}`);
  }
  const withNamedState = (outcome: unknown) =>
    Array.isArray(outcome) && outcome.length > 1 ? outcome.with(1, stateFor(outcome[1])) : outcome;
  return {
    states,
    ...(Array.isArray(start)
      ? { starts: start.map((p, s) => [p, states[s]] as const) }
      : (start ?? undefined) !== undefined && { start: stateFor(start) }),
    minimizer: Array.isArray(minimizer) ? minimizer.map(stateFor) : undefined,
    actionOrder: actionNames,
    actions: (state) => [...rows.get(state)!.keys()],
    outcomes(state, action) {
      const outcomes = rows.get(state)!.get(action);
      return (Array.isArray(outcomes) ? outcomes.map(withNamedState) : outcomes) as Result[];
    },
    coded: true,
  };
}

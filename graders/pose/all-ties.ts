import { Reader } from '../../spec/reader.js';
import { type Choice, setOf, type Shape, type Value } from '../shapes.js';
import { mapLeafShapes, mapLeaves, someLeafShape } from '../walk.js';
import { pose, type Posed, type Solving } from './pose.js';
import type { Problem } from './problem.js';

/** A kind's own word on ties, which a question that allows none must leave out. */
export const isAboutTies = (note: string): boolean => /any (?:of them|one) is right/.test(note);

/** Each choice becomes the set of all that tie for best. */
export function poseAllTies(problem: Problem, solving: Solving): Posed {
  const posed = pose(problem, solving);
  const { kind, whole, params, model, explain } = posed;
  if (!someLeafShape(posed.shape, ({ form }) => form === 'choice') || (posed.judge ?? posed.score))
    new Reader(params, [...problem.path, 'allTies']).stop(
      '"allTies" needs an answer that is made of choices, each right by itself',
    );
  const asSet = (leaf: Value, shape: Shape) =>
    shape.form === 'choice' ? (leaf as Choice).picks.map((pick) => shape.names.list[pick]) : leaf;
  return {
    kind,
    whole,
    params,
    model,
    explain,
    shape: mapLeafShapes(posed.shape, (leaf) => (leaf.form === 'choice' ? setOf(leaf.names) : leaf)),
    statement() {
      const statement = posed.statement();
      const notes = statement.notes.filter((note) => !isAboutTies(note));
      return { ...statement, notes: [...notes, 'Where several choices are best, give all of them.'] };
    },
    solve() {
      const { value, work } = posed.solve();
      return { value: mapLeaves(posed.shape, value, asSet), work };
    },
  };
}

import { distinct } from '../../common/collections.js';
import { mapRecord, record } from '../../common/data.js';
import { quote } from '../../common/phrases.js';
import { nameInInstance, type Draws } from '../../spec/draws.js';
import { Reader } from '../../spec/reader.js';
import { versionsOf, type Question, type Version } from '../assignment.js';
import type { Surroundings } from './version.js';

const MAX_INSTANCES = 20;

/** One written question as those that it stands for. `earlier` holds the questions before it, as they were written. */
export function instancesOf(
  question: Question,
  earlier: Surroundings['earlier'],
  draws: Draws,
  reader: Reader,
): Question[] {
  const { id, points, instances, practice } = question;
  const followed = versionsOf(question).flatMap(({ follows }) => Object.values(follows));
  const unlike = followed.find(
    (other) => earlier.get(other)!.instances !== instances || (instances && earlier.get(other)!.practice !== practice),
  );
  if (unlike !== undefined)
    reader.fault(`it follows ${quote(unlike)}, so the two need the same "instances" and "practice"`);
  if (instances === undefined) return [question];
  if (Object.keys(draws).length === 0)
    reader.at('instances').fault('"instances" needs a drawn param or a generated model');
  return Array.from({ length: instances }, (_, i) => {
    const inInstance = <V extends Version>(version: V): V => ({
      ...version,
      follows: mapRecord(version.follows, (other) => `${other}.${i + 1}`),
    });
    return {
      ...inInstance(question),
      id: `${id}.${i + 1}`,
      points: points / instances,
      alsoAccept: question.alsoAccept.map(inInstance),
      rubric: question.rubric?.map((item) => ({ ...item, points: item.points && item.points / instances })),
      // Practice shows its answers, so it has draws of its own.
      instance: `${practice ? 'practice ' : ''}${i + 1}`,
    };
  });
}

export function readInstances(text: string | undefined, reader: Reader): number | undefined {
  return text === undefined ? undefined : reader.number(text, { whole: true, min: 1, max: MAX_INSTANCES }) || undefined;
}

/** The draws, and another of each for every instance. */
export function withInstanceDraws(draws: Draws, questions: readonly Question[]): Draws {
  const instances = distinct(questions.flatMap(({ instance }) => instance ?? []));
  const more = instances.flatMap((instance) =>
    Object.entries(draws).map(([name, draw]) => [nameInInstance(name, instance), draw] as const),
  );
  return record([...Object.entries(draws), ...more]);
}

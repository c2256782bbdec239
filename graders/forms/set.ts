import { findName, indexOfName, isSink } from '../../spec/names.js';
import { quote } from '../../common/phrases.js';
import { fold, spellings, unquoted } from '../../spec/spellings.js';
import type { SetShape } from '../shapes.js';
import { MOST_ENTRIES } from '../tolerance.js';
import { Flaw, describeWritten, type Form, type Reading, type Written } from './form.js';
import { nameIn, readName } from './name.js';

type Members = readonly (string | Flaw)[];

const nounOf = (shape: SetShape) => shape.names?.noun ?? shape.noun ?? 'name';

function readMember(shape: SetShape, written: Written, reading: Reading): string | Flaw {
  if (shape.names) {
    const index = readName(shape.names, written, reading);
    return index instanceof Flaw ? index : shape.names.list[index];
  }
  const name = nameIn(written, shape.spelling);
  if (name === undefined)
    return reading.flaw(`expected the name of one ${nounOf(shape)}, not ${describeWritten(written)}`);
  if (shape.spelling && !spellings[shape.spelling](unquoted(name)))
    return reading.flaw(`${quote(name)} names no ${nounOf(shape)}`);
  reading.understood++;
  return shape.spelling ? unquoted(name).trim() : name.trim();
}

/** The names in `a, b, (1,2)`. A comma within brackets parts nothing. */
function listedIn(text: string): string[] {
  const bare = text.trim().replace(/^\{(.*)\}$/s, '$1');
  return (bare.match(/(?:\([^()]*\)|\[[^[\]]*\]|[^,;])+/g) ?? []).map((name) => unquoted(name.trim())).filter(Boolean);
}

/** Several names typed as one member stand for those names. With no list and no spelling, only the key can tell. */
function parted({ names, spelling }: SetShape, member: Written): Written[] {
  if (typeof member !== 'string' || !(names || spelling)) return [member];
  const isName = (name: string) => (names ? findName(names, name) >= 0 : spellings[spelling!](name) !== undefined);
  const parts = isName(member) ? [] : listedIn(member);
  return parts.length > 1 && parts.some(isName) ? parts : [member];
}

/** The names that a member stands for: the leaves of a subtree, or else itself. */
function coveredBy({ names, covers }: SetShape, member: string): string[] {
  return names && covers ? covers[indexOfName(names, member)].map((index) => names.list[index]) : [member];
}

/** Turns a member into the texts that are compared. An exact match with the key wins over another letter case. */
function unitsFor(shape: SetShape, key: readonly string[]): (member: string) => string[] {
  if (shape.names) return (member) => coveredBy(shape, member);
  const { spelling } = shape;
  if (spelling) return (member) => [spellings[spelling](member) ?? member];
  const exact = new Set(key);
  const folded = new Map(key.map((name) => [fold(name), name]));
  const known = (name: string) => (exact.has(name) ? name : folded.get(fold(name)));
  return (member) => {
    const parts = known(member) === undefined ? listedIn(member) : [];
    return (parts.some(known) ? parts : [member]).map((name) => known(name) ?? fold(name));
  };
}

/**
 * Where one name stands for many, a word can claim nearly everything, which takes no work. Such an answer earns no
 * more than the share of the unwanted units that it leaves out.
 */
function mostEarnedBy(given: ReadonlySet<string>, wanted: ReadonlySet<string>, { covers }: SetShape): number {
  if (!covers) return 1;
  const all = covers.filter((units, i) => units.length === 1 && units[0] === i).length;
  if (given.size <= MOST_ENTRIES * all || wanted.size === all) return 1;
  return Math.max(0, 1 - [...given].filter((unit) => !wanted.has(unit)).length / (all - wanted.size));
}

/** A mark past the answer's end says that something is missing. */
const LACKING = [true] as const;

export const setForm: Form<SetShape, Members> = {
  read(shape, written, reading) {
    const alone = nameIn(written, shape.names?.spelling ?? shape.spelling);
    if (alone === undefined && !Array.isArray(written))
      return reading.flaw(`expected a list, not ${describeWritten(written)}`);
    const listed = alone === undefined ? (written as Written[]) : [alone];
    const sink = listed.findIndex((member) => typeof member === 'string' && isSink(shape, member));
    const members = sink < 0 ? listed : listed.toSpliced(sink, 1);
    if (members.length === 0) reading.understood++;
    return members.flatMap((member) => parted(shape, member)).map((member) => readMember(shape, member, reading));
  },
  compare(shape, key, answer, tally) {
    const unitsOf = unitsFor(shape, key as string[]);
    const wanted = new Set((key as string[]).flatMap(unitsOf));
    const given = new Set<string>();
    const wrongMembers = new Map<string | Flaw, true | undefined>();
    for (const member of new Set(answer)) {
      const units = member instanceof Flaw ? [`\0${member.about}`] : unitsOf(member);
      for (const unit of units) given.add(unit);
      wrongMembers.set(member, units.every((unit) => wanted.has(unit)) ? undefined : true);
    }
    const shared = [...given].filter((unit) => wanted.has(unit)).length;
    const either = wanted.size + given.size - shared;
    return (
      tally.count(either === 0 || Math.min(shared / either, mostEarnedBy(given, wanted, shape))) && [
        ...answer.map((member) => wrongMembers.get(member)),
        ...(shared < wanted.size ? LACKING : []),
      ]
    );
  },
  write: (_, members) => members.filter((member) => typeof member === 'string'),
  describe: (shape) => `a list of ${nounOf(shape)} names, in any order; [] for none`,
};

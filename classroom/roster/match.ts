import { addTo, distinct } from '../../common/collections.js';
import type { Person, Platform } from '../platforms/platform.js';
import type { Roster, RosterEntry } from './roster.js';

/** The roster's entries for a person (several if a group is named), or why there is none. */
type Match = RosterEntry[] | string;

const foldedId = (id: string) => id.normalize().toLowerCase();
const withoutZeros = (id: string) => id.replace(/^0+(?=\d+$)/, '');

/** `Last, First` and `First Last` are one name, with or without accents. */
function nameKey(name = ''): string {
  const words = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return (words.match(/[\p{L}\p{N}]+/gu) ?? []).sort().join(' ');
}

/** A platform drops or changes the punctuation of a group's name in its file names. */
export const groupKey = (name = ''): string => foldedId(name).replace(/[^\p{L}\p{N}]/gu, '');

/** Moodle puts a team's number where a participant's would be, so the name beside it must not be another's. */
function namesDiffer({ id, name }: Person, entry: RosterEntry): boolean {
  if (!name || !entry.name || name === entry.name) return false;
  // Blind marking names a file as the row begins: "Participant 2001", in any language.
  if (groupKey(name + id) === groupKey(entry.row.cells[0])) return false;
  const listed = nameKey(entry.name).split(' ');
  return !nameKey(name)
    .split(' ')
    .some((word) => listed.includes(word));
}

function indexBy(entries: RosterEntry[], keysOf: (entry: RosterEntry) => string[]): Map<string, RosterEntry[]> {
  const index = new Map<string, RosterEntry[]>();
  for (const entry of entries) for (const key of distinct(keysOf(entry))) if (key) addTo(index, key, entry);
  return index;
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** Finds the people of a download on a roster. Where two students could be meant, it names neither. */
export class RosterIndex {
  private readonly byId;
  readonly byGroup;
  private readonly byGroupKey = once(() => indexBy(this.roster.entries, ({ group }) => [groupKey(group)]));
  private readonly byFoldedId = once(() => indexBy(this.roster.entries, ({ ids }) => ids.map(foldedId)));
  private readonly byNumber = once(() => indexBy(this.roster.entries, ({ ids }) => ids.map(withoutZeros)));
  /** Some downloads put the username before the name. */
  private readonly byName = once(() =>
    indexBy(this.roster.entries, ({ name, ids }) => (name ? ['', ...ids].map((id) => nameKey(`${id} ${name}`)) : [])),
  );

  constructor(readonly roster: Roster) {
    this.byId = indexBy(roster.entries, ({ ids }) => ids);
    this.byGroup = indexBy(roster.entries, ({ group }) => [group ?? '']);
  }

  knows(id: string): boolean {
    return this.byId.has(id);
  }

  /** `platform` is that of the download, and absent for a plain folder. */
  match(people: Person[], platform?: Platform): Match[] {
    const exact = people.map((person) => this.exactly(person, platform));
    const taken = new Set(exact.flat());
    const guesses = people.map((person, i) => (exact[i] ? [] : this.loosely(person, platform)));
    const rivals = Map.groupBy(guesses.flat(), (entry) => entry);
    return people.map((person, i) => {
      const [guess, second] = guesses[i];
      if (!guess) return exact[i] ?? this.whyAbsent(person, platform);
      if (!second && !taken.has(guess) && rivals.get(guess)!.length === 1) return [guess];
      const ids = guesses[i].map(({ id }) => id).join(' or ');
      return `may be ${ids} on the roster, but so may another; hand the file in again as ID.json, in a later folder`;
    });
  }

  private exactly(person: Person, platform?: Platform): RosterEntry[] | undefined {
    const group = platform?.privateIds && this.groupCalled(person.name);
    if (group) return group;
    const team = person.team === undefined ? undefined : this.groupCalled(person.team);
    if (team?.some(({ id }) => id === person.id)) return team;
    const candidates = this.candidates(person, platform, (id) => this.byId.get(id));
    if (candidates.length === 1) return candidates;
    if (candidates.length === 0) return platform ? this.teamCalled(person, platform) : this.byGroup.get(person.id);
    const sameSource = !platform || !this.roster.platform || platform === this.roster.platform;
    const votes = (entry: RosterEntry) =>
      idsOf(person).filter((id) => entry.ids.includes(id)).length +
      Number(sameName(person, entry)) +
      Number(sameSource && entry.id === person.id) / 2;
    const [best, next] = candidates.sort((a, b) => votes(b) - votes(a));
    return votes(best) > votes(next) ? [best] : undefined;
  }

  private groupCalled(name = ''): RosterEntry[] | undefined {
    const alike = this.byGroupKey().get(groupKey(name));
    return alike?.every(({ group }) => group === alike[0].group) ? alike : this.byGroup.get(name);
  }

  /** In a worksheet whose headings cannot be read, the team's own name shows which column lists the teams. */
  private teamCalled({ name }: Person, platform: Platform): RosterEntry[] | undefined {
    const { entries, layout } = this.roster;
    const key = groupKey(name);
    if (platform !== this.roster.platform || !key) return undefined;
    for (const column of layout.teams ?? []) {
      const team = entries.filter(({ row }) => groupKey(row.cells[column]) === key);
      if (distinct(team.map(({ row }) => row.cells[column])).length === 1) return team;
    }
    return undefined;
  }

  /** A platform's private number may equal another kind of id by chance, so it counts only beside its own kind. */
  private candidates(person: Person, platform: Platform | undefined, find: (id: string) => RosterEntry[] | undefined) {
    const listed = this.roster.platform;
    const comparable = (id: string, entry: RosterEntry) => {
      if (!platform || !listed) return true;
      const isPrivate = !!platform.privateIds && id === person.id;
      const meetsPrivate = !!listed.exportsPrivateIds && id === entry.id && !entry.ids.includes(id, 1);
      if (!isPrivate) return !meetsPrivate;
      return platform === listed && !!listed.exportsPrivateIds && id === entry.id && !namesDiffer(person, entry);
    };
    return distinct(idsOf(person).flatMap((id) => (find(id) ?? []).filter((entry) => comparable(id, entry))));
  }

  private loosely(person: Person, platform?: Platform): RosterEntry[] {
    const byId = this.candidates(person, platform, (id) => this.byFoldedId().get(foldedId(id)));
    const idsWouldTell = platform?.exportsPrivateIds && platform === this.roster.platform;
    return byId.length > 0 || idsWouldTell || !person.name ? byId : (this.byName().get(nameKey(person.name)) ?? []);
  }

  private whyAbsent(person: Person, platform?: Platform): string {
    const { entries, platform: listed } = this.roster;
    const prefixed =
      platform?.exportsPrivateIds && !listed && entries.find(({ id }) => /^\D+(\d+)$/.exec(id)?.[1] === person.id);
    if (prefixed) {
      return `is not on the roster, which has ${prefixed.id}; if that is ${platform.name}'s export, its columns or cells were changed, so download it again`;
    }
    if (this.byId.get(person.id)?.some((entry) => namesDiffer(person, entry))) {
      return 'is not on the roster, where that number has another name; teams need a column of their names';
    }
    const [alike] = idsOf(person).flatMap((id) => this.byNumber().get(withoutZeros(id)) ?? []);
    const other = alike?.ids.find((id) =>
      idsOf(person).some((own) => own !== id && withoutZeros(own) === withoutZeros(id)),
    );
    return `is not on the roster${other ? `, which has ${other}; a spreadsheet may have stripped leading zeros` : ''}`;
  }
}

const idsOf = ({ id, aliases = [] }: Person) => [id, ...aliases];
const sameName = ({ name }: Person, entry: RosterEntry) => !!name && nameKey(name) === nameKey(entry.name);

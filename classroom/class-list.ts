import { addTo, compareText, distinct } from '../common/collections.js';
import { readDownload, type Download, type Stray } from './download.js';
import type { HandedFile } from './files/handed-file.js';
import { baseName, isGenericStem, isJson, isPlainText, stemOf } from './files/names.js';
import type { Claim, Person } from './platforms/platform.js';
import { replyTo, type Reply } from './replies.js';
import { RosterIndex } from './roster/match.js';
import type { Roster, RosterEntry } from './roster/roster.js';

/** A file of a student's, under the student's own name for it. */
export interface Upload {
  name: string;
  file: HandedFile;
}

export interface Student {
  id: string;
  name?: string;
  /** Other ids by which the download or the roster knows them. */
  aliases: readonly string[];
  entry?: RosterEntry;
  /** Why a roster was given and has no entry for them. */
  offRoster?: string;
  /** Their id is the name of a group on the roster, which shares no grade. */
  isGroup?: boolean;
  /** The others in their group. */
  partners: readonly Student[];
  /** Whether any download names them. */
  handedIn: boolean;
  /** The files of their latest attempt that may hold the answers. */
  candidates: readonly Upload[];
  /** The same for each attempt before it, newest first. */
  earlier: readonly (readonly Upload[])[];
  otherFiles: readonly Upload[];
  late: boolean;
  reply?: Reply;
}

export interface ClassList {
  /** In order of id. */
  students: Student[];
  strays: Stray[];
  /** The name of the first platform that a download came from. */
  platform?: string;
}

const NONE: readonly never[] = [];
const UNSHARED_GROUP = 'is a group on the roster; if its members share a grade, add "groups: true" to the assignment';
type FileClaim = Claim & Upload;

function newStudent(id: string, name?: string, aliases: readonly string[] = NONE, entry?: RosterEntry): Student {
  return {
    id,
    name,
    aliases,
    entry,
    partners: NONE,
    handedIn: false,
    candidates: NONE,
    earlier: NONE,
    otherFiles: NONE,
    late: false,
  };
}

/** JSON files; failing those, what could not be opened; failing that, text that is named as the answers would be. */
function candidatesAmong(uploads: FileClaim[], id: string): FileClaim[] {
  const json = uploads.filter(({ name }) => isJson(name));
  if (json.length > 0) return json;
  return uploads.filter(({ name, file }) => {
    const stem = stemOf(baseName(name));
    return file.refusal !== undefined || (isPlainText(name) && (stem === id || isGenericStem(stem)));
  });
}

/** The files of each attempt. Where the platform gives no time for some attempt, all of them stand as one. */
function newestFirst(claims: FileClaim[]): FileClaim[][] {
  if (claims.some(({ time }) => time === undefined)) return [claims];
  return [...Map.groupBy(claims, ({ time }) => time).values()].sort(([a], [b]) => b.time! - a.time!);
}

/** Takes one download's claims. Its answers come before those of earlier downloads; other files add up. */
function receive(student: Student, claims: Claim[]): void {
  const uploads = claims.filter((claim): claim is FileClaim => claim.name !== undefined);
  const attempts = uploads.length > 1 ? [...Map.groupBy(uploads, ({ time }) => time).values()] : [uploads];
  const candidates = attempts.flatMap((attempt) => candidatesAmong(attempt, student.id));
  student.handedIn = true;
  student.late ||= claims.some(({ late }) => late);
  if (candidates.length > 0) {
    const [latest, ...before] = newestFirst(candidates);
    if (student.candidates.length > 0) student.earlier = [...before, student.candidates, ...student.earlier];
    else if (before.length > 0) student.earlier = before;
    student.candidates = latest;
  }
  if (candidates.length < uploads.length) {
    const chosen = new Set(candidates);
    student.otherFiles = [...student.otherFiles, ...uploads.filter((upload) => !chosen.has(upload))];
  }
}

class Assembly {
  readonly students = new Map<string, Student>();
  private readonly index?: RosterIndex;

  constructor(roster?: Roster) {
    if (!roster) return;
    this.index = new RosterIndex(roster);
    for (const entry of roster.entries) {
      const student = newStudent(entry.id, entry.name || undefined, entry.ids.slice(1), entry);
      student.late = roster.layout.isLate?.(entry.row.cells) ?? false;
      this.students.set(entry.id, student);
    }
    if (roster.groupsShare) for (const group of this.index.byGroup.values()) join(this.studentsOf(group));
  }

  knows = (id: string): boolean => this.students.has(id) || (this.index?.knows(id) ?? false);

  add(download: Download): void {
    const owners = this.identify(download);
    const received = new Map<Student, Claim[]>();
    const answerable = new Map<string, Claim[]>();
    for (const claim of download.claims) {
      const named = claim.people.flatMap(({ id }) => owners.get(id)!);
      if (named.length > 1) join(named);
      const group = named[0].entry?.group;
      if (claim.feedbackPrefix) addTo(answerable, claim.people[0].id, claim);
      const team = group && this.index?.roster.groupsShare ? distinct([...named, ...named[0].partners]) : named;
      for (const student of team) addTo(received, student, claim);
    }
    for (const [id, claims] of answerable) {
      const named = owners.get(id)!;
      // One who is not on the roster may be a team.
      if (named[0].offRoster) continue;
      const entries = named.flatMap(({ entry }) => entry ?? []);
      const addressee = named.find((student) => student.id === id) ?? named[0];
      addressee.reply = replyTo(claims, entries, download.platform!, this.index?.roster);
    }
    for (const [student, claims] of received) receive(student, claims);
  }

  private studentsOf(entries: RosterEntry[]): Student[] {
    return entries.map(({ id }) => this.students.get(id)!);
  }

  /** The students that each id in a download stands for. */
  private identify({ claims, platform }: Download): Map<string, Student[]> {
    const byId = new Map<string, Person>();
    for (const { people } of claims) for (const person of people) byId.set(person.id, person);
    const people = [...byId.values()];
    const matches = this.index?.match(people, platform);
    const owners = new Map<string, Student[]>();
    people.forEach((person, i) => {
      const match = platform ? matches?.[i] : this.unlessUnsharedGroup(person, matches?.[i]);
      owners.set(person.id, Array.isArray(match) ? this.studentsOf(match) : [this.unlisted(person, match)]);
    });
    return owners;
  }

  /** A file's name in a plain folder does not show that the whole of a group worked on it. */
  private unlessUnsharedGroup({ id }: Person, match?: RosterEntry[] | string) {
    const isGroup = Array.isArray(match) && match[0].group === id && !this.index!.knows(id);
    if (!isGroup || this.index!.roster.groupsShare) return match;
    return UNSHARED_GROUP;
  }

  private unlisted({ id, name, aliases }: Person, offRoster?: string): Student {
    const freeId = this.students.get(id)?.entry ? `${id} (unlisted)` : id;
    const student = this.students.get(freeId) ?? newStudent(freeId, name, aliases);
    if (offRoster) student.offRoster = offRoster;
    if (offRoster === UNSHARED_GROUP) student.isGroup = true;
    this.students.set(freeId, student);
    return student;
  }
}

function join(team: Student[]): void {
  for (const member of team) {
    member.partners = distinct([...member.partners, ...team]).filter((other) => other !== member);
  }
}

/** Who handed in what, across folders and zips. Everyone on the roster is listed, with files or without. */
export async function listClass(paths: string[], roster?: Roster, out?: string): Promise<ClassList> {
  const assembly = new Assembly(roster);
  const list: ClassList = { students: [], strays: [] };
  for (const path of paths) {
    const download = await readDownload(path, assembly.knows, out);
    assembly.add(download);
    list.platform ??= download.platform?.name;
    list.strays = list.strays.concat(download.strays.map((stray) => ({ ...stray, path: `${path}/${stray.path}` })));
  }
  list.students = [...assembly.students.values()].sort((a, b) => compareText(a.id, b.id));
  return list;
}

/** The roster's students, and any others that one download names. */
export function studentsIn(download: Download, roster?: Roster): Student[] {
  const assembly = new Assembly(roster);
  assembly.add(download);
  return [...assembly.students.values()];
}

export const teamOf = (student: Student): Student[] => [student, ...student.partners];

/** One member stands for a group wherever its work would otherwise count twice. */
export const leadsTeam = ({ id, partners }: Student): boolean => partners.every((partner) => id < partner.id);

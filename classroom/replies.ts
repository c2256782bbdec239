import { isJson, isPlainText, isZip } from './files/names.js';
import type { Claim, Platform } from './platforms/platform.js';
import { groupKey } from './roster/match.js';
import type { Roster, RosterEntry } from './roster/roster.js';

/** What feedback can be sent as, best first, with the names under which each opens properly. */
const FORMS = {
  json: isJson,
  zip: isZip,
  pdf: (name: string) => /\.pdf$/i.test(name),
  txt: (name: string) => isPlainText(name) || /\.(?:md|py|tex)$/i.test(name),
};

export type ReplyForm = keyof typeof FORMS;

/** How a student's feedback goes into the platform's zip, or why it cannot. Without a form, it goes as it is. */
export type Reply = { prefix: string; form?: ReplyForm } | { whyNot: string };

/** Moodle names a team's file with the team's number, which its older versions take for a participant's. */
function mayReachAnother({ people: [{ id, name }] }: Claim, named: RosterEntry[], roster: Roster, platform: Platform) {
  const [{ group, row }] = named;
  const teams = [group, ...(roster.layout.teams ?? []).map((column) => row.cells[column])];
  if (!name || !teams.some((team) => team && groupKey(team) === groupKey(name))) return false;
  if (roster.platform !== platform || !platform.exportsPrivateIds) return true;
  return roster.entries.some((entry) => entry.id === id && !named.includes(entry));
}

/** `claims` are those of one download that name a student, and `named` are the roster's entries that they stand for. */
export function replyTo(claims: Claim[], named: RosterEntry[], platform: Platform, roster?: Roster): Reply {
  const [first] = claims;
  if (roster && mayReachAnother(first, named, roster, platform)) {
    return { whyNot: "their team's number may be taken for another student's" };
  }
  if (first.returnedAs === undefined) return { prefix: first.feedbackPrefix! };
  for (const [form, opens] of Object.entries(FORMS)) {
    const claim = claims.find(({ returnedAs }) => opens(returnedAs!));
    if (claim) return { prefix: claim.feedbackPrefix!, form: form as ReplyForm };
  }
  return { whyNot: `${platform.name} would name it as their own upload, under which it would not open` };
}

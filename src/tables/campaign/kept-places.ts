// Any player can open the next mission, and is then its host. That must not let them take the others' survivors, so the
// others have a turn's time to answer before a host can go on without them.

import { LONG_SILENCE, PACES } from '../clocks/clock.js';
import { timeAtAge } from '../clocks/deadlines.js';
import { moment, people, phrase } from '../phrase.js';
import { decline } from '../refusal.js';
import type { Proposal, Table } from '../table.js';

/** For a lobby that has just invited its people. The pace is the one that they last played at, so no host can shorten it. */
export function keepPlaces(lobby: Table, lastPlayed: Table): void {
  const time = PACES[lastPlayed.settings.pace] ?? LONG_SILENCE;
  for (const invitation of lobby.proposals) invitation.keptUntil = lobby.age + time;
}

/** Before invitations are dropped by anyone but those invited. */
export function requireNotKept(table: Table, invitations: readonly Proposal[]): void {
  const kept = invitations.flatMap(({ change, keptUntil = 0 }) =>
    change.kind === 'join' && keptUntil > table.age ? { user: change.user, keptUntil } : [],
  );
  if (kept.length === 0) return;
  const until = moment(timeAtAge(table, Math.max(...kept.map(({ keptUntil }) => keptUntil))));
  const absent = people(...kept.map(({ user }) => user));
  decline(
    phrase`The campaign waits for an answer from ${absent}. If none has come by ${until}, you can go on without them.`,
  );
}

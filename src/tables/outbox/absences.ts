import { hoursOf } from '../clocks/deadlines.js';
import { moment, phrase } from '../phrase.js';
import { automaticPlayer, onDuty, seatById, seatWithHolder } from '../seats/queries.js';
import type { Draft } from '../storage/draft.js';
import type { Table, Wait } from '../table.js';

/** When the first of an awaited seat's people is back, if they are all away. */
export function awayUntil(table: Table, wait: Wait): number | undefined {
  if (automaticPlayer(table, wait)) return undefined;
  const back = Math.min(...onDuty(seatById(table, wait.seat)).map((user) => hoursOf(table, user).awayUntil ?? 0));
  return back > table.readAt ? back : undefined;
}

/** Tells a table that someone it waits for has gone away, or is back early. A new board says so by itself. */
export function announceAbsences(draft: Draft): void {
  const { table, now, notices } = draft;
  if (table.phase !== 'running' || table.lesson) return;
  const hasBoard = table.unposted.length > 0 || notices.some(({ notice }) => notice.kind === 'board');
  for (const wait of table.waits) {
    const { awayUntil: told } = wait;
    wait.awayUntil = awayUntil(table, wait);
    if (wait.awayUntil === told || hasBoard || automaticPlayer(table, wait)) continue;
    const seat = seatById(table, wait.seat);
    const who = seatWithHolder(seat);
    if (wait.awayUntil) draft.announce(phrase`The game waits for ${who}, who is away until ${moment(wait.awayUntil)}.`);
    else if (told && told > now && seat.absenceLeft > 0) draft.announce(phrase`${who} is here to play.`);
  }
}

import { DAY, HOUR, MINUTE, NEVER } from '../../util/time.js';
import { awaitedSeat, pingsFor } from '../outbox/calls.js';
import type { CallNotice, Ping } from '../outbox/notices.js';
import { moment, phrase } from '../phrase.js';
import { seatToAct } from '../play/orders.js';
import { decline } from '../refusal.js';
import { automaticPlayer, onDuty, seatById, seatOf, waitOf } from '../seats/queries.js';
import { requireHostOrPlayer } from '../seats/rights.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import type { TableRef } from '../storage/loading.js';
import type { Table, Wait } from '../table.js';
import { requirePhase } from '../table.js';
import { nextReminderAt, remindersToCome, timeAtAge } from './deadlines.js';

const FIRST_NUDGE = { live: 3 * MINUTE, byPost: 6 * HOUR };
const NUDGE_GAP = DAY;

/** The seat's people who can be reminded: they are awake, and have had the turn's first ping. */
function remindable(draft: Draft, wait: Wait): Ping[] {
  const { table } = draft;
  const owed = table.calls.flatMap((call) => ('seat' in call ? call.user : []));
  return pingsFor(
    draft,
    onDuty(seatById(table, wait.seat)).filter((user) => !owed.includes(user)),
  );
}

function remind(draft: Draft, wait: Wait, why: CallNotice['why'], pings: readonly Ping[]): void {
  const notice = { kind: 'call', why, awaited: awaitedSeat(draft.table, wait) } as const;
  const direct = pings.filter(({ user }) => draft.profiles.get(user)?.directReminders);
  const inChannel = pings.filter((ping) => !direct.includes(ping));
  for (const ping of direct) draft.send({ ...notice, pings: [ping], direct: true });
  if (inChannel.length > 0) draft.send({ ...notice, pings: inChannel });
}

export function sendReminders(draft: Draft): void {
  const { table, now } = draft;
  for (const wait of table.waits) {
    if (automaticPlayer(table, wait) || nextReminderAt(table, wait) > now) continue;
    // Two that have fallen due together are sent as one.
    wait.reminders += remindersToCome(table, wait).filter((left) => left >= (wait.clock.left ?? NEVER)).length;
    const wanted = remindable(draft, wait).filter(({ user }) => draft.profiles.get(user)?.pings !== 'no-reminders');
    remind(draft, wait, 'reminder', wanted);
  }
}

/** Stops nudges for this turn, and puts off its last reminder until just before the deadline. Gives that time, if any. */
export function snooze(services: Services, ref: TableRef, actor: Actor, turn: string): Promise<number | undefined> {
  return changeTable(services, ref, actor, (draft) => {
    const { table } = draft;
    const { seat } = seatToAct(table, actor.userId);
    const wait = waitOf(table, seat);
    if (wait?.turn !== turn) return decline('That reminder was for an earlier turn.');
    wait.snoozed = true;
    draft.record({ kind: 'snooze', seat });
    const next = nextReminderAt(table, wait);
    return next === NEVER || draft.profiles.get(actor.userId)?.pings === 'no-reminders' ? undefined : next;
  });
}

function nudgeAllowedAt(table: Table, { openedAt, nudgedAt }: Wait): number {
  const first = openedAt + FIRST_NUDGE[table.settings.pace === 'live' ? 'live' : 'byPost'];
  return timeAtAge(table, nudgedAt === undefined ? first : nudgedAt + NUDGE_GAP);
}

/** Gives the labels of the seats that were nudged. */
export function nudge(services: Services, ref: TableRef, actor: Actor): Promise<string[]> {
  return changeTable(services, ref, actor, (draft) => {
    const { table, now } = draft;
    requirePhase(table, 'running');
    requireHostOrPlayer(table, actor, 'nudge');
    const others = table.waits.filter(
      (wait) => wait.seat !== seatOf(table, actor.userId)?.seat && !automaticPlayer(table, wait),
    );
    if (others.length === 0) decline('The game waits for nobody else.');
    const earliest = Math.min(...others.map((wait) => nudgeAllowedAt(table, wait)));
    if (earliest > now) decline(phrase`It is too soon. The next nudge is possible on ${moment(earliest)}.`);
    const nudged = others.filter(
      (wait) => nudgeAllowedAt(table, wait) <= now && !wait.snoozed && remindable(draft, wait).length > 0,
    );
    if (nudged.length === 0) decline('They are resting, away or have snoozed this turn, so they were not disturbed.');
    for (const wait of nudged) {
      wait.nudgedAt = table.age;
      remind(draft, wait, 'nudge', remindable(draft, wait));
    }
    draft.record({ kind: 'nudge' });
    return nudged.map(({ seat }) => seatById(table, seat).label);
  });
}

import { DAY } from '../../util/time.js';
import { PACES } from '../clocks/clock.js';
import { ageAtTime, timeAtAge } from '../clocks/deadlines.js';
import { excuseResting, extendWait, isResting } from '../clocks/waits.js';
import { postBoard } from '../outbox/boards.js';
import { announceAndPing, callSeat, dropCalls } from '../outbox/calls.js';
import { isAwake } from '../outbox/welcoming.js';
import { people, phrase } from '../phrase.js';
import { decline } from '../refusal.js';
import { onDuty, seatById } from '../seats/queries.js';
import { requireHost, requireHostOrPlayer } from '../seats/rights.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import type { TableRef } from '../storage/loading.js';
import { idOf, requireReadable } from '../storage/loading.js';
import type { Table } from '../table.js';
import { requirePhase } from '../table.js';

export function pauseSilently(draft: Draft, why: string, stranded?: boolean): void {
  const { table } = draft;
  table.phase = 'paused';
  table.pause = { at: table.age, why, stranded };
  for (const { seat } of table.waits) dropCalls(table, seat);
  draft.record({ kind: 'pause' });
}

/** Stops play and says so. `users` are pinged for it. */
export function pauseDraft(draft: Draft, why: string, users: readonly string[] = []): void {
  pauseSilently(draft, why);
  const news = `The game is paused: ${why}. Any player can resume it.`;
  announceAndPing(draft, users, users.length > 0 ? phrase`${people(...users)}: ${news}` : [news], {
    news,
    offer: 'resume',
  });
}

/**
 * Bots hold every seat, and somebody lost theirs by timing out. Such a game is paused, or the bots would finish it in
 * seconds.
 */
export function isLeftToBots({ seats }: Table): boolean {
  return (
    seats.every(({ bot }) => bot) &&
    seats.some(({ players, timeoutsInARow }) => players.length > 0 && timeoutsInARow > 0)
  );
}

export function pauseTable(services: Services, ref: TableRef, actor: Actor): Promise<void> {
  return changeTable(services, ref, actor, (draft) => {
    requirePhase(draft.table, 'running');
    requireHost(draft.table, actor, 'pause the game');
    pauseDraft(draft, 'the host stopped the clocks');
  });
}

/** Lets the notices go out that were held back while the bot could not reach the table's channel. */
export async function releaseNotices(services: Services, tableId: string): Promise<void> {
  await services.store.outbox.hurry(new Date(services.now()), tableId);
  services.signals.emit('notice');
}

/** As a share of a turn's time. */
const BRIEF_PAUSE = 1 / 24;

export function isBriefPause(table: Table, now: number): boolean {
  const { pause, settings } = table;
  return !!pause && !pause.stranded && ageAtTime(table, now) - pause.at < (PACES[settings.pace] ?? DAY) * BRIEF_PAUSE;
}

export function resumeDraft(draft: Draft): void {
  const { table } = draft;
  const wasBrief = isBriefPause(table, draft.now);
  const pausedAt = timeAtAge(table, table.pause?.at ?? table.age);
  Object.assign(table, { phase: 'running', pause: undefined, silentSeats: [] } satisfies Partial<Table>);
  excuseResting(draft);
  table.calls = table.calls.filter((call) => !('alert' in call || ('news' in call && call.offer === 'resume')));
  for (const wait of table.waits) {
    const hasRunOut = wait.clock.left === 0;
    if (hasRunOut) extendWait(table, wait);
    const seat = seatById(table, wait.seat);
    // Pausing and resuming must not be a way to ping someone again and again, nor to drop a sleeper's ping.
    const mayBeOwed = isResting(table, seat) || onDuty(seat).some((user) => !isAwake(table, user, pausedAt));
    if (!wasBrief || hasRunOut || mayBeOwed) callSeat(table, wait.seat);
  }
  draft.record({ kind: 'resume' });
}

/** A stranded game can move to `channelId`. */
export async function resumeTable(services: Services, ref: TableRef, actor: Actor, channelId?: string): Promise<void> {
  await changeTable(services, ref, actor, (draft) => {
    const { table } = draft;
    requirePhase(table, 'paused');
    requireHostOrPlayer(table, actor, 'resume the game');
    requireReadable(draft);
    if (isLeftToBots(table)) decline(phrase`Only bots would play. /game join takes a seat back first.`);
    const moves = table.pause?.stranded && channelId && channelId !== table.channelId;
    if (moves) table.channelId = channelId;
    resumeDraft(draft);
    const text = phrase`${people(actor.userId)} has resumed the game.`;
    if (moves) postBoard(draft, text);
    else draft.announce(text);
  });
  await releaseNotices(services, idOf(ref));
}

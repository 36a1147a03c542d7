import { callSeat, dropCalls } from './calls.js';
import { changeTable } from './change.js';
import { newClock } from './clock.js';
import type { Actor, Club } from './club.js';
import type { Draft } from './draft.js';
import { type Phrase, people, phrase } from './phrase.js';
import { postBoard } from './posts.js';
import { requireHost, requireHostOrPlayer, requirePhase } from './seats.js';
import type { Table } from './table.js';
import { closeTable } from './turns.js';

export function pauseDraft(draft: Draft, why: string, stranded?: boolean): void {
  const { table, now } = draft;
  table.phase = 'paused';
  table.pause = { at: now, why, stranded };
  for (const { seat } of table.waits) dropCalls(table, seat);
  draft.record({ kind: 'pause' });
  if (!stranded) draft.announce(phrase`The game is paused: ${why}. Any player can resume it.`, 'resume');
}

export function pauseTable(club: Club, tableId: string, actor: Actor): Promise<void> {
  return changeTable(club, tableId, actor, (draft) => {
    requirePhase(draft.table, 'running');
    requireHost(draft.table, actor, 'pause the game');
    pauseDraft(draft, 'the host stopped the clocks');
  });
}

/** For a game that can no longer post in its channel. Says whether there was such a game to pause. */
export function strandTable(club: Club, tableId: string, why: string): Promise<boolean> {
  return changeTable(club, tableId, null, (draft) => {
    const { phase, pause } = draft.table;
    if (phase !== 'running' && phase !== 'paused') return false;
    if (!pause?.stranded) pauseDraft(draft, why, true);
    return true;
  });
}

/** Those that were kept while the table was stranded. */
async function releaseLetters(club: Club, tableId: string): Promise<void> {
  await club.store.outbox.hurry(new Date(club.now()), tableId);
  club.signals.emit('mail');
}

/** A stranded game can move to `channelId`. */
export async function resumeTable(club: Club, tableId: string, actor: Actor, channelId?: string): Promise<void> {
  await changeTable(club, tableId, actor, (draft) => {
    const { table, now } = draft;
    requirePhase(table, 'paused');
    requireHostOrPlayer(table, actor, 'resume the game');
    const moves = table.pause?.stranded && channelId && channelId !== table.channelId;
    if (moves) table.channelId = channelId;
    Object.assign(table, { phase: 'running', pause: undefined, silentSeats: [] } satisfies Partial<Table>);
    for (const wait of table.waits) {
      if (wait.clock.left === 0)
        Object.assign(wait, { clock: newClock(table.settings.pace, now), reminders: 0, timedOut: false });
      callSeat(table, wait.seat);
    }
    draft.record({ kind: 'resume' });
    const text = phrase`${people(actor.userId)} has resumed the game.`;
    if (moves) postBoard(draft, text);
    else draft.announce(text);
  });
  await releaseLetters(club, tableId);
}

export function abandonDraft(draft: Draft, why: Phrase): void {
  const { table } = draft;
  const started = table.phase !== 'lobby';
  closeTable(draft, 'abandoned');
  table.unposted = [];
  draft.record({ kind: 'abandon' });
  if (!started) draft.send({ kind: 'lobby' });
  draft.announce(started ? phrase`${why} The dice secret was ${table.secret}.` : why);
}

export function requireMayAbandon(table: Table, actor: Actor): void {
  requirePhase(table, 'lobby', 'running', 'paused');
  requireHost(table, actor, 'abandon the game');
}

export async function abandonTable(club: Club, tableId: string, actor: Actor): Promise<void> {
  await changeTable(club, tableId, actor, (draft) => {
    requireMayAbandon(draft.table, actor);
    abandonDraft(draft, phrase`${people(actor.userId)} has abandoned the game.`);
  });
  await releaseLetters(club, tableId);
}

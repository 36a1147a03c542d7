import { callSeat, dropCalls } from './calls.js';
import { changeTable } from './change.js';
import type { Actor, Club } from './club.js';
import type { Draft } from './draft.js';
import { requireReadable } from './opening.js';
import { people, phrase } from './phrase.js';
import { postBoard } from './posts.js';
import { requireHost, requireHostOrPlayer } from './rights.js';
import { requirePhase } from './seats.js';
import type { Table } from './table.js';
import { extendWait } from './waits.js';

export function pauseDraft(draft: Draft, why: string, fault?: 'stranded' | 'unreadable'): void {
  const { table } = draft;
  table.phase = 'paused';
  table.pause = { at: table.age, why, stranded: fault === 'stranded' || undefined };
  for (const { seat } of table.waits) dropCalls(table, seat);
  draft.record({ kind: 'pause' });
  if (fault === 'unreadable')
    draft.announce(
      phrase`The game is paused: ${why}. /game abandon ends it, unless whoever runs this bot can mend it.`,
    );
  if (!fault) draft.announce(phrase`The game is paused: ${why}. Any player can resume it.`, { offer: 'resume' });
}

export function pauseTable(club: Club, tableId: string, actor: Actor): Promise<void> {
  return changeTable(club, tableId, actor, (draft) => {
    requirePhase(draft.table, 'running');
    requireHost(draft.table, actor, 'pause the game');
    pauseDraft(draft, 'the host stopped the clocks');
  });
}

/** Those that were kept while the table was stranded. */
export async function releaseLetters(club: Club, tableId: string): Promise<void> {
  await club.store.outbox.hurry(new Date(club.now()), tableId);
  club.signals.emit('mail');
}

/** A stranded game can move to `channelId`. */
export async function resumeTable(club: Club, tableId: string, actor: Actor, channelId?: string): Promise<void> {
  await changeTable(club, tableId, actor, (draft) => {
    const { table } = draft;
    requirePhase(table, 'paused');
    requireHostOrPlayer(table, actor, 'resume the game');
    requireReadable(draft);
    const moves = table.pause?.stranded && channelId && channelId !== table.channelId;
    if (moves) table.channelId = channelId;
    Object.assign(table, { phase: 'running', pause: undefined, silentSeats: [] } satisfies Partial<Table>);
    for (const wait of table.waits) {
      if (wait.clock.left === 0) extendWait(table, wait);
      callSeat(table, wait.seat);
    }
    draft.record({ kind: 'resume' });
    const text = phrase`${people(actor.userId)} has resumed the game.`;
    if (moves) postBoard(draft, text);
    else draft.announce(text);
  });
  await releaseLetters(club, tableId);
}

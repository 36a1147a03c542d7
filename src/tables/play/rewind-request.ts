import { people, phrase } from '../phrase.js';
import { decline } from '../refusal.js';
import type { Asked } from '../seats/proposals.js';
import { propose } from '../seats/proposals.js';
import { requireHostOrPlayer } from '../seats/rights.js';
import { requirePhase, seatOf } from '../seats/seats.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Table } from '../table.js';
import type { RecentTurn } from './rewind.js';
import { FURTHEST_BACK, recentTurns, seenSince, turnName } from './rewind.js';

/** Without a number: the asker's own last turn, or the one under way if they have given orders in it. */
function turnMeant(table: Table, turns: readonly RecentTurn[], user: string, number?: number): RecentTurn | undefined {
  if (number !== undefined) return turns.find((turn) => turn.number === number);
  const label = seatOf(table, user)?.label;
  const begun = turns.filter((turn) => turn.number < table.turn || table.story.length > 0);
  return begun.find(({ labels }) => !label || labels.includes(label));
}

/** Rewinds at once where nobody else has a claim to a seat, and otherwise asks them. */
export function askToRewind(services: Services, tableId: string, actor: Actor, number?: number): Promise<Asked> {
  return changeTable(services, tableId, actor, async (draft) => {
    const { table } = draft;
    requirePhase(table, 'running', 'paused');
    requireHostOrPlayer(table, actor, 'ask for a rewind');
    const turn =
      turnMeant(table, await recentTurns(services, table), actor.userId, number) ??
      decline(`Pick one of the last ${FURTHEST_BACK} turns from the list that /game rewind offers.`);
    const wish = phrase`${people(actor.userId)} asks to rewind to the start of ${turnName(turn)}. ${seenSince(table, turn)} The question lapses at the next roll or the end of this turn.`;
    return propose(draft, actor, { kind: 'rewind', to: turn.number }, wish);
  });
}

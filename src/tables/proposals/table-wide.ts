// The changes that every seat has a vote on: a rewind, and the live pace.

import { applyPace, LIVE_WARNING, paceText } from '../clocks/pace.js';
import { people, phrase } from '../phrase.js';
import type { RecentTurn } from '../play/rewind.js';
import { FURTHEST_BACK, recentTurns, seenSince, turnName } from '../play/rewind.js';
import { decline } from '../refusal.js';
import { seatOf } from '../seats/queries.js';
import { requireHost, requireHostOrPlayer } from '../seats/rights.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { TableRef } from '../storage/loading.js';
import type { Settings, Table } from '../table.js';
import { requirePhase } from '../table.js';
import { lapseProposals } from './pending.js';
import type { Asked } from './proposals.js';
import { propose } from './proposals.js';

/** Without a number: the asker's own last turn, or the one under way if they have given orders in it. */
function turnMeant(table: Table, turns: readonly RecentTurn[], user: string, number?: number): RecentTurn | undefined {
  if (number !== undefined) return turns.find((turn) => turn.number === number);
  const label = seatOf(table, user)?.label;
  const begun = turns.filter((turn) => turn.number < table.turn || table.story.length > 0);
  return begun.find(({ labels }) => !label || labels.includes(label));
}

/** Rewinds at once where nobody else has a claim to a seat, and otherwise asks them. */
export function askToRewind(services: Services, ref: TableRef, actor: Actor, number?: number): Promise<Asked> {
  return changeTable(services, ref, actor, async (draft) => {
    const { table } = draft;
    requirePhase(table, 'running', 'paused');
    requireHostOrPlayer(table, actor, 'ask for a rewind');
    const turn =
      turnMeant(table, await recentTurns(services, table), actor.userId, number) ??
      decline(phrase`Pick one of the last ${FURTHEST_BACK} turns from the list that /game rewind offers.`);
    const wish = phrase`${people(actor.userId)} asks to rewind to the start of ${turnName(turn)}. ${seenSince(table, turn)} The question lapses at the next roll or the end of this turn.`;
    return propose(draft, actor, { kind: 'rewind', to: turn.number }, wish);
  });
}

/** A live clock does not stop for the night, so that pace needs every player's yes. */
export function changePace(
  services: Services,
  ref: TableRef,
  actor: Actor,
  wanted: Partial<Pick<Settings, 'pace' | 'onTimeout'>>,
): Promise<Asked> {
  return changeTable<Asked>(services, ref, actor, (draft) => {
    const { table } = draft;
    const { settings } = table;
    const { pace = settings.pace, onTimeout = settings.onTimeout } = wanted;
    requirePhase(table, 'lobby', 'running', 'paused');
    if (pace === settings.pace && onTimeout === settings.onTimeout)
      decline(`The pace is ${paceText(settings)}. Give pace or timeout to change it.`);
    requireHost(table, actor, 'change the pace');
    if (pace === 'live' && settings.pace !== 'live') {
      const wish = phrase`${people(actor.userId)} asks to set the pace to ${paceText({ pace, onTimeout })}. ${LIVE_WARNING}`;
      return propose(draft, actor, { kind: 'live', onTimeout }, wish);
    }
    draft.record({ kind: 'pace' });
    applyPace(draft, actor.userId, pace, onTimeout);
    lapseProposals(draft, ({ change }) => change.kind === 'live');
    return { result: 'done' };
  });
}

// An invitation is a proposal, so it pings only someone who is awake. It keeps a seat until it is answered.

import { people, phrase } from '../phrase.js';
import { invitationText } from '../proposals/pending.js';
import { propose } from '../proposals/proposals.js';
import { decline } from '../refusal.js';
import { invitationsAt, openSeatsAt, seatNamed } from '../seats/queries.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import type { TableRef } from '../storage/loading.js';
import { requirePhase, type TableSeat } from '../table.js';
import { nextFreeSeat } from './seating.js';

/** By default to the next free seat. The caller brings the lobby's post up to date. */
export async function inviteToDraft(draft: Draft, actor: Actor, user: string, wanted?: string): Promise<TableSeat> {
  const { table } = draft;
  if (!table.guildId) decline('Nobody else can see this conversation. Invite friends to a game on a server.');
  if (user === actor.userId) decline(phrase`You need no invitation. /game join takes a seat.`);
  if (invitationsAt(table).some((each) => each.user === user)) decline(phrase`${people(user)} is invited already.`);
  const seat = wanted ? seatNamed(table, wanted) : nextFreeSeat(table);
  if (!seat || !openSeatsAt(table).includes(seat))
    decline(phrase`${seat && wanted ? `${seat.label} is not` : 'No seat is'} free for ${people(user)}.`);
  await propose(draft, actor, { kind: 'join', seat: seat.seat, user }, invitationText(table, actor.userId, user));
  return seat;
}

export function inviteToLobby(
  services: Services,
  ref: TableRef,
  actor: Actor,
  user: string,
  wanted?: string,
): Promise<TableSeat> {
  return changeTable(services, ref, actor, (draft) => {
    const { table } = draft;
    if (table.phase === 'running' || table.phase === 'paused')
      decline(phrase`The game has started. /game replace offers someone a seat, and /game share a part of yours.`);
    requirePhase(table, 'lobby');
    draft.send({ kind: 'lobby' });
    return inviteToDraft(draft, actor, user, wanted);
  });
}

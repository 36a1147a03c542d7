import { propose } from './asking.js';
import { dropCalls } from './calls.js';
import { changeTable } from './change.js';
import type { Actor, Club } from './club.js';
import { decline } from './declined.js';
import type { Draft } from './draft.js';
import { changeHolder } from './holders.js';
import { sitDown } from './lobby.js';
import { moment, people, phrase } from './phrase.js';
import { notePresence } from './playing.js';
import { mayHost, ownSeat, requireHost, requirePhase, seatById, seatNamed, seatOf, seatWithHolder } from './seats.js';
import type { Proposal, Table, TableSeat } from './table.js';

const MOST_SHARERS = 4;

export type Invitation = { readonly user: string; readonly seat?: string } & (
  | { readonly kind: 'replace' | 'share' }
  | { readonly kind: 'stand-in'; readonly until: number }
);

function requireUnseated(table: Table, user: string): void {
  const seat = seatOf(table, user);
  if (seat) decline(phrase`${people(user)} already plays ${seat.label}, and nobody can have two seats.`);
}

function takeOver(draft: Draft, seat: TableSeat, players: string[]): void {
  changeHolder(draft, seat, { players, bot: null, standIn: undefined });
  notePresence(draft, seat);
  draft.announce(phrase`${people(...players)} now ${players.length > 1 ? 'play' : 'plays'} ${seat.label}.`);
}

/** In mid-game: takes one's own seat back, or asks the host for a bot's. */
async function joinLate(draft: Draft, actor: Actor, wanted?: string): Promise<{ seat: TableSeat; asked?: boolean }> {
  const { table } = draft;
  const own = seatOf(table, actor.userId);
  if (own && !own.bot && (!own.standIn || own.standIn.user === actor.userId)) decline(`You already play ${own.label}.`);
  const seat = own ?? (wanted ? seatNamed(table, wanted) : table.seats.find(({ bot }) => bot));
  if (!seat || !(own || seat.bot))
    decline('Only a bot’s seat can be taken in mid-game. A player can invite you with /game share.');
  if (!own && !mayHost(table, actor)) {
    const host = table.host ? [table.host] : [];
    const text = phrase`${people(actor.userId)} asks to take over ${seat.label} from the bot. It is up to the host, ${people(...host)}.`;
    await propose(draft, { kind: 'request', by: actor.userId, seat: seat.seat }, host, text);
    return { seat, asked: true };
  }
  draft.record({ kind: 'join', seat: seat.seat });
  takeOver(draft, seat, own ? seat.players : [actor.userId]);
  // They are here, and need no ping.
  dropCalls(table, seat.seat);
  return { seat };
}

export function joinTable(
  club: Club,
  tableId: string,
  actor: Actor,
  wanted?: string,
): Promise<{ seat: TableSeat; asked?: boolean }> {
  return changeTable(club, tableId, actor, (draft) => {
    requirePhase(draft.table, 'lobby', 'running', 'paused');
    if (draft.table.phase !== 'lobby') return joinLate(draft, actor, wanted);
    const seat = sitDown(draft, actor.userId, wanted);
    draft.record({ kind: 'join', seat: seat.seat });
    draft.send({ kind: 'lobby' });
    return { seat };
  });
}

function requireRoom(seat: TableSeat, kind: Invitation['kind']): void {
  if (kind !== 'replace' && (seat.bot || seat.players.length === 0))
    decline(`Nobody plays ${seat.label}. Use /game replace.`);
  if (kind === 'share' && seat.players.length >= MOST_SHARERS) decline(`A seat holds ${MOST_SHARERS} people at most.`);
}

/** Nobody is seated without saying yes. */
export function invite(club: Club, tableId: string, actor: Actor, invitation: Invitation): Promise<void> {
  return changeTable(club, tableId, actor, (draft) => {
    const { table } = draft;
    const { user, kind } = invitation;
    requirePhase(table, 'running', 'paused', ...(kind === 'share' ? (['lobby'] as const) : []));
    const seat = invitation.seat ? seatNamed(table, invitation.seat) : ownSeat(table, actor.userId);
    if (!seat.players.includes(actor.userId)) requireHost(table, actor, 'offer someone else’s seat');
    requireUnseated(table, user);
    requireRoom(seat, kind);
    const role =
      invitation.kind === 'stand-in'
        ? phrase`stand in for ${seatWithHolder(seat)} until ${moment(invitation.until)}`
        : phrase`${kind === 'share' ? 'share' : 'take over'} ${seatWithHolder(seat)}`;
    const text = phrase`${people(user)}, ${people(actor.userId)} asks you to ${role}.`;
    return propose(draft, { ...invitation, by: actor.userId, seat: seat.seat }, [user], text);
  });
}

export function seatSubstitute(draft: Draft, proposal: Exclude<Proposal, { kind: 'rewind' }>): void {
  const { table } = draft;
  const seat = seatById(table, proposal.seat);
  const user = proposal.kind === 'request' ? proposal.by : proposal.user;
  requireUnseated(table, user);
  if (proposal.kind === 'share') {
    requireRoom(seat, proposal.kind);
    seat.players.push(user);
    draft.announce(phrase`${people(...seat.players)} now share ${seat.label}. Any of them may act.`);
    if (table.phase === 'lobby') draft.send({ kind: 'lobby' });
  } else if (proposal.kind === 'stand-in') {
    changeHolder(draft, seat, { standIn: { user, until: proposal.until } });
    seat.briefed = false;
    draft.announce(phrase`${people(user)} plays ${seat.label} until ${moment(proposal.until)}.`);
  } else {
    takeOver(draft, seat, [user]);
  }
}

export function endHolidays(draft: Draft): void {
  for (const seat of draft.table.seats) {
    if (!seat.standIn || seat.standIn.until > draft.now) continue;
    changeHolder(draft, seat, { standIn: undefined });
    draft.record({ kind: 'stand-in-ended', seat: seat.seat });
    draft.announce(phrase`The stand-in’s time is up, and ${seatWithHolder(seat)} plays on.`);
  }
}

// What follows when a seat changes hands. Whether it may is for rights.ts to say.

import type { Level } from '../engine/bots.js';
import { callSeat, pingsFor } from './calls.js';
import { timeAtAge } from './deadlines.js';
import type { Draft } from './draft.js';
import { lapseProposals } from './lapses.js';
import type { Phrase } from './phrase.js';
import { moment, people, phrase } from './phrase.js';
import { notePresence } from './playing.js';
import { checksumOf, hasSecrets, hostMissedAt, isOverdue, outgoingFrom, whyImpossible } from './rights.js';
import { onDuty, peopleOf, seatById, seatWithHolder } from './seats.js';
import type { Proposal, SeatChange, TableSeat } from './table.js';
import { isOver } from './table.js';
import { restartWaits } from './waits.js';

/** A table must not depend on a host who has gone. */
export function passHostRoleFrom(draft: Draft, users: readonly string[]): void {
  const { table } = draft;
  const heir = table.seats.flatMap(onDuty).find((user) => !users.includes(user));
  if (table.host && users.includes(table.host) && heir) makeHost(draft, heir);
}

export function makeHost(draft: Draft, heir: string): void {
  const { table } = draft;
  Object.assign(table, { host: heir, hostHeardAt: table.age });
  if (!isOver(table)) draft.announce(phrase`${people(heir)} is now the host.`);
}

/** The seat's buttons and plan were the last holder's, and a person who takes over gets a whole turn's time. */
function handOver({ table }: Draft, seat: TableSeat): void {
  Object.assign(seat, { plan: undefined, counter: seat.counter + 1 });
  table.silentSeats = table.silentSeats.filter((silent) => silent !== seat.seat);
  if (!seat.bot) {
    Object.assign(seat, { timeoutsInARow: 0, silence: 0 });
    restartWaits(table, seat.seat);
  }
  callSeat(table, seat.seat);
}

/** Every change of a seat's people or bot, once the game has started, is made here. */
export function changeHolders(
  draft: Draft,
  seat: TableSeat,
  holders: Partial<Pick<TableSeat, 'players' | 'bot' | 'standIn'>>,
): void {
  const { table } = draft;
  const before = { ...seat };
  Object.assign(seat, holders, { lastOrder: undefined });
  const gone = peopleOf(before).filter((user) => !peopleOf(seat).includes(user));
  const isHandedOver = !onDuty(seat).some((user) => onDuty(before).includes(user));
  const hasNewOwner = seat.players[0] !== before.players[0];

  if (hasSecrets(table) && !isOver(table)) seat.formerHolders.push(...gone.map((user) => checksumOf(table, user)));
  if (!seat.players.some((user) => before.players.includes(user))) {
    Object.assign(seat, { briefed: false, standing: {}, silence: 0 });
  }
  table.calls = table.calls.filter(({ user }) => !gone.includes(user));
  if (isHandedOver) handOver(draft, seat);
  lapseProposals(draft, ({ by, change }) => {
    if (gone.includes(by) || !('seat' in change)) return hasNewOwner || gone.includes(by);
    return (hasNewOwner && change.seat === seat.seat) || whyImpossible(table, change) !== undefined;
  });
  passHostRoleFrom(draft, seat.bot ? peopleOf(before) : gone);
}

/** A seat that nobody is left in goes to its bot. */
export function unseat(draft: Draft, seat: TableSeat, user: string): void {
  const players = seat.players.filter((player) => player !== user);
  if (seat.standIn?.user === user) changeHolders(draft, seat, { standIn: undefined });
  else if (players.length > 0) changeHolders(draft, seat, { players });
  else changeHolders(draft, seat, { players, bot: seat.bot ?? 'normal', standIn: undefined });
}

/** Its people keep their claim, and are told so. */
export function giveToBot(draft: Draft, seat: TableSeat, level: Level, why: Phrase): void {
  const claimants = peopleOf(seat);
  if (claimants.length === 0) draft.announce(why);
  else {
    const text = phrase`${why} ${people(...claimants)} can take it back.`;
    draft.announce(text, { offer: 'take-back', seat: seat.seat, pings: pingsFor(draft, onDuty(seat)) });
  }
  changeHolders(draft, seat, { bot: level });
}

/** Takes a seat back from its bot, or its owner's from a stand-in. */
export function takeBack(draft: Draft, seat: TableSeat, user: string): void {
  const standIn = user === seat.players[0] ? undefined : seat.standIn;
  draft.announce(phrase`${people(user)} plays ${seat.label} again.`);
  changeHolders(draft, seat, { bot: null, standIn });
  notePresence(draft, seat);
  // They are here, and need no ping.
  draft.table.calls = draft.table.calls.filter((call) => !('seat' in call && call.user === user));
}

function substitute(draft: Draft, seat: TableSeat, user: string, proposal: Proposal): void {
  const outgoing = outgoingFrom(seat, proposal);
  const staying = seat.players.filter((player) => !outgoing.includes(player));
  const isGuest = staying.length > 0 && staying[0] === seat.players[0];
  const unwilling = outgoing.filter((player) => !proposal.agreed.includes(player));
  const instead = outgoing.length > 0 ? phrase`, in place of ${people(...outgoing)}` : '';
  draft.announce(phrase`${people(user)} now plays ${seat.label}${instead}.`, { pings: pingsFor(draft, unwilling) });
  if (isGuest) return changeHolders(draft, seat, { players: [...staying, user] });
  changeHolders(draft, seat, { players: [user, ...staying], bot: null, standIn: undefined });
  notePresence(draft, seat);
}

/** For a proposal that has every yes it needs. */
export function changeSeat(draft: Draft, change: SeatChange, proposal: Proposal): void {
  const { table } = draft;
  const seat = seatById(table, change.seat);
  switch (change.kind) {
    case 'bot':
      if (isOverdue(table, seat)) seat.timeoutsInARow++;
      return giveToBot(
        draft,
        seat,
        change.level,
        phrase`${people(proposal.by)} has given ${seat.label} to the ${change.level} bot.`,
      );
    case 'share':
      draft.announce(phrase`${people(...seat.players, change.user)} now share ${seat.label}. Any of them may act.`);
      if (table.phase === 'lobby') draft.send({ kind: 'lobby' });
      return changeHolders(draft, seat, { players: [...seat.players, change.user] });
    case 'stand-in':
      draft.announce(
        phrase`${people(change.user)} plays ${seat.label} until ${moment(timeAtAge(table, change.until))}.`,
      );
      seat.briefed = false;
      return changeHolders(draft, seat, { standIn: { user: change.user, until: change.until } });
    default:
      return substitute(draft, seat, change.user, proposal);
  }
}

export function endStandIns(draft: Draft): void {
  const { table } = draft;
  for (const seat of table.seats) {
    if (!seat.standIn || seat.standIn.until > table.age) continue;
    changeHolders(draft, seat, { standIn: undefined });
    seat.silence = 0;
    draft.record({ kind: 'stand-in-ended', seat: seat.seat });
    draft.announce(phrase`The stand-in’s time is up, and ${seatWithHolder(seat)} plays on.`);
  }
}

export function shareHostPowersIfMissed(draft: Draft): void {
  const { table } = draft;
  const { host } = table;
  if (!host || hostMissedAt(table) > draft.now) return;
  table.host = null;
  draft.record({ kind: 'host' });
  const others = table.seats.flatMap(onDuty).filter((user) => user !== host);
  const text = phrase`${people(...others)}: the table has waited a week for its host, ${people(host)}, so every player now has the host’s powers. /game bot gives an overdue seat to its bot.`;
  draft.announce(text, { offer: table.pause ? 'resume' : undefined, pings: pingsFor(draft, others) });
}

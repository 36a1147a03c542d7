// What follows when a seat changes hands. Whether it may is decided in rights.ts and proposals/consents.ts.

import type { Level } from '../../engine/bots/bots.js';
import { listOf } from '../../util/words.js';
import { ABSENCE_PER_GAME } from '../clocks/clock.js';
import { timeAtAge } from '../clocks/deadlines.js';
import { handOverWaits } from '../clocks/waits.js';
import { noteHolders } from '../club/entrants.js';
import { announceAndPing, callSeat } from '../outbox/calls.js';
import type { Phrase } from '../phrase.js';
import { moment, ownWords, people, phrase } from '../phrase.js';
import { notePresence } from '../play/play-order.js';
import { lapseProposals } from '../proposals/pending.js';
import type { Draft } from '../storage/draft.js';
import type { Proposal, SeatChange, TableSeat } from '../table.js';
import { isOver } from '../table.js';
import { checksumOf, onDuty, peopleOf, seatById, seatWithHolder } from './queries.js';
import { deputiesOf, outgoingFrom, stalledWaits, whyImpossible } from './rights.js';

const STAY_BYTES = 4;

/** If the host is among `users`, who are leaving, another player becomes the host. */
export function passHostRoleFrom(draft: Draft, users: readonly string[]): void {
  const { table } = draft;
  const heir = table.seats.flatMap(onDuty).find((user) => !users.includes(user));
  if (table.host && users.includes(table.host) && heir) makeHost(draft, heir);
}

export function makeHost(draft: Draft, heir: string): void {
  const { table } = draft;
  Object.assign(table, { host: heir, hostHeardAt: table.age });
  // A yes from the last host no longer counts as the host's yes.
  for (const proposal of table.proposals) proposal.hostAgreed = proposal.agreed.includes(heir);
  if (!isOver(table)) draft.announce(phrase`${people(heir)} is now the host.`);
}

/** Gives the seat's new holders a fresh start: the last holders' buttons and plan no longer count. */
function handOver({ table }: Draft, seat: TableSeat, from: readonly string[]): void {
  Object.assign(seat, { plan: undefined, excused: undefined, counter: seat.counter + 1 });
  table.silentSeats = table.silentSeats.filter((silent) => silent !== seat.seat);
  if (!seat.bot) Object.assign(seat, { timeoutsInARow: 0, silence: 0 });
  handOverWaits(table, seat, from);
  callSeat(table, seat.seat);
}

/** A newcomer's stay is named at random, since a count would be given out again after a restore. */
function staysAfter({ services }: Draft, before: TableSeat, seat: TableSeat): TableSeat['stays'] {
  const stays = peopleOf(seat).flatMap((user) => {
    const stay = peopleOf(before).includes(user) ? before.stays?.[user] : services.randomHex(STAY_BYTES);
    return stay ? [[user, stay] as const] : [];
  });
  return Object.fromEntries(stays);
}

/** Every change of a seat's people or bot, once the game has started, is made here. */
export function changeHolders(
  draft: Draft,
  seat: TableSeat,
  holders: Partial<Pick<TableSeat, 'players' | 'bot' | 'standIn'>>,
): void {
  const { table } = draft;
  const before = { ...seat };
  Object.assign(seat, holders, { lastOrder: undefined, tenure: (seat.tenure ?? 0) + 1 });
  const gone = peopleOf(before).filter((user) => !peopleOf(seat).includes(user));
  const isHandedOver = !onDuty(seat).some((user) => onDuty(before).includes(user));
  const hasNewOwner = seat.players[0] !== before.players[0];

  if (table.state) seat.stays = staysAfter(draft, before, seat);
  if (table.state && !isOver(table)) {
    seat.formerHolders.push(...gone.map((user) => checksumOf(table, user)));
    noteHolders(table, seat);
  }
  if (!seat.players.some((user) => before.players.includes(user))) {
    Object.assign(seat, {
      briefed: false,
      standing: {},
      silence: 0,
      absenceLeft: ABSENCE_PER_GAME,
      timedOutAt: undefined,
    });
  }
  table.calls = table.calls.filter(({ user }) => !gone.includes(user));
  // The plan may be the work of whoever has gone.
  if (gone.length > 0 && seat.plan) seat.plan = { ...seat.plan, stopped: 'someone has left your seat' };
  if (isHandedOver) handOver(draft, seat, onDuty(before));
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

/** Hands a seat to its bot. Its people can still take it back, and are told so. */
export function giveToBot(
  draft: Draft,
  seat: TableSeat,
  level: Level,
  why: Phrase,
  agreed: readonly string[] = [],
): void {
  const claimants = peopleOf(seat);
  if (claimants.length === 0) draft.announce(why);
  else {
    const unasked = onDuty(seat).filter((user) => !agreed.includes(user));
    const later = {
      news: `The bot now plays ${seat.label}, and you can take it back.`,
      offer: 'take-back',
      seat: seat.seat,
    } as const;
    announceAndPing(draft, unasked, phrase`${why} ${people(...claimants)} can take it back.`, later);
  }
  changeHolders(draft, seat, { bot: level });
}

/** Takes a seat back from its bot, or its owner's from a stand-in. */
export function takeBack(draft: Draft, seat: TableSeat, user: string): void {
  const standIn = user === seat.players[0] ? undefined : seat.standIn;
  draft.announce(phrase`${people(user)} plays ${seat.label} again.`);
  changeHolders(draft, seat, { bot: null, standIn });
  notePresence(draft, seat);
  // They have just acted, so they need no ping about the turn.
  draft.table.calls = draft.table.calls.filter((call) => 'proposal' in call || call.user !== user);
}

function substitute(draft: Draft, seat: TableSeat, user: string, proposal: Proposal): void {
  const outgoing = outgoingFrom(seat, proposal);
  const staying = seat.players.filter((player) => player !== user && !outgoing.includes(player));
  const isGuest = staying.length > 0 && staying[0] === seat.players[0];
  const instead = outgoing.length > 0 ? phrase`, in place of ${people(...outgoing)}` : '';
  draft.announce(phrase`${people(user)} now plays ${seat.label}${instead}.`);
  if (isGuest) {
    return changeHolders(draft, seat, {
      players: [...staying, user],
      standIn: seat.standIn?.user === user ? undefined : seat.standIn,
    });
  }
  changeHolders(draft, seat, { players: [user, ...staying], bot: null, standIn: undefined });
  notePresence(draft, seat);
}

/** For a proposal that has every yes it needs. */
export function changeSeat(draft: Draft, change: SeatChange, proposal: Proposal): void {
  const { table } = draft;
  const seat = seatById(table, change.seat);
  switch (change.kind) {
    case 'bot':
      if (!peopleOf(seat).some((user) => proposal.agreed.includes(user))) seat.timeoutsInARow++;
      return giveToBot(
        draft,
        seat,
        change.level,
        phrase`${people(proposal.by)} has given ${seat.label} to the ${change.level} bot.`,
        proposal.agreed,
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

export function announceMissedHost(draft: Draft): void {
  const { table } = draft;
  const stalled = stalledWaits(table).filter(({ hostMissed }) => !hostMissed);
  for (const wait of stalled) wait.hostMissed = true;
  const deputies = stalled.length > 0 ? deputiesOf(table) : [];
  if (deputies.length === 0) return;
  const late = listOf(stalled.map(({ seat }) => seatById(table, seat).label));
  const news = `The table has waited a week for ${late}, and the host has not seen to it. Until that turn is played you have the host’s powers: /game bot gives the seat to its bot.`;
  announceAndPing(draft, deputies, phrase`${people(...deputies)}: ${ownWords(news)}`, {
    news,
    offer: table.pause ? 'resume' : undefined,
  });
}

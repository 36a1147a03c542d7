import type { Seat } from '../../engine/events.js';
import { NEVER } from '../../util/time.js';
import { deadlineOf, hoursOf } from '../clocks/deadlines.js';
import type { Phrase } from '../phrase.js';
import { ownWords, people, phrase } from '../phrase.js';
import { type Availability, periodAt } from '../players/availability.js';
import { stillAsking } from '../proposals/pending.js';
import { automaticPlayer, onDuty, seatById, seatOf, waitOf } from '../seats/queries.js';
import type { Draft } from '../storage/draft.js';
import type { Call, Proposal, Table, Wait } from '../table.js';
import { awayUntil } from './absences.js';
import type { AwaitedSeat, NewsNotice, Ping } from './notices.js';

/** Nothing, if the person may not be notified now. */
export function pingFor(user: string, hours: Availability, now: number): Ping | undefined {
  const { kind, until } = periodAt(now, hours);
  return kind === 'awake' ? { user, until: until === NEVER ? null : until } : undefined;
}

/** Those of the people who may be notified now. */
export function pingsFor({ table, now }: Draft, users: readonly string[]): Ping[] {
  return users.flatMap((user) => pingFor(user, hoursOf(table, user), now) ?? []);
}

export function awaitedSeat(table: Table, wait: Wait): AwaitedSeat {
  const { seat, turn, task, offTurn } = wait;
  const holder = seatById(table, seat);
  const hand = automaticPlayer(table, wait);
  const by = hand
    ? { hand, players: [], deadline: null }
    : { players: onDuty(holder), deadline: deadlineOf(table, wait), awayUntil: awayUntil(table, wait) };
  return { seat, turn, task, offTurn, label: holder.label, ...by };
}

export function dropCalls(table: Table, seat: Seat): void {
  table.calls = table.calls.filter((call) => !('seat' in call && call.seat === seat));
}

/** Queues one ping (a "call") for each player of a seat, if it is awaited. It is sent once that player is awake. */
export function callSeat(table: Table, seat: Seat, why?: 'absence-spent'): void {
  dropCalls(table, seat);
  if (table.phase !== 'running' || !waitOf(table, seat)) return;
  table.calls.push(...onDuty(seatById(table, seat)).map((user) => ({ user, seat, why })));
}

function takeCalls(draft: Draft, isMeant: (call: Call) => boolean): Ping[] {
  const { table } = draft;
  const pings = pingsFor(
    draft,
    table.calls.filter(isMeant).map(({ user }) => user),
  );
  table.calls = table.calls.filter((call) => !isMeant(call) || !pings.some(({ user }) => user === call.user));
  return pings;
}

/** The pings owed for a turn that can be given now. The rest stay owed. */
export function takeTurnCalls(draft: Draft, wait: Wait): Ping[] {
  return automaticPlayer(draft.table, wait)
    ? []
    : takeCalls(draft, (call) => 'seat' in call && call.seat === wait.seat);
}

export function takeProposalCalls(draft: Draft, proposal: Proposal): Ping[] {
  const pings = takeCalls(draft, (call) => 'proposal' in call && call.proposal === proposal.id);
  if (pings.length > 0) proposal.pingedAt = Math.max(proposal.pingedAt, draft.table.age);
  return pings;
}

/** Posts news with a ping for each of some people. Those who are resting get theirs on waking, with `later`. */
export function announceAndPing(
  draft: Draft,
  users: readonly string[],
  text: Phrase,
  later: { readonly news: string } & Pick<NewsNotice, 'offer' | 'seat'>,
): void {
  const { news, offer, seat } = later;
  const pings = pingsFor(draft, users);
  draft.send({ kind: 'news', text, offer, seat, pings, brief: news });
  const resting = users.filter((user) => !pings.some((ping) => ping.user === user));
  draft.table.calls.push(...resting.map((user) => ({ user, news, offer })));
}

/**
 * Sends each queued ping whose person is awake now, such as one who slept through the post that announced their turn.
 */
export function sendOwedCalls(draft: Draft): void {
  const { table } = draft;
  for (const wait of table.unposted.length === 0 ? table.waits : []) {
    const [reason] = table.calls.flatMap((call) => ('seat' in call && call.seat === wait.seat && call.why) || []);
    const why = reason ?? (seatById(table, wait.seat).plan?.stopped ? 'plan-stopped' : 'turn');
    const pings = takeTurnCalls(draft, wait);
    if (pings.length > 0) draft.send({ kind: 'call', why, awaited: awaitedSeat(table, wait), pings });
  }
  for (const proposal of table.proposals) {
    const pings = takeProposalCalls(draft, proposal);
    const text = stillAsking(
      table,
      proposal,
      pings.map(({ user }) => user),
    );
    if (pings.length > 0) draft.send({ kind: 'proposal', id: proposal.id, text, pings, isRepeat: true });
  }
  for (const call of table.calls.filter((each) => 'news' in each || 'alert' in each)) {
    const { user } = call;
    const pings = takeCalls(draft, (each) => each === call);
    if (pings.length === 0) continue;
    if ('alert' in call) draft.sendFirst({ kind: 'alert', ...call.alert, woken: [user] });
    else
      draft.send({
        kind: 'news',
        text: phrase`${people(user)}: ${ownWords(call.news)}`,
        brief: call.news,
        isRepeat: true,
        offer: call.offer,
        seat: seatOf(table, user)?.seat,
        pings,
      });
  }
}

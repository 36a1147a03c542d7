// Teammates settle who plays when: one puts their turn off until another has played, or takes up one that they had ended.

import type { Seat } from '../../engine/events.js';
import { reopenTurn } from '../../engine/play.js';
import { positionOf } from '../../engine/position.js';
import { must, ok, type Result, refused } from '../../util/result.js';
import { awaitSeats, resumeEndedWait, turnUnderWay } from '../clocks/waits.js';
import { dropCalls } from '../outbox/calls.js';
import { countPost } from '../outbox/sharing.js';
import { people, phrase } from '../phrase.js';
import { seatToAct } from '../play/orders.js';
import { notePresence, playInputsOf, recordPlay } from '../play/play-order.js';
import { decline, orDecline } from '../refusal.js';
import { isPlanFor, seatById, seatWithHolder, waitOf } from '../seats/queries.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import type { TableRef } from '../storage/loading.js';
import type { OpenTable, Table, TableSeat, Wait } from '../table.js';
import { seatInTeam, teammateToPlay } from './teammates.js';

/** The teammate for whom a seat has put its turn off. */
export function friendAwaitedBy(table: Table, { seat }: TableSeat): TableSeat | undefined {
  const after = turnUnderWay(table, seat)?.after;
  return after === undefined ? undefined : seatById(table, after);
}

/** The seat's turn stands still until somebody has answered a question. */
export function isHeldUp({ game, state }: OpenTable, { seat }: TableSeat): boolean {
  const { awaited } = game.status(state);
  return awaited.every((each) => each.seat !== seat) && awaited.some(({ unfinished }) => unfinished?.includes(seat));
}

/** One can wait only for a seat that is not waiting itself, so some clock always runs. */
export function waitForFriend(services: Services, ref: TableRef, actor: Actor, id: Seat): Promise<OpenTable> {
  return changeTable(services, ref, actor, (draft) => {
    const { table, game } = draft;
    seatInTeam(draft, actor.userId);
    const seat = seatToAct(table, actor.userId);
    const wait = must(waitOf(table, seat.seat));
    if (wait.offTurn) decline(`First ${wait.task}.`);
    const friend = teammateToPlay(table, seat, id);
    countPost(table, seat);
    wait.after = friend.seat;
    seat.counter++;
    notePresence(draft, seat);
    awaitSeats(table, game.status(draft.state).awaited);
    draft.record({ kind: 'wait', seat: seat.seat });
    draft.announce(phrase`${people(actor.userId)} will play after ${seatWithHolder(friend)}.`);
    return draft;
  });
}

/** What the button that takes up a seat's turn again should say, or why it has none. */
export function reopeningFor({ table, game, state }: OpenTable, seat: TableSeat): Result<string> {
  if (waitOf(table, seat.seat)) return refused('Your turn is open already.');
  const isAwaited = game.status(state).awaited.some((each) => each.seat === seat.seat);
  return isAwaited ? ok('Play now') : must(game.teamwork).reopening(positionOf(game, state, seat.seat));
}

function reopenInGame(draft: Draft, { seat }: TableSeat): void {
  const played = reopenTurn(draft.game, draft.state, seat, playInputsOf(draft, []));
  recordPlay(draft, played, [], { kind: 'reopen', seat });
  // Another seat's Undo would bring back the state from before this.
  draft.limitUndo(0);
  awaitSeats(draft.table, draft.game.status(draft.state).awaited);
}

function reopenEnded(draft: Draft, seat: TableSeat): void {
  const { table } = draft;
  countPost(table, seat);
  reopenInGame(draft, seat);
  const wait = must(waitOf(table, seat.seat));
  wait.begun = true;
  resumeEndedWait(table, seat, wait);
  // A plan that was made for the next turn must not be played in this one.
  if (seat.plan) seat.plan = { ...seat.plan, madeDuring: wait.turn };
}

function stopWaiting(draft: Draft, seat: TableSeat, turn: Wait): void {
  delete turn.after;
  // Its player is here, and will not expect it to play by itself.
  if (seat.plan && isPlanFor(turn, seat.plan)) seat.plan = { ...seat.plan, automatic: false };
  draft.record({ kind: 'reopen', seat: seat.seat });
  awaitSeats(draft.table, draft.game.status(draft.state).awaited);
}

/** Takes up a turn that was put off for a friend, that waits for a friend's answer, or that was ended. */
export function takeUpTurn(services: Services, ref: TableRef, actor: Actor): Promise<OpenTable> {
  return changeTable(services, ref, actor, (draft) => {
    const { table } = draft;
    const seat = seatInTeam(draft, actor.userId);
    orDecline(reopeningFor(draft, seat));
    const turn = turnUnderWay(table, seat.seat);
    if (turn?.after) stopWaiting(draft, seat, turn);
    else {
      (isHeldUp(draft, seat) ? reopenInGame : reopenEnded)(draft, seat);
      // It was counted when the game turned to others, and will be again.
      if (seat.entrant) seat.entrant.turns--;
    }
    notePresence(draft, seat);
    dropCalls(table, seat.seat);
    draft.announce(phrase`${people(actor.userId)} has taken up the turn of ${seat.label} again.`);
    return draft;
  });
}

// Teammates settle who plays when: one puts their turn off until another has played, or takes up one that they had ended.

import type { Seat } from '../../engine/events.js';
import { reopenTurn } from '../../engine/play.js';
import { positionOf } from '../../engine/position.js';
import { must, ok, type Result, refused } from '../../util/result.js';
import { awaitSeats, turnUnderWay } from '../clocks/waits.js';
import { dropCalls } from '../outbox/calls.js';
import { people, phrase } from '../phrase.js';
import { seatToAct } from '../play/orders.js';
import { notePresence, playInputsOf, recordPlay } from '../play/play-order.js';
import { decline, orDecline } from '../refusal.js';
import { seatById, seatWithHolder, waitOf } from '../seats/queries.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { TableRef } from '../storage/loading.js';
import type { OpenTable, Table, TableSeat } from '../table.js';
import { seatInTeam, teammateToPlay } from './teammates.js';

/** The teammate for whom a seat has put its turn off. */
export function friendAwaitedBy(table: Table, { seat }: TableSeat): TableSeat | undefined {
  const after = turnUnderWay(table, seat)?.after;
  return after === undefined ? undefined : seatById(table, after);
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

/** Takes up a turn that was put off, which keeps its clock, or one that was ended. */
export function takeUpTurn(services: Services, ref: TableRef, actor: Actor): Promise<OpenTable> {
  return changeTable(services, ref, actor, (draft) => {
    const { table, game } = draft;
    const { seat } = seatInTeam(draft, actor.userId);
    orDecline(reopeningFor(draft, seat));
    const entry = { kind: 'reopen', seat: seat.seat };
    const turn = turnUnderWay(table, seat.seat);
    if (turn?.after) {
      delete turn.after;
      draft.record(entry);
    } else {
      recordPlay(draft, reopenTurn(game, draft.state, seat.seat, playInputsOf(draft, [])), [], entry);
      // Another seat's Undo would bring back a state in which this turn is over.
      draft.limitUndo(0);
      // It was counted when it ended, and will be again.
      if (seat.entrant) seat.entrant.turns--;
      // A plan that was made for the next turn must not be played in this one.
      const reopened = game.status(draft.state).awaited.find((each) => each.seat === seat.seat);
      if (seat.plan && !turn) seat.plan = { ...seat.plan, madeDuring: reopened?.turn };
    }
    notePresence(draft, seat);
    awaitSeats(table, game.status(draft.state).awaited);
    dropCalls(table, seat.seat);
    draft.announce(phrase`${people(actor.userId)} has taken up the turn of ${seat.label} again.`);
    return draft;
  });
}

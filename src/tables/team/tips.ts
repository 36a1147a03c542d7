// A tip is orders that one player proposes for a teammate's pieces. Only the teammate can play them.

import type { Seat } from '../../engine/events.js';
import { digestOf, type Foreseen, foresee, positionAfter } from '../../engine/orders/foresight.js';
import { legalOrder } from '../../engine/orders/legality.js';
import { positionIn, viewOf } from '../../engine/position.js';
import { withMarks } from '../../engine/scene.js';
import { END, lineOf, type Order, orderText, type Position } from '../../engine/verb.js';
import { sortedBy } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { publicScene } from '../outbox/boards.js';
import { countPost } from '../outbox/sharing.js';
import { ordersIn } from '../play/orders.js';
import { decline } from '../refusal.js';
import { onDuty, waitOf } from '../seats/queries.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { TableRef } from '../storage/loading.js';
import type { OpenTable, Table, TableSeat, Wait } from '../table.js';
import { seatInTeam, teammateToPlay } from './teammates.js';

/** A tip is posted, so it is worked out from the public's view alone. */
export function publicPosition({ game, state }: OpenTable, seat: Seat): Position {
  return positionIn(viewOf(game, state, null), seat);
}

export interface CheckedTip {
  /** As far as the first that rolls dice or ends the turn. */
  readonly foreseen: readonly Foreseen[];
  /** Those in the game's own spelling, and then the rest as they were typed. */
  readonly orders: readonly Order[];
  /** After them all, unless dice have a say in it. */
  readonly position?: Position;
}

/** Declines at the first order that is known to be illegal. */
export function checkTip(open: OpenTable, seat: Seat, typed: readonly Order[]): CheckedTip {
  const { game } = open;
  // The zombies could move in between, and the rest would then be played in the next round.
  if (typed.slice(0, -1).some(({ verb }) => verb === END)) decline('Nothing can follow the end of their turn.');
  const start = publicPosition(open, seat);
  const foreseen = foresee(game, start, typed);
  const last = foreseen.at(-1);
  const position = last ? positionAfter(game, last.position, last.order) : start;
  const [next] = typed.slice(foreseen.length);
  const legal = next && position && legalOrder(game, position, next);
  if (legal && !legal.ok) decline(`"${orderText(next)}" would be refused. ${legal.reason}`);
  return { foreseen, position, orders: typed.map((order, index) => foreseen[index]?.order ?? order) };
}

export function giveTip(services: Services, ref: TableRef, actor: Actor, to: Seat, line: string): Promise<void> {
  return changeTable(services, ref, actor, (draft) => {
    const { table } = draft;
    const seat = seatInTeam(draft, actor.userId);
    const friend = teammateToPlay(table, seat, to);
    const { foreseen, orders } = checkTip(draft, friend.seat, ordersIn(draft, line));
    const tip = { line: lineOf(orders), digests: foreseen.map(digestOf), counter: friend.counter };
    countPost(table, seat);
    must(waitOf(table, friend.seat)).tip = { ...tip, by: seat.label };
    draft.record({ kind: 'tip', seat: seat.seat });
    draft.send({
      kind: 'tip',
      ...tip,
      by: actor.userId,
      seat: friend.seat,
      players: onDuty(friend),
      // Warnings come first, since a post has room for only a few.
      previews: sortedBy(foreseen, ({ preview }) => (preview.ask ? 0 : 1)).flatMap(({ preview }) => preview.text ?? []),
      scene: withMarks(
        publicScene(draft),
        foreseen.flatMap(({ preview }) => preview.marks ?? []),
      ),
    });
  });
}

/** The latest tip for a seat, until it gives an order. */
export function tipFor(table: Table, { seat, counter }: TableSeat): Wait['tip'] {
  const tip = waitOf(table, seat)?.tip;
  return tip?.counter === counter ? tip : undefined;
}

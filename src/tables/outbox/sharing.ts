import { HOUR } from '../../util/time.js';
import { timeAtAge } from '../clocks/deadlines.js';
import { moment, phrase } from '../phrase.js';
import { decline } from '../refusal.js';
import { ownSeat } from '../seats/queries.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { TableRef } from '../storage/loading.js';
import type { Table, TableSeat } from '../table.js';
import { publicScene } from './boards.js';
import type { Look, PointNotice } from './notices.js';

const POSTS_AN_HOUR = 20;

/** Always the public's board, whatever the sharer's own shows. */
export function shareBoard(services: Services, ref: TableRef, actor: Actor, look: Look): Promise<void> {
  return changeTable(services, ref, actor, (draft) => {
    draft.record({ kind: 'share' });
    draft.send({ kind: 'shared', by: actor.userId, scene: publicScene(draft), look });
  });
}

/** Counts a post that a seat has the bot make, so that one player cannot bury the game under them. */
export function countPost(table: Table, seat: TableSeat): void {
  const recent = (seat.postedAt ?? []).filter((at) => at > table.age - HOUR);
  const [oldest = 0] = recent;
  if (recent.length >= POSTS_AN_HOUR) {
    const next = moment(timeAtAge(table, oldest + HOUR));
    decline(phrase`You have had me post ${POSTS_AN_HOUR} times within an hour. The next is possible on ${next}.`);
  }
  seat.postedAt = [...recent, table.age];
}

/** Only for those who play, since the bot would otherwise speak for people whom a channel does not let write. */
export function pointAt(
  services: Services,
  ref: TableRef,
  actor: Actor,
  point: Pick<PointNotice, 'at' | 'to' | 'caption'>,
): Promise<void> {
  return changeTable(services, ref, actor, (draft) => {
    const seat = ownSeat(draft.table, actor.userId);
    countPost(draft.table, seat);
    draft.record({ kind: 'share', seat: seat.seat });
    draft.send({ kind: 'point', by: actor.userId, scene: publicScene(draft), ...point });
  });
}

import { ownSeat } from '../seats/queries.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { TableRef } from '../storage/loading.js';
import { publicScene } from './boards.js';
import type { Look, PointNotice } from './notices.js';

/** Always the public's board, whatever the sharer's own shows. */
export function shareBoard(services: Services, ref: TableRef, actor: Actor, look: Look): Promise<void> {
  return changeTable(services, ref, actor, (draft) => {
    draft.record({ kind: 'share' });
    draft.send({ kind: 'shared', by: actor.userId, scene: publicScene(draft), look });
  });
}

/** Only for those who play, since the bot would otherwise speak for people whom a channel does not let write. */
export function pointAt(
  services: Services,
  ref: TableRef,
  actor: Actor,
  point: Pick<PointNotice, 'at' | 'to' | 'caption'>,
): Promise<void> {
  return changeTable(services, ref, actor, (draft) => {
    draft.record({ kind: 'share', seat: ownSeat(draft.table, actor.userId).seat });
    draft.send({ kind: 'point', by: actor.userId, scene: publicScene(draft), ...point });
  });
}

import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { TableRef } from '../storage/loading.js';
import { publicScene } from './boards.js';
import type { Look } from './notices.js';

/** Always the public's board, whatever the sharer's own shows. */
export function shareBoard(services: Services, ref: TableRef, actor: Actor, look: Look): Promise<void> {
  return changeTable(services, ref, actor, (draft) => {
    draft.record({ kind: 'share' });
    draft.send({ kind: 'shared', by: actor.userId, scene: publicScene(draft), look });
  });
}

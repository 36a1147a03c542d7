// A lesson can always be carried on, so it is put away rather than keep a game from starting.

import { closeTable } from '../play/turns.js';
import { seatOf } from '../seats/queries.js';
import type { Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import { rowById, tableIfReadable } from '../storage/loading.js';
import { isOver } from '../table.js';
import { isIdleLesson } from './progress.js';

/** Puts a table away if it is a lesson, and is the person's own or idle. Says whether it did. */
export async function putLessonAway(services: Services, tableId: string, user?: string): Promise<boolean> {
  const table = tableIfReadable(await rowById(services, tableId));
  if (!table?.lesson || !((user && seatOf(table, user)) || isIdleLesson(table, services.now()))) return false;
  await changeTable(services, tableId, null, (draft) => {
    if (!isOver(draft.table)) closeTable(draft, 'abandoned');
  });
  return true;
}

/** Whether a server has room for another table, if need be in place of an idle lesson. */
export async function makeRoomOn(services: Services, guildId: string): Promise<boolean> {
  const ids = await services.store.tables.openIdsOn(guildId);
  let open = ids.length;
  for (const id of ids) if (open >= services.gamesPerServer && (await putLessonAway(services, id))) open--;
  return open < services.gamesPerServer;
}

import { inSlices } from '../../store/slices.js';
import type { Services } from '../services.js';
import { rowById, tableIfReadable } from '../storage/loading.js';
import type { Table } from '../table.js';

const TABLES_AT_A_TIME = 10;

/** The newest of a person's finished games that are wanted. A lesson, or a lobby that never started, is no game. */
export async function finishedGamesOf(
  services: Services,
  user: string,
  isWanted: (table: Table) => boolean,
  most: number,
): Promise<Table[]> {
  const found: Table[] = [];
  for await (const ids of inSlices(await services.store.tables.closedIdsOf(user), TABLES_AT_A_TIME)) {
    for (const id of ids) {
      const table = tableIfReadable(await rowById(services, id));
      if (table?.state && !table.lesson && isWanted(table) && found.push(table) === most) return found;
    }
  }
  return found;
}
